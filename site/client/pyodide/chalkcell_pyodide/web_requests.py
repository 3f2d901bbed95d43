"""Makes `urllib.request` ask the browser, since there are no sockets. pandas reads URLs by it."""

import io
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType, SimpleNamespace
from typing import Any

# The browser sets these itself, or would first have to ask the server's leave.
_NOT_SENT = ("accept-encoding", "connection", "content-length", "host", "user-agent")
# The browser has undone what these describe.
_NOT_RECEIVED = ("content-encoding:", "content-length:", "transfer-encoding:")


def spec_of_patched(name: str, path: Any) -> ModuleSpec | None:
    if spec := PathFinder.find_spec(name, path):
        loader: Any = spec.loader

        def execute(module: ModuleType) -> None:
            module.__loader__ = spec.loader = loader
            loader.exec_module(module)
            module.AbstractHTTPHandler.do_open = _open

        patching: Any = SimpleNamespace(create_module=lambda _: None, exec_module=execute)
        spec.loader = patching
    return spec


def _open(_handler: object, _connection: object, request: Any, **_options: object) -> Any:
    from http.client import HTTPResponse

    status, reason, headers, body, url = _exchange(request)
    lines = [line for line in headers.split("\r\n") if not line.lower().startswith(_NOT_RECEIVED)]
    head = [f"HTTP/1.1 {status} {reason}", *filter(None, lines), f"content-length: {len(body)}"]
    whole = io.BytesIO("\r\n".join([*head, "", ""]).encode("latin-1", "replace") + body)
    socket: Any = SimpleNamespace(makefile=lambda _: whole)
    response: Any = HTTPResponse(socket, method=request.get_method())
    response.begin()
    response.url, response.msg = url, response.reason
    return response


def _exchange(request: Any) -> tuple[int, str, str, bytes, str]:
    """Keeps nothing of JavaScript, not even in a traceback, so that the run can be rolled back."""
    from urllib.error import URLError

    from pyodide.ffi import JsException

    try:
        return _send(request)
    except JsException as error:
        reason = TimeoutError("timed out") if error.name == "TimeoutError" else error.message
    finally:
        sys.modules.pop("js", None)
    raise URLError(reason)


def _send(request: Any) -> tuple[int, str, str, bytes, str]:
    from js import XMLHttpRequest  # type: ignore[import-not-found]
    from pyodide.ffi import to_js

    sent = XMLHttpRequest.new()
    sent.open(request.get_method(), request.full_url, False)
    sent.responseType = "arraybuffer"
    if isinstance(request.timeout, int | float):
        sent.timeout = max(1, int(request.timeout * 1000))
    for name, value in request.header_items():
        if name.lower() not in _NOT_SENT:
            sent.setRequestHeader(name, value)
    sent.send(to_js(_body(request.data)))
    body = sent.response.to_bytes() if sent.response else b""
    return sent.status, sent.statusText, sent.getAllResponseHeaders(), body, sent.responseURL


def _body(data: Any) -> bytes | None:
    if hasattr(data, "read"):
        data = data.read()
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    return None if data is None else b"".join(data)
