"""Rewrites of a value's type, order, cleaning and sharing."""

from chalkcell_grader.locating.location import FaultKind

DATA_REWRITES: dict[FaultKind, str] = {
    "missing-step": r"""
        3   compared,index: STR => STR.lower()
        3.5 loop,kept,owner,argument,returned: STR => STR.lower() ; STR.strip()
        3.8 compared,index: STR => STR.strip() ; STR.upper()
        4.5 returned,kept,shown,argument: STR => STR.upper() ; STR.title() ; STR.capitalize()
        4.5 loop,kept,compared,owner,returned: STR => STR.replace(" ", "") ; STR.strip().lower()
        4.5 kept,argument: STR => STR.split()
        4.5 compared: ITEMS => [item.lower() for item in ITEMS]
        5   returned,kept,argument: ITEMS => set(ITEMS)
        4.8 kept,compared,index,argument: STR => STR.strip(".,;:!?")
        4.5 returned: LIST => [item[0] for item in LIST] ; [item[1] for item in LIST]
        4.5 [A for B in C] => [A for B in C if B] ; [A for B in C if A] ; [A for B in C if B > 0]
        4.5 [A for B in C] => [A for B in C if B is not None] ; [A for B in C if B.strip()]
        3.5 ARR.mean() => np.nanmean(ARR)
        3.5 ARR.mean(axis=A) => np.nanmean(ARR, axis=A)
        4   ARR.sum() => np.nansum(ARR)
        4   returned: LIST => list(dict.fromkeys(LIST))
        4.6 loop,argument,kept: ITEMS => list(dict.fromkeys(ITEMS))
        4.8 returned,argument: ITEMS => [item for item in ITEMS if item]
        4.8 argument,loop: ITEMS => [item for item in ITEMS if item is not None]
        4.8 returned,argument: ITEMS => [item for item in ITEMS if item > 0]
        4.8 returned,argument: ITEMS => [item for item in ITEMS if item >= 0]
        4.8 returned: DICT => {key: it for key, it in DICT.items() if it}
        4.8 returned: DICT => {key: it for key, it in DICT.items() if it > 1}
        4.5 [A for B in C] => [A for B in C if B in SEQ] ; [A for B in C if B not in SEQ]
        4.8 [A for B in C] => [A for B in C if B != ANY] ; [A for B in C if B >= 0]
        4.8 loop,kept,compared: STR => "".join(filter(str.isalnum, STR))
        4.8 loop,kept,compared: STR => "".join(filter(str.isalpha, STR))
        4   dropped: LIST.remove(A) => LIST[:] = [item for item in LIST if item != A]
    """,
    "order": r"""
        3.3 returned: LIST => LIST[::-1] ; sorted(LIST)
        4   returned,kept: ITEMS => sorted(ITEMS) ; sorted(ITEMS, reverse=True)
        4.5 loop,owner,argument: ITEMS => sorted(ITEMS) ; sorted(ITEMS, reverse=True)
        4   loop,kept: SEQ => SEQ[::-1]
        4   returned: STR => STR[::-1]
        4   loop: DICT => sorted(DICT)
        4   loop: VIEW => reversed(VIEW)
        4.5 returned: ARR => ARR[::-1] ; np.sort(ARR)
        4.2 compared: SEQ => sorted(SEQ)
        4.4 returned: LIST => sorted(LIST, key=SEQ.index)
        4.4 returned: RECORDS => sorted(RECORDS, key=lambda item: item[1])
        4.4 returned: RECORDS => sorted(RECORDS, key=lambda item: -item[1])
        4.4 returned: TUPLE => tuple(sorted(TUPLE))
    """,
    "shared": r"""
        3   loop: LIST => list(LIST)
        2.5 crash,loop: DICT => list(DICT)
        2.5 crash,loop: VIEW => list(VIEW)
        2.5 crash,loop: SET => list(SET)
        3   kept: LIST => LIST.copy()
        3.3 kept: DICT => DICT.copy()
        3.3 kept: ARR => ARR.copy()
        4.3 argument,returned: LIST => LIST.copy()
        4.5 kept: LIST => [item.copy() for item in LIST]
        3   [[A] * B] * C => [[A] * B for _ in range(C)]
        3   [[]] * A => [[] for _ in range(A)]
        3.5 ARR += A => ARR = ARR + A
        3.5 ARR -= A => ARR = ARR - A
        3.5 ARR *= A => ARR = ARR * A
        3.5 ARR /= A => ARR = ARR / A
        4   LIST += A => LIST = LIST + A
        2.5 A = B = [] => A, B = [], []
    """,
    "type": r"""
        2   misuse: DIGITS => int(DIGITS) ; float(DIGITS)
        2   misuse: NUM => str(NUM)
        1.5 A == TYPE => type(A) == TYPE
        1.5 A != TYPE => type(A) != TYPE
        1.5 A is TYPE => type(A) is TYPE
        1.5 A is not TYPE => type(A) is not TYPE
        1.5 A == type(TYPE) => type(A) == TYPE
        1.5 A != type(TYPE) => type(A) != TYPE
        1.5 type(A) == STR => type(A).__name__ == STR
        1.5 type(A) != STR => type(A).__name__ != STR
        3.5 isinstance(A, TYPE) => type(A) is TYPE
        3.5 type(A) == TYPE => isinstance(A, TYPE)
        2.5 misuse: FLOAT => int(FLOAT)
        2.5 misuse: VIEW => list(VIEW)
        3   kept: VIEW => list(VIEW)
        3   misuse: TUPLE => list(TUPLE)
        3   misuse: LIST => tuple(LIST) ; np.array(LIST)
        3.3 misuse: STR => list(STR)
        3.3 misuse: SET => list(SET)
        1.7 input() => int(input()) ; float(input())
        1.7 input(A) => int(input(A)) ; float(input(A))
        3.8 kept,compared,returned,argument: DIGITS => int(DIGITS) ; float(DIGITS)
        4.6 DIGITS => int(DIGITS)
        3.8 compared,returned,kept,argument: NUM => str(NUM)
        3.5 returned,kept,shown,argument: FLOAT => int(FLOAT)
        4.3 returned,kept,shown: INT => float(INT)
        4   returned: ANY => bool(ANY) ; str(ANY)
        4.5 returned: LIST => iter(LIST)
        3.3 {A for B in C} => [A for B in C]
        3.3 {A for B in C if D} => [A for B in C if D]
        2   returned: VIEW => list(VIEW)
        2.5 returned: SET => list(SET) ; sorted(SET)
        3.3 returned: LIST => "".join(LIST) ; " ".join(LIST)
        3.8 returned,argument,compared: LIST => tuple(LIST)
        4.3 returned,argument,compared: LIST => set(LIST)
        4.3 argument,compared,kept,shown: LIST => "".join(LIST) ; " ".join(LIST) ; ", ".join(LIST)
        3.8 returned,argument,compared: TUPLE => list(TUPLE)
        4.3 returned: ITEMS => dict(ITEMS)
        3.5 returned: DICT => list(DICT) ; list(DICT.values()) ; list(DICT.items())
        4.3 returned: ARR => ARR.tolist() ; ARR.astype(int)
        4.3 kept: ARR => ARR.astype(float)
        4.5 returned: ANY => [ANY]
        2.5 misuse: A.join(B) => A.join(map(str, B))
        3   str(LIST) => "".join(LIST) ; " ".join(LIST)
        1.5 misuse: LIST += A => LIST += [A]
        1.5 misuse: TUPLE += A => TUPLE += (A,)
        2.3 LIST += A => LIST += [A]
        2.3 TUPLE += A => TUPLE += (A,)
        2   index,bound: FLOAT => int(FLOAT)
        1.8 misuse: LIST + A => LIST + [A]
        1.8 misuse: TUPLE + A => TUPLE + (A,)
        1.9 misuse: A + LIST => [A] + LIST
        1.9 misuse: A + TUPLE => (A,) + TUPLE
        3.8 LIST + A => LIST + [A]
        3.8 TUPLE + A => TUPLE + (A,)
        3   LIST = A => LIST.append(A)
        2.5 crash: LIST[A] = B => LIST.append(B)
        3   [A] => A
        3.3 (A,) => A
        3   () => []
        3.3 [] => {} ; "" ; () ; 0
        3.3 {} => [] ; set()
        3.5 [A, B] => (A, B)
        3.8 kept,argument: (A, B) => [A, B]
        3.3 set() => []
        3   A.write(B) => A.write(str(B))
        2.5 misuse: STR[A] = B => STR = STR[:A] + B + STR[A + 1:]
        2.5 misuse: TUPLE[A] = B => TUPLE = TUPLE[:A] + (B,) + TUPLE[A + 1:]
        3   misuse: LIST => [int(item) for item in LIST] ; [float(item) for item in LIST]
        4.2 kept,argument,returned: LIST => [int(item) for item in LIST]
        4.3 returned: RECORDS => [tuple(item) for item in RECORDS] ; [*map(list, RECORDS)]
        4.3 argument,kept: ANY => [ANY]
        3   misuse,argument,kept: ANY => [ANY]
    """,
}
