"""The Markdown of lessons, prompts and questions."""
