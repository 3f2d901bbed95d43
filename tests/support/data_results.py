"""Results of every kind that the adapters make, for damaging their replies."""

DATA_SETUP = """\
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
df = pd.DataFrame({"k": [*"aba"], "n": [1, 2, 2], "x": [0.5, None, 1.5], "o": [[1], (2,), True]})
df["day"] = pd.date_range("2024-01-01", periods=3)
"""
DATA_CALLS = [
    "np.eye(2), np.arange(1100), np.array([5], 'datetime64[ns]')",
    "np.linspace(0, 1, 100_001)",
    "df",
    "{'s': df.set_index(['k', 'day']).x}",
    "df.plot.bar('k', 'n', title='T'), df.plot('day', 'x')",
    "plt.pie([1, 2], labels='ab'.split() * 2); plt.boxplot([1, 2]); plt.imshow(np.eye(2))",
]
