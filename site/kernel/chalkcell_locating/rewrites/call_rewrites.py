"""Rewrites of calls, their arguments and their brackets."""

from chalkcell_grader.locating.location import FaultKind

CALL_REWRITES: dict[FaultKind, str] = {
    "argument": r"""
        2.5 misuse: A.join(B, C) => A.join([B, C])
        1.5 misuse: LIST.join(STR) => STR.join(LIST)
        1.5 misuse: A.append(B, C) => A.append((B, C)) ; A.append([B, C]) ; A.insert(B, C)
        2   misuse: A.insert(B) => A.append(B) ; A.insert(0, B)
        2   misuse: sum(A, B) => A + B
        3   A.split(CONST) => A.split()
        3.5 A.split() => A.split(",") ; A.split(" ") ; A.split("\x0a")
        4   A.split(B) => A.split(B, 1) ; A.rsplit(B, 1)
        4   A.replace(B, C) => A.replace(B, C, 1)
        3.5 A.strip(B) => A.strip() ; A.replace(B, "")
        3   A.get(B) => A.get(B, 0)
        4   A.get(B) => A.get(B, []) ; A.get(B, "") ; A.get(B, ANY)
        3   LIST.pop() => LIST.pop(0)
        4   LIST.pop() => LIST.pop(INT)
        3   LIST.pop(CONST) => LIST.pop()
        3   enumerate(A) => enumerate(A, 1)
        3.5 crash: max(A) => max(A, default=0) ; max(A, default=None)
        3.5 crash: min(A) => min(A, default=0) ; min(A, default=None)
        2.5 max(DICT) => max(DICT, key=DICT.get) ; max(DICT.values())
        2.5 min(DICT) => min(DICT, key=DICT.get) ; min(DICT.values())
        3.5 sorted(DICT) => sorted(DICT, key=DICT.get) ; sorted(DICT.items())
        3   open(A) => open(A, "w")
        1.5 misuse: np.array(A, B) => np.array([A, B])
        1.5 misuse: np.zeros(A, B) => np.zeros((A, B))
    """,
    "brackets": r"""
        1   misuse: FUNC[A] => FUNC(A)
        1   misuse: FUNC[A, B] => FUNC(A, B)
        1   misuse: SEQ(A) => SEQ[A]
        1   misuse: DICT(A) => DICT[A]
        1.5 misuse: NUM(A) => NUM * A
        1.5 misuse: FUNC * A => FUNC(A)
        1.5 misuse: A * FUNC * B => A * FUNC(B)
        3   A + B / C + D => (A + B) / (C + D)
        3   A or B and C => (A or B) and C
        3   A and B or C => A and (B or C)
        3.5 not A and B => not (A and B)
        3.5 not A or B => not (A or B)
        2   misuse: A(B - C) => A(B) - C
        2   misuse: A(B + C) => A(B) + C
        3   A(B) - A(C) => A(B - C)
        3   round(A, B) * C => round(A * C, B)
        3   round(A, B) / C => round(A / C, B)
        3   A / round(B, C) => round(A / B, C)
        2.5 round(A), CONST => round(A, CONST)
        3   A[B] + CONST => A[B + CONST]
        3   A[B] - CONST => A[B - CONST]
        4   A[B + C] => A[B] + C
        3   misuse: A[B, C] => A[B][C] ; A[B:C]
        3.5 A[B][C] => A[C][B]
        2   A > B & C > D => (A > B) & (C > D)
        2   A == B & C == D => (A == B) & (C == D)
        2   A >= B & C <= D => (A >= B) & (C <= D)
        2   A > B & C < D => (A > B) & (C < D)
    """,
    "call": r"""
        1.5 kept,returned,test,loop,shown,owner: FUNC => FUNC()
        1.6 misuse: FUNC => FUNC()
        2.4 compared,argument: FUNC => FUNC()
        2   kept,returned,test,compared: FUNC => FUNC(ANY)
        2   misuse: FUNC => FUNC(ANY)
        2   crash: A.length() => len(A)
        2   crash: A.len() => len(A)
        2   crash: A.size() => len(A)
        2   crash: A.length => len(A)
        2   crash: A.size => len(A)
        2   crash: A.shape() => A.shape
        2   crash: A.shape(B) => A.shape[B]
        2   crash: A.count() => len(A)
        2   crash: A.sum() => sum(A)
        2   crash: A.max() => max(A)
        2   crash: A.min() => min(A)
        2   crash: A.sorted() => sorted(A)
        2   crash: A.contains(B) => B in A
        2   crash: A.has_key(B) => B in A
        2   crash: sort(A) => sorted(A)
        2   crash: reverse(A) => A[::-1]
        3   crash: A() => A
        3   LIST.append(A) => LIST.insert(0, A)
        3   A.insert(B, C) => A.append(C)
        3   LIST.remove(INT) => LIST.pop(INT)
        3   LIST.remove(A[B]) => LIST.pop(B)
        3   LIST.pop(A) => LIST.remove(A) ; LIST.pop(LIST.index(A))
        3   del LIST[A] => LIST.remove(A)
        3.5 SEQ[NAME] => SEQ.index(NAME)
        3.5 A.clear() => A = []
        4   returned: ANY => FUNC(ANY)
        5   kept,argument,compared: ANY => FUNC(ANY)
        4   LIST.pop() => LIST[-1]
        4   LIST.pop(A) => LIST[A]
        4   LIST[A] => LIST.pop(A)
        3   dropped: LIST.append(A) => LIST[-1] = A
        2   dropped,crash: A.append(B) => A += (B,) ; A += B
        3.5 A.count(B) => len(A) ; B in A
        3.5 SEQ.index(A) => A
        3.5 max(LIST) => LIST.index(max(LIST))
        3.5 min(LIST) => LIST.index(min(LIST))
        3.8 ARR[ARR1] => np.where(ARR1)[0]
        4   returned,kept: ARR => np.where(ARR)[0]
        3.5 A.isalpha() => A != " "
        4   STR1 == STR2 => STR1.startswith(STR2) ; STR1.endswith(STR2)
        3.5 STR1 in STR2 => STR2.startswith(STR1) ; STR2.endswith(STR1) ; STR1 in STR2.split()
        4   len(LIST) => len(LIST[0])
        3.5 len(ARR) => ARR.sum() ; ARR.size ; ARR.shape[1]
        3.5 ARR.size => len(ARR) ; ARR.shape[1] ; ARR.sum()
        2.5 sum(ARR) => ARR.sum() ; ARR.sum(axis=1)
        2.5 max(ARR) => ARR.max() ; ARR.max(axis=1) ; ARR.argmax()
        2.5 min(ARR) => ARR.min() ; ARR.min(axis=1) ; ARR.argmin()
        2   crash: max(NUMS1, NUMS2) => np.maximum(NUMS1, NUMS2)
        2   crash: min(NUMS1, NUMS2) => np.minimum(NUMS1, NUMS2)
        2   crash: round(ARR, A) => np.round(ARR, A)
        2.5 crash,test: ARR => ARR.any() ; ARR.all()
        3   np.where(A) => np.where(A)[0] ; A
        3   ARR1 * ARR2 => ARR1 @ ARR2
        3.5 list(set(A)) => list(dict.fromkeys(A)) ; sorted(set(A))
        3.5 set(A) => dict.fromkeys(A)
        2.8 A.index(A[B]) => B
        3.8 returned: (A, B) => FUNC(A, B)
    """,
}
