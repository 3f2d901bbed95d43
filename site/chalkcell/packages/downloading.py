"""Downloads one file, trusting the certificates that the system trusts."""

import base64
import contextlib
import netrc
import ssl
import urllib.request
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import unquote, urlsplit

import truststore

from .package_index import index_urls
from .unavailable import Unavailable

_SILENT_SECONDS = 20  # A firewall may drop a request without a word.


def download(url: str) -> bytes:
    """A failure names the host alone, since the rest of a private address may be a secret."""
    try:
        try:
            return _get(url)
        except HTTPError as error:
            if error.code not in (401, 403, 404) or not (login := _login_for(url)):
                raise
            return _get(url, login)
    except HTTPError as error:
        cause = f"it answered {error.code} {error.reason}"
    except URLError as error:
        cause = str(error.reason)
    except (OSError, HTTPException) as error:
        cause = str(error)
    raise Unavailable(f"could not be downloaded from {_host(url) or 'its folder'}: {cause}")


def _get(url: str, login: str | None = None) -> bytes:
    request = urllib.request.Request(url)
    if login:
        basic = base64.b64encode(login.encode()).decode()
        request.add_unredirected_header("Authorization", f"Basic {basic}")
    # python.org's Python for macOS has no root certificates of its own.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urllib.request.urlopen(request, timeout=_SILENT_SECONDS, context=context) as response:
        data: bytes = response.read()
    return data


def _login_for(url: str) -> str | None:
    """The one in the address of an index on that server, or else in `.netrc`."""
    wanted = urlsplit(url)
    for index in map(urlsplit, index_urls()):
        if index.username and (index.scheme, _host(index.geturl())) == (wanted.scheme, _host(url)):
            return unquote(f"{index.username}:{index.password or ''}")
    with contextlib.suppress(OSError, ValueError, netrc.NetrcParseError):
        if entry := netrc.netrc().hosts.get(wanted.hostname or ""):
            return f"{entry[0]}:{entry[2]}"
    return None


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]
