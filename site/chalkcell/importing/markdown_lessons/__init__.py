"""Makes a lesson from the Markdown of MyST, MkDocs, Quarto or the Carpentries.

`source/` finds the file's project and dialect, and `reading/` parses the file into `blocks`. Then
`code/` tries its Python, and `page_writer` writes the lesson, with `inline/` for running text.
"""
