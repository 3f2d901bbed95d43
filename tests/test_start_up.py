import os
import re

from support import chalkcell


def test_grade_starts_without_the_machinery_of_other_commands():
    log = chalkcell("grade", "--help", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}).stderr
    imported = re.findall(r"(?m)\| +([\w.]+)$", log)
    assert "chalkcell.grading.run" in imported
    others = r"chalkcell\.(preview|importing|starting|render\.(?!files))|urllib\.request"
    assert [name for name in imported if re.match(others, name)] == []
