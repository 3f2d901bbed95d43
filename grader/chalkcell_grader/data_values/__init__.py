"""The plain values that stand for large arrays, tables, figures and times.

They are loaded when a result first holds one. Like every plain value, they may be forged.
"""
