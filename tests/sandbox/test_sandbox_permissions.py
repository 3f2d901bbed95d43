"""What JavaScript can reach under the sandbox's Deno, should an answer ever get out of Python.

Each probe runs in a worker twice: with every permission, to show that it works, and then confined.
"""

import json
import socket
import subprocess
import sys

import pytest
from deno import find_deno_bin

from chalkcell.sandbox.launch import deno_command, deno_environment
from support.browsing import Host

SECRET = "made-up-secret"

LAUNCHER = """
const outcomes = {};
for (const [name, probe] of Object.entries(PROBES)) {
  const source = `try { postMessage(String(await (async () => ${probe})())); }
    catch (error) { postMessage("refused: " + error.name); }`;
  const url = "data:text/javascript," + encodeURIComponent(source);
  const worker = new Worker(url, { type: "module" });
  outcomes[name] = (await new Promise((resolve) => worker.onmessage = resolve)).data;
}
console.log(JSON.stringify(outcomes));
Deno.exit();
"""


def run_script(folder, source, *, confined, **variables):
    script = folder / "probe.js"
    script.write_text(source, "utf-8")
    command, environment = deno_command(str(script)), deno_environment() | variables
    if not confined:
        command = [find_deno_bin(), "run", "-q", "--no-config", "--allow-all", script]
        environment["DENO_DIR"] = str(folder / "deno")
    options = {"env": environment, "cwd": folder, "timeout": 120}
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def probe(folder, probes, **options):
    result = run_script(folder, LAUNCHER.replace("PROBES", json.dumps(probes)), **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def all_refused(outcomes):
    return all(outcome.startswith("refused: ") for outcome in outcomes.values())


def test_files_cannot_be_read(tmp_path):
    file = tmp_path / "key.json"
    file.write_text(json.dumps(SECRET))
    path, url = json.dumps(str(file)), json.dumps(file.as_uri())
    probes = {
        "deno": f"Deno.readTextFileSync({path})",
        "node": f"(await import('node:fs')).readFileSync({path}, 'utf8')",
        "fetch": f"(await fetch({url})).text()",
        "import": f"(await import({url}, {{ with: {{ type: 'json' }} }})).default",
    }
    assert all(SECRET in outcome for outcome in probe(tmp_path, probes, confined=False).values())
    assert all_refused(probe(tmp_path, probes, confined=True))


def test_files_cannot_be_written(tmp_path):
    target = tmp_path / "target"
    target.mkdir()
    paths = {name: json.dumps(str(target / name)) for name in ("deno", "node", "sqlite")}
    probes = {
        "deno": f"Deno.writeTextFileSync({paths['deno']}, 'x')",
        "node": f"(await import('node:fs')).writeFileSync({paths['node']}, 'x')",
        "sqlite": f"new (await import('node:sqlite')).DatabaseSync({paths['sqlite']})",
    }
    assert all_refused(probe(tmp_path, probes, confined=True))
    assert list(target.iterdir()) == []
    probe(tmp_path, probes, confined=False)
    assert sorted(path.name for path in target.iterdir()) == sorted(probes)


def test_the_environment_is_neither_passed_on_nor_readable(tmp_path, monkeypatch):
    probes = {
        "deno": "Deno.env.get('EXAMPLE_TOKEN')",
        "node": "(await import('node:process')).env.EXAMPLE_TOKEN",
    }
    free = probe(tmp_path, probes, confined=False, EXAMPLE_TOKEN=SECRET)
    assert set(free.values()) == {SECRET}
    assert all_refused(probe(tmp_path, probes, confined=True, EXAMPLE_TOKEN=SECRET))
    monkeypatch.setenv("EXAMPLE_TOKEN", SECRET)
    assert SECRET not in deno_environment().values()


def test_the_network_cannot_be_reached(tmp_path):
    (tmp_path / "module.js").write_text("export default 1;")
    host = Host(tmp_path)
    url = json.dumps(host.url("module.js"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        address = json.dumps({"hostname": "127.0.0.1", "port": listener.getsockname()[1]})
        probes = {
            "fetch": f"(await fetch({url})).status",
            "import": f"(await import({url})).default",
            "connect": f"(await Deno.connect({address})).remoteAddr.transport",
            "listen": "Deno.listen({ hostname: '127.0.0.1', port: 0 }).addr.transport",
        }
        assert all_refused(probe(tmp_path, probes, confined=True))
        assert host.requests == []
        with pytest.raises(BlockingIOError):
            listener.accept()
        free = probe(tmp_path, probes, confined=False)
    host.close()
    assert free == {"fetch": "200", "import": "1", "connect": "tcp", "listen": "tcp"}


def test_programs_cannot_be_started(tmp_path):
    python, arguments = json.dumps(sys.executable), "['-c', 'raise SystemExit(7)']"
    probes = {
        "deno": f"new Deno.Command({python}, {{ args: {arguments} }}).outputSync().code",
        "node": f"(await import('node:child_process')).spawnSync({python}, {arguments}).status",
    }
    assert set(probe(tmp_path, probes, confined=False).values()) == {"7"}
    assert "7" not in probe(tmp_path, probes, confined=True).values()


def test_text_cannot_be_run_as_code(tmp_path):
    probes = {"eval": "eval('6 * 7')", "function": "Object.constructor('return 42')()"}
    assert set(probe(tmp_path, probes, confined=False).values()) == {"42"}
    assert all_refused(probe(tmp_path, probes, confined=True))


@pytest.mark.parametrize(
    ("store", "load"),
    [
        ("localStorage.setItem('key', 'kept')", "localStorage.getItem('key')"),
        (
            "await (await caches.open('a')).put('http://127.0.0.1/', new Response('kept'))",
            "await (await (await caches.open('a')).match('http://127.0.0.1/')).text()",
        ),
    ],
    ids=["localStorage", "caches"],
)
def test_nothing_is_stored_on_disk_for_a_later_process(tmp_path, store, load):
    def kept(*, confined):
        run_script(tmp_path, store, confined=confined)
        return run_script(tmp_path, f"console.log({load})", confined=confined).stdout.strip()

    assert kept(confined=False) == "kept"
    assert kept(confined=True) != "kept"
