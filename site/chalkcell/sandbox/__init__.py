"""Runs course and learner code in Pyodide under Deno, confined and watched."""
