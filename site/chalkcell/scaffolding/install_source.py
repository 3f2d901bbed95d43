"""Where a workflow can install this very Chalkcell from."""

import json
import re
from importlib.metadata import distribution

# No password, port or quote: the address goes into a file that may become public.
_REMOTE = re.compile(r"https://(?:[a-z0-9-]+\.)+[a-z]{2,}/[\w./~-]+", re.ASCII | re.IGNORECASE)


def install_source() -> str | None:
    """None unless it was installed from a git server. The name alone could be anyone's package."""
    record = json.loads(distribution("chalkcell").read_text("direct_url.json") or "{}")
    url, origin = record.get("url", ""), record.get("vcs_info", {})
    commit = origin.get("commit_id", "")
    is_usable = origin.get("vcs") == "git" and _REMOTE.fullmatch(url) and commit.isalnum()
    return f"git+{url}@{commit}" if is_usable else None
