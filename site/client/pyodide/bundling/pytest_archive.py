"""Makes the archive of pytest's bytecode from its wheels. The bundler runs this inside Pyodide."""

import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

UNPACKED = Path("/tmp/unpacked")


def main() -> None:
    for wheel in sorted(Path("/wheels").glob("*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(UNPACKED)
    sys.path.append(str(UNPACKED))
    for name in ("pytest", "_pytest.assertion.compare_text"):
        importlib.import_module(name)
    files = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    used = sorted(Path(file) for file in files if file.startswith(str(UNPACKED)))
    with zipfile.ZipFile("/tmp/pytest.zip", "w") as archive:
        for path in used:
            name = path.relative_to(UNPACKED).as_posix()
            code = compile(path.read_bytes(), name, "exec", dont_inherit=True)
            header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            member = zipfile.ZipInfo(name + "c")
            archive.writestr(member, header + marshal.dumps(code), zipfile.ZIP_DEFLATED, 9)
        # Their licences must go wherever their code does.
        for path in sorted(UNPACKED.glob("*.dist-info/licenses/*")):
            member = zipfile.ZipInfo(path.relative_to(UNPACKED).as_posix())
            archive.writestr(member, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)


main()
