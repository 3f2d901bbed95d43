"""Rewrites of tests, loops, special cases and what becomes of a result."""

from chalkcell_grader.locating.location import FaultKind

FLOW_REWRITES: dict[FaultKind, str] = {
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
        3   A == False => not A ; A is False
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
        3.8 STR.isdigit() => any(map(str.isdigit, STR))
        3.8 STR.isupper() => any(map(str.isupper, STR))
        3.8 STR.islower() => any(map(str.islower, STR)) ; STR == STR.lower()
        3.8 STR.isalpha() => any(map(str.isalpha, STR))
        3.8 SEQ in A => any(item in A for item in SEQ) ; all(item in A for item in SEQ)
        3.8 SEQ not in A => all(item not in A for item in SEQ) ; any(item not in A for item in SEQ)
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
        3.3 loop: ARR => ARR.T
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
        4.2 STR == CONST => STR in (CONST, WORD)
        4.2 STR != CONST => STR not in (CONST, WORD)
        4.4 A in LIST => A in [*LIST, WORD]
        3.4 crash: SEQ[0] => SEQ[0] if SEQ else None ; SEQ[0] if SEQ else 0
        3.5 DICT[A] = [] => DICT.setdefault(A, [])
        3.5 DICT[A] = 0 => DICT.setdefault(A, 0)
        4.4 returned,kept: ARR => np.maximum(ARR, 0) ; np.minimum(ARR, LIMIT)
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
        3.9 return A => ANY += A ; LIST.append(A) ; LIST.extend(A)
        2   kept,returned,argument: A.remove(B) => A[:A.index(B)] + A[A.index(B) + 1:]
        3.3 del A[B] => return A.pop(B)
    """,
}
