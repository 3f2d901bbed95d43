"""Media types by a file's suffix, the same on every computer."""

import mimetypes

# The module's own functions ask the system, and other programs leave wrong types in Windows.
MEDIA_TYPES = mimetypes.MimeTypes()
# Python 3.11 lacks some of these.
MEDIA_TYPES.add_type("text/javascript", ".mjs")
MEDIA_TYPES.add_type("image/webp", ".webp")
MEDIA_TYPES.add_type("image/avif", ".avif")
