"""Runs programs on cases in plain CPython, with nothing of the grader's.

Each line of input names a folder that holds `.job` and `.stdin`. A new process runs the job there
and leaves `.stdout`, `.stderr` and `.result`; its exit code is then printed. It is forked from this
one, since starting Python would take several times as long as the job.

The case has a namespace of its own: the set-up's names, and those in `asked` from the program.
"""

import ast
import builtins
import json
import os
import signal
import site
import sys
import types


def plain(value, classes):
    if type(value).__name__ in classes:
        return {
            name: plain(getattr(value, name), classes) for name in classes[type(value).__name__]
        }
    if isinstance(value, dict):
        return {key: plain(item, classes) for key, item in sorted(value.items())}
    if isinstance(value, list | tuple):
        return [plain(item, classes) for item in value]
    return round(float(value), 9) if type(value) in (int, float) else value


def run(job, result_path):
    given = {}
    exec(job["setup"], given)
    own = vars(sys.modules.setdefault("answer", types.ModuleType("answer")))
    own.update(given, __name__="__main__", __file__="answer.py")
    sys.modules["__main__"] = sys.modules["answer"]
    exec(compile(job["code"], "answer.py", "exec"), own)
    if job["call"]:
        print("\0")
        given.update({name: own[name] for name in job["asked"] if name in own})
        *statements, last = ast.parse(job["call"]).body
        try:
            exec(compile(ast.Module(statements, []), "case", "exec"), given)
            result = repr(
                plain(
                    eval(compile(ast.Expression(last.value), "case", "eval"), given), job["classes"]
                )
            )
        except ValueError:
            result = "ValueError"
        with open(result_path, "w") as file:
            file.write(result)


def fork_for_each_folder():
    """Returns only in a new process, which then ends as any program does."""
    # `sys.stdin` and `sys.stdout` stay unused here, so a job finds their buffers empty.
    while folder := os.read(0, 4096).rstrip(b"\n"):
        if not (child := os.fork()):
            return folder
        os.write(1, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    sys.exit()


sys.argv = ["answer.py"]
site.setquit()
builtins.input = lambda prompt="", ask=input: ask()
os.chdir(fork_for_each_folder())
for number, (name, mode) in enumerate([(".stdin", "r"), (".stdout", "w"), (".stderr", "w")]):
    with open(name, mode) as file:
        os.dup2(file.fileno(), number)
signal.setitimer(signal.ITIMER_VIRTUAL, 1)  # Ends a program that hangs.
with open(".job") as file:
    job = json.load(file)
run(job, ".result")
