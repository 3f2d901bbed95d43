"""What is kept between runs may be damaged in any way, which only costs time."""

import json

import pytest

from chalkcell.cache import remembered
from chalkcell.gradebook.output.journal import NAME, Journal
from chalkcell.items.exercise.exercise_result import ExerciseResult

DAMAGE = [b"", b"null", b"{}", b"[]", b'"ab"', b"[1, 2]", b'{"cases": 1}', b"\xff\0", b"[" * 10**5]


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CHALKCELL_CACHE", str(tmp_path))


@pytest.mark.parametrize("damage", DAMAGE, ids=lambda damage: ascii(damage[:12]))
def test_a_damaged_entry_is_made_again_and_kept(tmp_path, damage):
    remembered("kind", "key", lambda: {"cases": [1]})
    (tmp_path / "results/kind/key.json").write_bytes(damage)
    assert remembered("kind", "key", lambda: {"cases": [2]}) == {"cases": [2]}
    assert remembered("kind", "key", lambda: {"cases": [3]}) == {"cases": [2]}


def test_an_entry_with_one_changed_value_is_made_again(tmp_path):
    remembered("kind", "key", lambda: {"expected": "yes"})
    entry = tmp_path / "results/kind/key.json"
    entry.write_bytes(entry.read_bytes().replace(b"yes", b"no"))
    assert remembered("kind", "key", lambda: {"expected": "yes"}) == {"expected": "yes"}


def test_a_damaged_line_of_the_journal_costs_only_its_own_result(tmp_path):
    result = ExerciseResult(1, True, True, {}, [], {}, "", None)
    journal = Journal(tmp_path)
    journal.begin("7")
    journal.add("whole", {"double": result})
    journal.add("changed", {"double": result})
    *lines, last = (tmp_path / NAME).read_bytes().splitlines()
    changed = json.loads(last)
    changed["results"]["double"]["share"] = None
    lines += [json.dumps(changed).encode(), b'{"seed": null}', *DAMAGE]
    (tmp_path / NAME).write_bytes(b"\n".join(lines))
    journal = Journal(tmp_path)
    assert (journal.seed, journal.results) == ("7", {"whole": {"double": result}})
