"""Rewrites of what is worked out: arithmetic, positions and fixed values."""

from chalkcell_grader.locating.location import FaultKind

FORMULA_REWRITES: dict[FaultKind, str] = {
    "counting": r"""
        3.3 returned,compared: INT => INT + 1 ; INT - 1
        3.8 kept,argument,shown: INT => INT + 1 ; INT - 1
        4.5 INT => INT + 1 ; INT - 1
        3.6 INT % A => (INT + 1) % A ; (INT - 1) % A
        2.6 INT + 1 => INT
        2.6 INT - 1 => INT
        2.9 INT + 1 => INT - 1
        2.9 INT - 1 => INT + 1
    """,
    "expression": r"""
        3.5 A + B => A ; B
        3.5 A - B => A
        4   A - B => B
        3.5 A * B => A ; B
        3.5 A / B => A
        4   A // B => A
        4   A % B => A
        4   A ** B => A
        3.5 -A => A
        3.5 A - B => abs(A - B)
        3   compared: TUPLE => TUPLE[0] ; TUPLE[1]
        4   compared: TUPLE => TUPLE[2]
        3.5 compared: SEQ => len(SEQ)
        4   kept,returned,argument,key: TUPLE => TUPLE[0] ; TUPLE[1] ; TUPLE[2] ; TUPLE[::-1]
        4.5 kept,returned,argument,compared: LIST => LIST[0] ; LIST[-1] ; LIST[1] ; LIST[INT]
        2.5 misuse,compared,argument: ITEMS => len(ITEMS)
        3.3 misuse: ITEMS => len(ITEMS)
        3   misuse: SEQ => len(SEQ) ; SEQ[0] ; SEQ[1] ; SEQ[INT]
        3   misuse: DICT => DICT[STR] ; len(DICT)
        3.5 misuse: ITEMS => sum(ITEMS)
        2.5 misuse: SEQ[ITEMS] => ITEMS
        2.5 misuse: SEQ[STR] => STR
        3.5 A[B] => A
        4   A[B] => B
        3.5 compared,kept,returned,argument: INT => SEQ[INT]
        5   INT => SEQ[INT]
        4   compared,kept,returned,argument: STR => DICT[STR]
        4   argument: DICT => DICT[STR] ; DICT.values()
        4.5 compared,kept,returned,argument: ANY => SEQ.index(ANY)
        4.5 returned: ITEMS => len(ITEMS) ; sum(ITEMS) ; max(ITEMS) ; min(ITEMS)
        4.5 returned: DICT => len(DICT)
        4   returned,kept,compared,key,shown: NUMS => abs(NUMS)
        3.5 key: NUM => -NUM
        5.5 NUMS => abs(NUMS) ; -NUMS
        4   returned,kept,shown,argument: NUMS => NUMS * 100 ; NUMS / 100
        5.5 NUMS => NUMS * 100 ; NUMS / 100 ; NUMS * 2 ; NUMS / 2 ; NUMS ** 2 ; NUMS ** 0.5
        4.5 returned,kept: NUM => max(NUM, 0) ; min(NUM, NUM1) ; max(NUM, NUM1)
        4.5 returned,kept: NUMS => NUMS / len(SEQ) ; NUMS / NUMS1 ; NUMS * NUMS1
        4.5 returned,kept,compared: NUMS => NUMS + NUMS1 ; NUMS - NUMS1
        4.8 argument: NUM => NUM + NUM1 ; NUM - NUM1
        5   compared: NUMS => NUMS / NUMS1 ; NUMS / len(SEQ) ; NUMS * NUMS1
        5.5 returned,kept,compared: NUMS => NUMS1 - NUMS ; NUMS % NUM1 ; NUMS // NUM1
        6   NUMS => NUMS + NUMS1 ; NUMS - NUMS1 ; NUMS * NUMS1 ; NUMS / NUMS1
        5.5 index: INT => INT % len(SEQ)
        5.5 INT => min(INT, 1)
        4.6 returned,kept: NUM => min(NUM, LIMIT) ; max(NUM, LIMIT)
        4.2 NAME * NUM => (NAME - LIMIT) * NUM
        4.2 NUM * NAME => NUM * (NAME - LIMIT)
        5.2 returned,kept: NUM => NUM + LIMIT ; NUM - LIMIT ; NUM % LIMIT
        5.2 returned,kept: NUM => NUM * LIMIT ; NUM / LIMIT
        5.8 returned,kept,argument,shown: INT => INT % 7 ; INT % 12 ; INT % 24 ; INT % 60
        5.5 kept,returned,compared: INT => INT % 10 ; INT // 10 ; INT % 2
        5   kept,returned: STR => STR + STR1 ; STR1 + STR ; STR + str(INT)
        5   kept,returned: LIST => LIST + LIST1 ; LIST + [ANY]
        3.5 A = B => A += B
        3.8 A = NUM => A *= NUM
        4.5 A = NUMS => A -= NUMS ; A *= NUMS
        4.5 A = NUM => A = max(A, NUM) ; A = min(A, NUM)
        1.5 A = +B => A += B
        2   A = -B => A -= B
        3.5 A += B => A = B
        4   A -= B => A = B
        4   A *= B => A = B
        3.5 A += SEQ => A = SEQ + A
        3.5 A += 1 => A += NUM
        4   A += 1 => A = INT
        3.5 A -= 1 => A -= NUM
        3.6 A += NUM => A += 1
        4   A -= NUM => A -= 1
        4   A + NAME => A + 1
        4.5 A + NUM => A * (1 + NUM) ; A * (1 + NUM / 100)
        4.5 A - NUM => A * (1 - NUM) ; A * (1 - NUM / 100)
        4.5 A * NUM => A * (1 + NUM) ; A * (1 - NUM)
        2.5 A += A + B => A += B
        4   returned,kept: ARR => ARR.T ; ARR.sum() ; ARR.mean() ; ARR.flatten() ; ARR[0]
        3.5 misuse: ARR => ARR[:, None] ; ARR.T
        4.5 ARR => ARR[:, None] ; ARR[ARR1]
        3.5 ARR[A] => ARR[:, A]
        3.5 ARR[:, A] => ARR[A]
        3.5 ARR[A, B] => ARR[B, A]
        3.5 ARR[A, :] => ARR[:, A]
        3.8 owner,compared: RECORDS => [item[0] for item in RECORDS] ; [item[1] for item in RECORDS]
        3.9 RECORDS[CONST] => RECORDS[INT][CONST]
        4   A in RECORDS => (A, ANY) in RECORDS ; (ANY, A) in RECORDS
        4   A not in RECORDS => (A, ANY) not in RECORDS ; (ANY, A) not in RECORDS
        4.4 argument,loop: RECORDS => [item[0] for item in RECORDS] ; [item[1] for item in RECORDS]
        4.6 returned: LIST => LIST + LIST1[INT:]
        4.6 returned: LIST => LIST + LIST1 + LIST2
        4.3 returned: DICT => {key: len(it) for key, it in DICT.items()}
        4.3 returned: DICT => {key: sum(it) for key, it in DICT.items()}
        4.6 returned: DICT => {key: sum(it) / len(it) for key, it in DICT.items()}
        4.6 returned: DICT => {key: it / DICT1[key] for key, it in DICT.items()}
        4.6 LIST.append(A) => LIST.append((A, ANY)) ; LIST.append((ANY, A))
        4.3 owner,kept,argument,compared: STR => STR[0] ; STR[-1]
        4.3 STR.join(A) => "".join(item + STR for item in A)
        4.2 A / NUM => A / len(SEQ)
        4.6 returned: NUM => NUM - SEQ[INT] ; NUM + SEQ[INT] ; len(SEQ) - NUM
        4.2 kept,argument: STR => " " + STR ; STR + " "
        4.8 kept,argument: STR => STR + ", " ; STR + "\x0a"
        4.6 compared,kept: INT => INT + len(SEQ) ; INT - len(SEQ)
    """,
    "index": r"""
        2.3 range(A, B) => range(A, B + 1) ; range(A, B - 1)
        2.8 range(A, B) => range(A + 1, B) ; range(B)
        3.5 range(A, B) => range(A - 1, B) ; range(A + 1, B + 1)
        4.5 range(A, B) => range(A, B, -1) ; range(A, B, 2) ; range(B, A, -1) ; range(INT, B)
        3.4 range(A, B) => range(INT + 1, B)
        4.4 range(A, B) => range(A, A + B)
        2.3 range(A) => range(A + 1) ; range(A - 1) ; range(1, A) ; range(1, A + 1)
        4   range(A) => range(A - 1, -1, -1) ; range(INT + 1, A) ; range(INT, A)
        4.5 range(A) => range(0, A, 2) ; range(0, A, INT) ; range(2, A) ; range(A - INT + 1)
        2.5 range(A, B, C) => range(A, B + 1, C) ; range(A, B - 1, C) ; range(A - 1, B, C)
        3.5 range(A, B, C) => range(A + 1, B, C) ; range(A - 1, B - 1, C) ; range(A, B)
        2.8 index,bound: INT => INT + 1 ; INT - 1
        4.5 index,bound: INT => -INT ; -INT - 1
        2.5 index,bound: A + 1 => A ; A - 1
        2.5 index,bound: A - 1 => A ; A + 1
        3.5 A[B:] => A[:B] ; A ; A[-B:]
        3.5 A[:B] => A[B:] ; A ; A[-B:]
        3.5 A[B:C] => A[B:] ; A[:C] ; A ; A[B:B + C]
        3.5 A[::B] => A
        4   SEQ[A] => SEQ[:A] ; SEQ[A:]
        4.5 A[B:] => A[B]
        4.5 A[:B] => A[B]
        3.9 loop: SEQ => SEQ[1:] ; SEQ[:-1]
        3.5 loop: VIEW => list(VIEW)[1:]
        4   returned: SEQ => SEQ[:INT]
        4.5 returned,kept,argument: SEQ => SEQ[1:] ; SEQ[:-1]
        4.5 compared,owner: SEQ => SEQ[:INT] ; SEQ[INT + 1:]
        4   index: INT => 0 ; -1
        3.6 crash,index: INT => INT % len(SEQ)
        3.6 bound: A - B => max(A - B, 0)
        3.6 crash: range(A) => range(min(A, len(SEQ)))
        4   range(A) => range(min(A, len(SEQ))) ; range(min(A, INT))
        3.8 range(A - B, C) => range(max(A - B, 0), C)
        4.2 range(A, B) => range(A, min(B, len(SEQ)))
        4   compared,owner: SEQ[A + 1:] => SEQ[:A]
        4   compared,owner: SEQ[:A] => SEQ[A + 1:]
        4.4 SEQ.index(A) => len(SEQ) - 1 - SEQ[::-1].index(A)
        4.5 argument: SEQ => SEQ[:INT + 1] ; SEQ[:INT] ; SEQ[INT:]
    """,
    "operator": r"""
        3.3 A - B => B - A
        3.3 A / B => B / A
        4   A // B => B // A
        4   A % B => B % A
        4   A ** B => B ** A
        3.3 SEQ + A => A + SEQ
        1.5 A ^ B => A ** B
        2   kept,returned,argument,loop: SEQ and A => SEQ + A
        3   kept,returned,argument: NUM and A => NUM + A
        3.6 SET - A => SET ^ A ; SET & A
        2.5 SET and A => SET & A ; SET | A
        2.5 SET or A => SET | A
        2   misuse: SET + A => SET | A
        2.5 misuse: LIST - A => [item for item in LIST if item not in A]
    """,
    "rounding": r"""
        3.3 returned: FLOAT => round(FLOAT, 2) ; round(FLOAT, 1) ; round(FLOAT)
        4   kept,shown,argument: FLOAT => round(FLOAT, 2) ; round(FLOAT, 1) ; round(FLOAT)
        4.8 FLOAT => round(FLOAT, 2) ; round(FLOAT, 1) ; round(FLOAT, 3)
        4   returned,kept: ARR => ARR.round(1) ; ARR.round(2) ; ARR.round(3)
        2.8 round(A) => round(A, 1) ; round(A, 2) ; A ; int(A)
        2.8 round(A, B) => A ; round(A)
        3.3 int(FLOAT) => round(FLOAT) ; round(FLOAT, 1) ; round(FLOAT, 2)
        3.8 int(FLOAT) => -int(-FLOAT // 1)
        3.8 round(A) => -int(-A // 1)
        3.8 A // B => -(-A // B)
        3.5 A // B + 1 => -(-A // B)
        4.5 A / B => -(-A // B)
        3   str(NUM) => format(NUM, ".2f") ; format(NUM, ".1f")
        3.5 round(A, B) => format(A, f".{B}f")
        4   argument: NUM => format(NUM, ".2f") ; format(NUM, ".1f")
        4.5 str(INT) => str(INT).zfill(2)
        4   returned: DICT => {key: round(it, 1) for key, it in DICT.items()}
        4   returned: DICT => {key: round(it, 2) for key, it in DICT.items()}
        4.4 returned: LIST => [round(item, 1) for item in LIST] ; [round(item, 2) for item in LIST]
    """,
    "text": r"""
        3   A.write(B) => A.write(B + "\x0a")
    """,
    "value": r"""
        4   kept: SEQ[0] => 0 ; None ; float("inf") ; float("-inf")
        4   kept: [] => LIST[:1] ; LIST.copy()
        4   kept: LIST => []
        3.9 returned: NUM => 0 ; 1
        4.3 kept: NUM => 0 ; 1
        4.6 kept,returned: NUM => LIMIT
        4.5 kept: STR => ""
        4   returned: NUM => len(SEQ)
        4   len(A) => NUM
        4.5 compared,argument: INT => len(SEQ)
        5.2 INT => len(SEQ)
        4.3 returned: ANY => None
        3.1 kept: [A] => []
        3.4 np.zeros(A) => np.zeros(ARR.shape) ; np.zeros(ARR.shape[1])
    """,
}
