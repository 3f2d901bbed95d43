"""Runs one program on one case in plain CPython, with nothing of the grader's.

    python plain_python.py JOB RESULT

The case has a namespace of its own: the set-up's names, and those in `asked` from the program.
"""

import ast
import builtins
import json
import signal
import site
import sys
import types

with open(sys.argv[1]) as file:
    job = json.load(file)
result_path, sys.argv = sys.argv[2], ["answer.py"]
signal.setitimer(signal.ITIMER_VIRTUAL, 1)  # Ends a program that hangs.
site.setquit()
builtins.input = lambda prompt="", ask=input: ask()


def plain(value):
    if type(value).__name__ in job["classes"]:
        return {name: plain(getattr(value, name)) for name in job["classes"][type(value).__name__]}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in sorted(value.items())}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return round(float(value), 9) if type(value) in (int, float) else value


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
        result = repr(plain(eval(compile(ast.Expression(last.value), "case", "eval"), given)))
    except ValueError:
        result = "ValueError"
    with open(result_path, "w") as file:
        file.write(result)
