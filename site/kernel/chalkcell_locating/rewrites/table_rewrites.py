"""Rewrites for pandas and for figures. A Series counts as an array."""

from chalkcell_grader.locating.location import FaultKind

TABLE_REWRITES: dict[FaultKind, str] = {
    "brackets": r"""
        1.5 crash: FRAME[A, B] => FRAME[[A, B]] ; FRAME.loc[A, B]
        1   misuse: FRAME(A) => FRAME[A]
        1.2 crash: A.loc(B) => A.loc[B]
        1.2 crash: A.iloc(B) => A.iloc[B]
        3   FRAME[STR] => FRAME[[STR]]
    """,
    "call": r"""
        2   crash: FRAME[A] => FRAME.iloc[A] ; FRAME.loc[A]
        2   crash: A.loc[B] => A.iloc[B]
        2   crash: A.iloc[B] => A.loc[B]
        3   A.to_frame() => A.reset_index()
        1.5 A.title = B => A.title(B)
        1.5 A.xlabel = B => A.xlabel(B)
        1.5 A.ylabel = B => A.ylabel(B)
    """,
    "missing-step": r"""
        3.2 returned,kept: FRAME => FRAME.reset_index(drop=True) ; FRAME.reset_index()
        3.8 returned,kept,owner: FRAME => FRAME.dropna() ; FRAME.drop_duplicates()
        3.6 returned,kept: ARR => ARR.reset_index()
    """,
    "order": r"""
        2.6 A.sort_values(B) => A.sort_values(B, ascending=False)
        2.6 A.sort_values(by=B) => A.sort_values(by=B, ascending=False)
        2.6 A.sort_values() => A.sort_values(ascending=False) ; A.sort_index()
    """,
    "shared": r"""
        3.3 kept: FRAME => FRAME.copy()
    """,
}
