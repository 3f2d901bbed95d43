"""Chalkcell's grader: standard library only, so the same files run on CPython and in Pyodide.

`running` turns an answer into plain outcomes. `judging` reads only those, so it can happen in
an interpreter that the answer never touched.
"""
