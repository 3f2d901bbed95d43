"""A module that is not in the snapshot is imported by each job anew, since jobs are rolled back."""

import subprocess
import sys

from support.courses import ROOT


def test_the_snapshot_has_the_judge_and_not_what_few_lessons_use():
    code = "import sys, chalkcell_kernel.jobs; print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT / "site/kernel", capture_output=True
    )
    modules = set(run.stdout.decode().split())
    assert "chalkcell_kernel.author_code" in modules
    assert modules.isdisjoint({"chalkcell_kernel.notebook", "IPython"})
    assert modules.isdisjoint({"chalkcell_kernel.mutation", "chalkcell_grader.labs.earlier_parts"})
