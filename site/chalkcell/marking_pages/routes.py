"""The marking server's requests. They are answered one at a time, but for a search."""

import inspect
import json
import secrets
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route

from chalkcell.bundled import STATIC
from chalkcell.gradebook.decisions.decision_book import ChangedMeanwhile, Undo
from chalkcell.gradebook.marked import Decision
from chalkcell.gradebook.report.found_locations import FoundLocations
from chalkcell.gradebook.report.page_templates import TEMPLATES
from chalkcell.problems import Problem, Refused
from chalkcell.sandbox.process import SandboxError
from chalkcell_grader.words import message

from .answer_groups import GivenAnswer
from .fault_search import FaultSearcher, searchable
from .output_keeper import OutputKeeper
from .page_data import Json, PageData

MAX_REQUEST_BYTES = 2_000_000
MOST_PROBLEMS = 5

_CHANGED = message("This answer or its mark was changed elsewhere in the meantime.")
_FILES = {
    "marking.js": (STATIC / "marking.js", "text/javascript"),
    "marking.css": (STATIC / "marking-style.css", "text/css"),
    "answers.css": (TEMPLATES / "style.css", "text/css"),
}

Endpoint = Callable[[Request], Awaitable[Response]]


class _Deciding(BaseModel, allow_inf_nan=False):
    seen: dict[str, str] = Field(min_length=1)  # The version of each answer, by its key.
    decision: Decision | None
    group: bool = False


class _Locating(BaseModel):
    key: str


class _Undoing(BaseModel):
    token: str


class MarkingRoutes:
    def __init__(self, keeper: OutputKeeper, searcher: FaultSearcher, language: str | None) -> None:
        self._keeper, self._searcher, self._language = keeper, searcher, language
        self._data = PageData(keeper.current, language)
        self._undoable: dict[str, tuple[Undo, list[str]]] = {}  # With its answers' keys.

    def app(self, secret: str) -> Starlette:
        routes = [
            Route("/", self._page),
            *(Route(f"/{name}", _file(*file)) for name, file in _FILES.items()),
            Route("/api/status", self._json(self._status)),
            Route("/api/overview", self._json(self._overview)),
            Route("/api/place", self._json(self._place)),
            Route("/api/answer", self._json(self._answer)),
            Route("/api/decide", self._json(self._decide), methods=["POST"]),
            Route("/api/undo", self._json(self._undo), methods=["POST"]),
            Route("/api/unnamed", self._json(self._unnamed)),
            Route("/api/locate", self._json(self._locate), methods=["POST"]),
        ]
        return Starlette(routes=[Mount(f"/{secret}", routes=routes)])

    async def _page(self, _: Request) -> Response:
        return Response(self._data.page(self._keeper.out), media_type="text/html")

    def _json(self, answer: Callable[[Request, bytes], object]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            body = await _body(request)
            if self._data.marking is not self._keeper.current:
                self._data = PageData(self._keeper.current, self._language)
            try:
                answered = answer(request, body)
                answered = await answered if inspect.isawaitable(answered) else answered
                return Response(json.dumps(answered), media_type="application/json")
            except ValidationError:
                raise HTTPException(400) from None
            except ChangedMeanwhile:
                raise HTTPException(409, self._data.words.label(_CHANGED)) from None
            except Refused as refusal:
                raise HTTPException(422, self._told(refusal.problems, request)) from None

        return endpoint

    def _status(self, request: Request, _: bytes) -> Json:
        problems = self._read_decisions() or self._keeper.problems
        return {
            "revision": self._data.marking.revision,
            "upToDate": self._keeper.is_up_to_date and not problems,
            "problem": self._told(problems, request),
        }

    def _read_decisions(self) -> Sequence[Problem]:
        """While the file cannot be read, the pages show what it last held."""
        try:
            self._data.marking.book.refresh()
        except Refused as refusal:
            return refusal.problems
        return ()

    def _overview(self, request: Request, _: bytes) -> Json:
        self._read_decisions()
        return self._data.overview()

    def _place(self, request: Request, _: bytes) -> Json:
        self._read_decisions()
        for place in self._data.marking.groups:
            if str(place) == request.query_params.get("place"):
                return self._data.place(place, names=_shows_names(request))
        raise HTTPException(404, self._data.words.label("This question is no longer graded."))

    def _answer(self, request: Request, _: bytes) -> str:
        [answer] = self._answers([request.query_params.get("key", "")])
        return self._data.answer(answer)

    def _unnamed(self, request: Request, _: bytes) -> list[str]:
        return self._data.unnamed(FoundLocations(self._keeper.out))

    async def _locate(self, request: Request, body: bytes) -> Json:
        """In a thread, so that marks are saved meanwhile."""
        data, [answer] = self._data, self._answers([_Locating.model_validate_json(body).key])
        if not (code := searchable(answer)):
            raise HTTPException(422, data.words.label("This answer cannot be searched."))
        course = data.marking.results.course
        try:
            location = await run_in_threadpool(self._searcher.search, course, code)
        except SandboxError as error:
            told = data.words.label("The search failed: {cause}", cause=error.message)
            raise HTTPException(503, told) from None
        return data.located(answer, location, FoundLocations(self._keeper.out))

    def _decide(self, request: Request, body: bytes) -> Json:
        asked, marking = _Deciding.model_validate_json(body), self._data.marking
        decision = asked.decision and replace(asked.decision, group=asked.group)
        answers, expected = self._answers(asked.seen), {}
        for answer in answers:
            standing = marking.standing(answer)
            if marking.version(answer, standing) != asked.seen[answer.key]:
                raise ChangedMeanwhile
            expected[answer.learner.id, answer.place] = standing.revision
        undo = marking.book.change(dict.fromkeys(expected, decision), expected)
        self._undoable[token := secrets.token_hex(8)] = undo, list(asked.seen)
        return self._changed(answers, request) | {"undo": token}

    def _undo(self, request: Request, body: bytes) -> Json:
        token = _Undoing.model_validate_json(body).token
        if token not in self._undoable:
            raise HTTPException(404, self._data.words.label("There is nothing to undo."))
        undo, keys = self._undoable[token]
        answers = self._answers(keys)
        self._data.marking.book.undo(undo)
        del self._undoable[token]
        return self._changed(answers, request)

    def _answers(self, keys: Iterable[str]) -> list[GivenAnswer]:
        try:
            return [self._data.marking.answers[key] for key in keys]
        except KeyError:
            raise ChangedMeanwhile from None

    def _changed(self, answers: list[GivenAnswer], request: Request) -> Json:
        self._data.marking.count_change()
        return {
            "place": str(answers[0].place),
            "members": [self._data.member(each, names=_shows_names(request)) for each in answers],
            "revision": self._data.marking.revision,
        }

    def _told(self, problems: Iterable[Problem], request: Request) -> str:
        first = list(problems)[:MOST_PROBLEMS]
        return "\n".join(self._data.problem(each, names=_shows_names(request)) for each in first)


def _file(path: Path, media_type: str) -> Endpoint:
    async def endpoint(_: Request) -> Response:
        return FileResponse(path, media_type=media_type)

    return endpoint


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > MAX_REQUEST_BYTES:
            raise HTTPException(413)
    return bytes(body)


def _shows_names(request: Request) -> bool:
    return request.query_params.get("names") == "true"
