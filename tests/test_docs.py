"""The manual's examples work, its links lead somewhere, and its reference leaves nothing out."""

import json
import re
import shlex
from urllib.parse import unquote, urlsplit

import click
import pytest
import yaml
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors.index import slugify

from chalkcell.commands import main
from chalkcell.course.course_spec import CourseSpec
from chalkcell.items.exercise.exercise_spec import CaseSpec, ExerciseSpec
from chalkcell.items.quiz.quiz_spec import QuizSpec
from chalkcell_grader.feedback.general_mistake_text import GENERAL_MISTAKES
from support.courses import DOUBLE, ROOT, Site, build, chalkcell, make_course, try_answers, write
from support.handing_in import Grades, hand_in
from support.reading import problems_in, read_clean

DOCS = ROOT / "docs"
PAGES = sorted(DOCS.glob("*.md"))
REFERENCE = (DOCS / "formats.md").read_text("utf-8")
each_page = pytest.mark.parametrize("page", [*PAGES, ROOT / "README.md"], ids=lambda p: p.name)


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def examples(page, language):
    fences = (token for token in tokens(page) if token.type == "fence")
    return [fence.content for fence in fences if fence.info.split()[:1] == [language]]


def commands_in(script):
    lines = script.replace("\\\n", " ").splitlines()
    return [
        shlex.split(line, comments=True) for line in lines if line.startswith(("chalkcell", "cd"))
    ]


def completed(fragment, whole):
    """An example may show only some keys. The file that it belongs to supplies the rest."""
    shown = yaml.load(fragment, yaml.BaseLoader)
    entries = re.split(r"(?m)^(?=\w)", whole)
    return "".join(each for each in entries if each.partition(":")[0] not in shown) + fragment


def yaml_examples():
    """Each as a whole file, with its kind and a name."""
    for page in [*PAGES, ROOT / "README.md"]:
        if page.name == "data-science.md":  # It needs pandas, so tests/adapters has it.
            continue
        exercise = DOUBLE
        for at, text in enumerate(examples(page, "yaml")):
            name, keys = f"{page.stem.lower()}-{at}", set(yaml.load(text, yaml.BaseLoader))
            if named := re.match(r"# ([\w-]+)\.yaml\n", text):  # For another example's `uses`.
                name = named[1]
            if "questions" in keys:
                yield "item", name, completed(text, "title: Quiz\n")
            elif keys & (CourseSpec.model_fields.keys() - ExerciseSpec.model_fields.keys()):
                yield "course", name, completed(text, "id: test\ntitle: Test\n")
            elif "jobs" not in keys:  # That would be a workflow.
                exercise = completed(
                    text, "title: A\nprompt: B\n" if "solution" in keys else exercise
                )
                yield "item", name, exercise


def test_every_exercise_quiz_lesson_and_theme_in_the_manual_builds(tmp_path):
    items = {name: text for kind, name, text in yaml_examples() if kind == "item"}
    lessons = [text for page in PAGES for text in examples(page, "markdown")]
    # A lesson may place an exercise that the page does not show.
    placed = re.findall(r"\]\(([\w-]+)\.yaml\)", "".join(lessons))
    assert items and lessons
    make_course(
        tmp_path,
        "\n".join(["# Examples", *lessons]),
        "languages: [en, fr]\ncss: extra.css\ntemplates: templates",
        **dict.fromkeys(placed, DOUBLE) | items,
    )
    files = {
        "01-one/cities.csv": "city\n",
        "school.woff2": b"",
        "extra.css": examples(DOCS / "customising.md", "css")[0],
        "templates/base.html": examples(DOCS / "customising.md", "jinja")[0],
        "fr.po": examples(DOCS / "translating.md", "po")[0],
    }
    site = build(write(tmp_path, files), tmp_path / "_site")
    assert [name for name in items if f'id="{name}"' not in site.page()] == []
    assert "Test · Example School" in site.page()
    assert "Leçon 1" in site.page("fr/one/index.html")
    assert "--paper: #fffdf5" in site.everything()


@pytest.mark.parametrize(
    ("guide", "title", "passed", "mistakes"),
    [("cases.md", "Total", True, []), ("mistakes.md", "The mean", False, ["rounds-down"])],
)
def test_an_answer_in_a_guide_is_judged_as_the_guide_says(tmp_path, guide, title, passed, mistakes):
    [text] = [each for each in examples(DOCS / guide, "yaml") if f"title: {title}\n" in each]
    [answer] = examples(DOCS / guide, "python")
    exercise = make_course(tmp_path, shown=text) / "01-one/shown.yaml"
    verdict = try_answers(exercise, {"answer": answer}, tmp_path)["answer"]
    assert (verdict["passed"], verdict["mistakes"]) == (passed, mistakes)


