"""Rewrites running text, with its links, pictures, references and formulas."""
