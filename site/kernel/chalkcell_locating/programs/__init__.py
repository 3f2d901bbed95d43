"""An answer as rows of text, which are cheap to change and to put together again."""