def test_every_course_yaml_in_the_manual_is_valid(tmp_path):
    for name, text in [(name, text) for kind, name, text in yaml_examples() if kind == "course"]:
        root = make_course(tmp_path / name)
        write(root, {"course.yaml": text, "fr.po": examples(DOCS / "translating.md", "po")[0]})
        settings = yaml.load(text, yaml.BaseLoader)
        named = re.findall(
            r"[\w/.-]+\.(?:png|svg|css)", str([settings.get(k) for k in ("logo", "css")])
        )
        for file in [
            *named,
            *([f"{settings['templates']}/own.html"] if "templates" in settings else []),
        ]:
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            (root / file).touch()
        assert [each for each in problems_in(root) if not each.startswith("lesson.md")] == [], name


@pytest.mark.slow
def test_the_tutorial_ends_with_a_report_that_names_the_mistake_and_a_site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for fence in (token for token in tokens(DOCS / "tutorial.md") if token.type == "fence"):
        if fence.info == "yaml":
            [exercise] = tmp_path.glob("*/02-*/*.yaml")
            exercise.write_text(fence.content, "utf-8")
        if fence.info == "python":
            answers = {exercise.stem: {"code": fence.content}}
            id = read_clean(tmp_path / "my-course").spec.id
            write(tmp_path, {"hand-ins/1.json": hand_in("1", answers, course=id)})
        for program, *arguments in commands_in(fence.content):
            if program == "cd":
                monkeypatch.chdir(arguments[0])
            elif arguments[0] != "serve":
                result = chalkcell(*arguments)
                complaints = re.sub(r"Marked \d+ of \d+\n", "", result.stderr)
                assert (result.returncode, complaints) == (0, "")
    read_clean(tmp_path / "my-course")
    assert "single-spaces" in Grades(tmp_path / "my-course/_grades", "").page()
    assert "Count the words" in Site(tmp_path / "my-course/_site").page(
        "en/counting-words/index.html"
    )


def all_commands(group=main, prefix="chalkcell"):
    context = click.Context(group)
    for name in group.list_commands(context):
        found = group.get_command(context, name)
        if isinstance(found, click.Group):
            yield from all_commands(found, f"{prefix} {name}")
        else:
            options = [flag for each in found.params for flag in each.opts if flag.startswith("--")]
            yield f"{prefix} {name}", options


@each_page
def test_a_page_shows_only_real_commands_and_valid_json(page):
    known = dict(all_commands())
    for words in commands_in("".join(examples(page, "sh"))):
        if words[0] == "chalkcell":
            options = known[" ".join(words[: 3 if words[1] == "add" else 2])]
            assert {word for word in words if word.startswith("--")} <= {*options, "--help"}
    for text in examples(page, "json"):
        assert json.JSONDecoder().raw_decode(text)[0]


def anchors(page):
    found = tokens(page)
    headings = (found[at + 1] for at, token in enumerate(found) if token.type == "heading_open")
    return {slugify("".join(part.content for part in each.children)) for each in headings}


@each_page
def test_a_pages_links_lead_somewhere(page):
    dead = []
    for token in (child for block in tokens(page) for child in block.children or ()):
        address = token.attrs.get("href") or token.attrs.get("src")
        if address and not (url := urlsplit(address)).scheme:
            target = page.parent / unquote(url.path) if url.path else page
            if not target.exists() or (
                url.fragment and unquote(url.fragment) not in anchors(target)
            ):
                dead.append(address)
    assert dead == []


def test_the_reference_has_every_key():
    schemas = [model.model_json_schema() for model in (CourseSpec, ExerciseSpec, QuizSpec)]
    maps = [part for schema in schemas for part in (schema, *schema.get("$defs", {}).values())]
    keys = {key for part in maps for key in part["properties"]}
    assert keys >= set(CaseSpec.model_fields)
    assert sorted(key for key in keys if f"`{key}`" not in REFERENCE) == []


def test_the_reference_has_every_command_and_option():
    listed = {name: [] for name in re.findall(r"(?m)^\| `(chalkcell(?: [a-z]+)+)", REFERENCE)}
    for name, option in sorted(re.findall(r"(?m)^\| `([a-z ]+)` \| `(--[\w-]+)", REFERENCE)):
        listed[f"chalkcell {name}"].append(option)
    assert listed == {name: sorted(options) for name, options in all_commands()}


def test_the_reference_has_every_general_mistake():
    assert [id for id in GENERAL_MISTAKES if f"`{id}`" not in REFERENCE] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in readme] == []


def test_every_picture_is_shown_with_alternative_text():
    text = "".join(page.read_text("utf-8") for page in [*PAGES, ROOT / "README.md"])
    shown = set(re.findall(r"!\[[^\]]+\]\((?:docs/)?pictures/([^)]+)\)", text))
    assert shown == {path.name for path in (DOCS / "pictures").iterdir()}


def test_the_tests_and_benchmarks_that_the_manual_names_exist():
    text = "".join(page.read_text("utf-8") for page in [*PAGES, ROOT / "README.md"])
    named = set(re.findall(r"(?<![\w/])(?:tests|benchmarks)/[\w/.-]*\w", text))
    assert named
    assert sorted(path for path in named if not (ROOT / path).exists()) == []
