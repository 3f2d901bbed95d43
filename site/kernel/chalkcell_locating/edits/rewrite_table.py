r"""Rewrites of an expression or a statement, by the kind of fault that they mend.

A rule is `COST ROLES: PATTERN => RESULT ; RESULT`. A cost of 1 is for code that is hardly ever
right, 3 for a common slip, and 6 for a long shot. The roles may be left out. They are those of
`row_syntax`, such as `test` or `returned`. Two more ask that the row has raised an error: any
for `crash`, and one about a value's type or shape for `misuse`.

Capitals are placeholders. `A` to `D` match anything, and `NAME` and `CONST` what they say. `NUM`,
`STR`, `LIST` and the like match an expression whose value was seen to be one. In a result, one that
the pattern lacks stands for each variable of that sort, `ERROR` for an expected exception, and
`LIMIT` for a number that the program names.
`\n` begins another row, and a space after it indents that row.
"""

from chalkcell_grader.locating.location import FaultKind

TABLE: dict[FaultKind, str] = {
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
        3   A.write(B) => A.write(B + "\x0a") ; A.write(str(B))
        1.5 misuse: np.array(A, B) => np.array([A, B])
        1.5 misuse: np.zeros(A, B) => np.zeros((A, B))
    """,
    "brackets": r"""
        1   misuse: FUNC[A] => FUNC(A)
        1   misuse: FUNC[A, B] => FUNC(A, B)
        1   misuse: SEQ(A) => SEQ[A]
        1   misuse: DICT(A) => DICT[A]
        1.5 misuse: NUM(A) => NUM * A
        3   A + B / C + D => (A + B) / (C + D)
        3   A or B and C => (A or B) and C
        3   A and B or C => A and (B or C)
        3.5 not A and B => not (A and B)
        3.5 not A or B => not (A or B)
        2   misuse: A(B - C) => A(B) - C
        2   misuse: A(B + C) => A(B) + C
        2   misuse: A(B / C) => A(B) / C
        4   A(B * C) => A(B) * C
        2   len(A == B) => len(A) == B
        2   len(A > B) => len(A) > B
        4   A(B) / C => A(B / C)
        4   A(B) * C => A(B * C)
        4   A(B) ** C => A(B ** C)
        4   A(B) - C => A(B - C)
        4   A(B) + C => A(B + C)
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
        1.5 compared,kept,returned,test,loop,argument,shown,owner: FUNC => FUNC()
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
        3.5 A.isalpha() => A != " "
        4   STR1 == STR2 => STR1.startswith(STR2) ; STR1.endswith(STR2)
        3.5 STR1 in STR2 => STR2.startswith(STR1) ; STR2.endswith(STR1) ; STR1 in STR2.split()
        4   len(LIST) => len(LIST[0])
        3.5 len(ARR) => ARR.sum() ; ARR.size ; ARR.shape[1]
        3.5 ARR.size => len(ARR) ; ARR.shape[1] ; ARR.sum()
        2.5 sum(ARR) => ARR.sum() ; ARR.sum(axis=1)
        2.5 max(ARR) => ARR.max() ; ARR.max(axis=1)
        2.5 min(ARR) => ARR.min() ; ARR.min(axis=1)
        2   crash: max(NUMS1, NUMS2) => np.maximum(NUMS1, NUMS2)
        2   crash: min(NUMS1, NUMS2) => np.minimum(NUMS1, NUMS2)
        2   crash: round(ARR, A) => np.round(ARR, A)
        2.5 crash,test: ARR => ARR.any() ; ARR.all()
        3   np.where(A) => np.where(A)[0] ; A
        3   ARR1 * ARR2 => ARR1 @ ARR2
        3.5 list(set(A)) => list(dict.fromkeys(A)) ; sorted(set(A))
        3.5 set(A) => dict.fromkeys(A)
    """,
    "comparison": r"""
        1   dropped: A == B => A = B
        2   A == True => A
        2.5 BOOL == "True" => BOOL
        3   A == [] => len(A) == 0
        3   A == () => len(A) == 0
        3   A != [] => len(A) != 0
        3   A != () => len(A) != 0
        3   A == None => not A
        3   A is None => not A
        3   A == False => not A
        3.5 A == CONST => not A ; A is None
        2   SEQ == 0 => len(SEQ) == 0
        3   test: not A => A is None
        3.5 test: NUM => NUM is not None ; NUM > 0
        3   A == ITEMS => A in ITEMS
        3   A != ITEMS => A not in ITEMS
        3.5 STR1 == STR2 => STR1 in STR2
        3.5 STR1 != STR2 => STR1 not in STR2
        3.5 A in B => A == B ; B in A
        3.5 A not in B => A != B ; B not in A
        3   A in DICT => A in DICT.values()
        3.5 FLOAT == A => abs(FLOAT - A) < 1e-9
        2.5 type(A) == CONST => isinstance(A, int) ; isinstance(A, str)
    """,
    "condition": r"""
        3   not A => A
        3.5 test: ANY => not ANY
        4   returned,kept: BOOL => not BOOL
        2   crash: A and B => B and A
        2   crash: A or B => B or A
        1.5 misuse: ARR1 and A => ARR1 & A
        1.5 misuse: ARR1 or A => ARR1 | A
        1.5 misuse: not ARR => ~ARR ; len(ARR) == 0
        2   misuse: A < ARR < B => (A < ARR) & (ARR < B)
        2   misuse: A <= ARR <= B => (A <= ARR) & (ARR <= B)
        3.5 A if B else C => C if B else A ; A ; C
        4   [A for B in C if D] => [A for B in C]
        3.5 if A: => while A:
        3.5 while A: => if A:
        4.5 index,kept: ARR => ~ARR
        4.5 argument,kept,owner: ARR => ARR > 0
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
        5.8 returned,kept,argument: INT => INT % 7 ; INT % 12 ; INT % 24 ; INT % 26 ; INT % 60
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
    """,
    "index": r"""
        2.3 range(A, B) => range(A, B + 1) ; range(A, B - 1)
        2.8 range(A, B) => range(A + 1, B) ; range(B)
        3.5 range(A, B) => range(A - 1, B) ; range(A + 1, B + 1)
        4.5 range(A, B) => range(A, B, -1) ; range(A, B, 2) ; range(B, A, -1) ; range(INT + 1, B)
        2.3 range(A) => range(A + 1) ; range(A - 1) ; range(1, A) ; range(1, A + 1)
        4   range(A) => range(A - 1, -1, -1) ; range(INT + 1, A) ; range(INT, A)
        4.5 range(A) => range(0, A, 2) ; range(0, A, INT) ; range(2, A) ; range(A - INT + 1)
        2.5 range(A, B, C) => range(A, B + 1, C) ; range(A, B - 1, C) ; range(A - 1, B, C)
        3.5 range(A, B, C) => range(A + 1, B, C) ; range(A - 1, B - 1, C) ; range(A, B)
        2.8 index,bound: INT => INT + 1 ; INT - 1
        3.3 returned,compared: INT => INT + 1 ; INT - 1
        3.8 kept,argument,shown: INT => INT + 1 ; INT - 1
        4.5 INT => INT + 1 ; INT - 1
        4.5 index,bound: INT => -INT ; -INT - 1
        2.8 index,bound,argument,returned,compared: A + 1 => A ; A - 1
        2.8 index,bound,argument,returned,compared: A - 1 => A ; A + 1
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
    """,
    "loop": r"""
        1.5 misuse,loop: INT => range(INT)
        1.5 misuse: range(SEQ) => range(len(SEQ)) ; SEQ
        2   misuse: range(A, SEQ) => range(A, len(SEQ))
        2.5 loop: len(A) => A
        2.5 loop: DICT => DICT.items() ; DICT.values()
        3   loop: SEQ => range(len(SEQ))
        3   loop: range(len(A)) => A
        3   misuse,loop: SEQ => enumerate(SEQ)
        2.5 loop: (A, B) => range(A, B) ; zip(A, B)
        2.5 loop: A and B => zip(A, B)
        3   loop: STR => STR.split()
        4   loop: STR => STR.splitlines() ; STR.split(",")
        3   break => continue
        3   continue => break
        3.5 pass => continue ; break
        4   return A => continue ; break
        4   return => continue ; break
    """,
    "missing-case": r"""
        2.8 A / B => A / B if B else 0.0
        4   A / B => A / B if B else None
        3   A / ARR => np.where(ARR != 0, A / ARR, 0.0)
        4   returned,kept: ARR => np.nan_to_num(ARR)
        4   returned,kept: FLOAT => np.nan_to_num(FLOAT)
        2   crash: DICT[A] += B => DICT[A] = DICT.get(A, 0) + B
        2   crash: DICT[A] -= B => DICT[A] = DICT.get(A, 0) - B
        2   crash: DICT[A].append(B) => DICT.setdefault(A, []).append(B)
        2.5 crash: DICT[A] => DICT.get(A, 0) ; DICT.get(A)
        3   DICT[A] = NUM => DICT[A] = DICT.get(A, 0) + NUM
        3.5 DICT[A] = [B] => DICT.setdefault(A, []).append(B)
        4   DICT[A] = B => DICT.setdefault(A, []).append(B) ; DICT.setdefault(A, B)
        4   DICT[A] = NUM => DICT[A] = max(DICT.get(A, NUM), NUM)
        4   DICT[A] = NUM => DICT[A] = min(DICT.get(A, NUM), NUM)
        3   crash: SEQ.index(A) => SEQ.index(A) if A in SEQ else -1
        3   crash: del DICT[A] => DICT.pop(A, None)
    """,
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
    """,
    "return": r"""
        3.8 dropped: print(A) => return A
        4.5 dropped: print(A, B) => return A, B ; return B
        4   return A => print(A)
        1   A = A.append(B) => A.append(B)
        1   A = A.extend(B) => A.extend(B)
        1   A = A.remove(B) => A.remove(B)
        1   A = A.insert(B, C) => A.insert(B, C)
        1   A = A.add(B) => A.add(B)
        1   A = A.update(B) => A.update(B)
        2.5 A = A.pop(B) => A.pop(B)
        2.5 A = A.pop() => A.pop()
        1.5 kept,returned,argument: A.append(B) => A + [B]
        1.5 kept,returned,argument: A.extend(B) => A + B
        1.5 kept,returned,argument,loop,compared,owner: A.reverse() => A[::-1]
        1.5 A = B.remove(C) => B.remove(C)\nA = B
        1.5 return A.remove(B) => A.remove(B)\nreturn A
        1.5 return A.insert(B, C) => A.insert(B, C)\nreturn A
        1.5 return print(A) => return A
        1   dropped: A + B => A += B ; return A + B
        1   dropped: A - B => A -= B ; return A - B
        1   dropped: A * B => A *= B ; return A * B
        1   dropped: A / B => A /= B ; return A / B
        1   dropped: A // B => A //= B ; return A // B
        2.5 return NAME(CONST) => raise NAME(CONST)
        3   return CONST => raise ERROR()
        2.5 return NAME => raise ERROR()
        3   dropped: print(A) => raise ERROR(A)
        2.5 raise A => raise ERROR()
        3.5 raise A => return None ; return False
        3   return => return ANY
        4   break => return ANY
        4   return A, B => return A ; return B
        4.5 return A => return A, ANY ; return ANY, A
        4.5 A = B => return B
        4.5 dropped: print(A) => yield A
        3.8 return A + B => A += B\nreturn A ; A += B
        3.8 return A - B => A -= B\nreturn A
        4.5 return NUM => NUM1 = NUM\nreturn NUM1
        4.5 return A => ANY += A ; LIST.append(A)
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
        2   misuse: STR => int(STR) ; float(STR)
        2   misuse: NUM => str(NUM)
        2.5 misuse: FLOAT => int(FLOAT)
        2.5 misuse: VIEW => list(VIEW)
        3   misuse: TUPLE => list(TUPLE)
        3   misuse: LIST => tuple(LIST) ; np.array(LIST)
        3.3 misuse: STR => list(STR)
        3.3 misuse: SET => list(SET)
        2.3 input() => int(input()) ; float(input())
        2.3 input(A) => int(input(A)) ; float(input(A))
        3.8 kept,compared,returned,argument: STR => int(STR) ; float(STR)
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
        4.3 returned,argument,compared: LIST => tuple(LIST) ; set(LIST)
        4.3 argument,compared,kept,shown: LIST => "".join(LIST) ; " ".join(LIST) ; ", ".join(LIST)
        4.3 returned,argument,compared: TUPLE => list(TUPLE)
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
        4.3 returned: ANY => None
    """,
}
