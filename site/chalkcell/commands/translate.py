"""`chalkcell translate`"""

import io
from pathlib import Path

import click
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from chalkcell.cache import write_whole
from chalkcell.catalogue import DOMAINS, english_texts
from chalkcell.course.course_folder import course_file
from chalkcell.course.fields import LANGUAGE
from chalkcell.course.translations import po_file, read_messages
from chalkcell.decoding import read_text
from chalkcell.problems import Problem, Refused, unwritable

from .arguments import FOLDER
from .reporting import counted

_SEEN_IN = {
    "client": "A page, as the learner works",
    "site": "A page",
    "feedback": "Feedback on code",
    "grades": "The results of `chalkcell grade`",
}
_HEADER = """\
# Write each translation between the quotes after msgstr. An empty one leaves the text as it is.
# Keep each {{placeholder}} as it stands, and the backticks around code.
msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


@click.command("translate")
@click.argument("course", type=FOLDER)
@click.argument("language")
def command(course: Path, language: str) -> None:
    """Write LANGUAGE.po in COURSE, to translate the buttons and feedback.

    If the file is there, its translations stay and new texts are added.
    """
    if not LANGUAGE.fullmatch(language):
        raise click.BadParameter("give a code such as `fr` or `pt-BR`", param_hint="LANGUAGE")
    if not course_file(course):
        raise Refused(Problem(course / "course.yaml", 1, "there is no course in this folder"))
    path = po_file(course, language)
    known = {message.id for message in read_messages(course, path)} if path else set()
    start = read_text(path) if path else _HEADER.format(language=language.replace("-", "_"))
    new = Catalog(charset="utf-8")
    for domain in DOMAINS:
        for english in english_texts(domain):
            if english not in known:
                new.add(english, "", auto_comments=[_SEEN_IN[domain]]).flags.clear()

    content = io.BytesIO()
    content.write(f"{start.rstrip()}\n\n".encode())
    write_po(content, new, width=0, omit_header=True)
    path = path or course / f"{language}.po"
    try:
        write_whole(path, content.getvalue())
    except OSError as error:
        raise unwritable(path, error) from None
    click.echo(f"Wrote {path}, with {counted(len(new), 'new text')} to translate.")
    click.echo(f"It is used when `languages` in course.yaml has `{language}`.")
