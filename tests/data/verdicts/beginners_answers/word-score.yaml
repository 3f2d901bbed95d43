# Written and labelled by a model, from the prompt.
- right: true
  note: table from a loop, printed
  trials: [6, 15]
  code: |
    POINTS = {}
    n = 1
    for c in "abcdefghijklmnopqrstuvwxyz":
        POINTS[c] = n
        n += 1
    print(POINTS)

    def word_score(word):
        score = 0
        for c in word.lower():
            if c in POINTS:
                score += POINTS[c]
        return score

    print(word_score("cab"))
- right: true
  note: trial variables named max and len
  trials: [7, 8, 12]
  code: |
    import string
    POINTS = dict(zip(string.ascii_lowercase, range(1, 27)))

    def word_score(word):
        return sum(POINTS.get(c, 0) for c in word.lower())

    max = 0
    for w in ["cat", "zoo", "apple"]:
        if word_score(w) > max:
            max = word_score(w)
            len = w.__len__()
    print(max, len)
- right: true
  note: table is filled below the function, between trials
  trials: [6, 9]
  code: |
    POINTS = {}

    def word_score(word):
        return sum([POINTS[c] for c in word.lower() if c in POINTS])

    print(word_score("a"))  # 0, no table yet
    for i in range(26):
        POINTS[chr(97 + i)] = i + 1
    print(word_score("a"))
- right: true
  note: input above, table filled by a call
  trials: [1, 16]
  code: |
    word = input("Word: ")
    POINTS = {}

    def fill():
        for code in range(ord("a"), ord("z") + 1):
            POINTS[chr(code)] = code - 96

    fill()

    def word_score(word):
        total = 0
        for letter in word:
            total += POINTS.get(letter.lower(), 0)
        return total

    print(word, "scores", word_score(word))
- right: true
  note: debug print inside the table's loop, input below
  trials: [15, 16, 17]
  code: |
    POINTS = dict()
    for i, letter in enumerate("abcdefghijklmnopqrstuvwxyz"):
        print(i, letter)
        POINTS.update({letter: i + 1})

    def word_score(word):
        s = 0
        for letter in word.lower():
            try:
                s += POINTS[letter]
            except KeyError:
                pass
        return s

    first = input("Player 1: ")
    second = input("Player 2: ")
    print(1 if word_score(first) > word_score(second) else 2, "wins")
- right: true
  note: alphabet is named str
  code: |
    str = "abcdefghijklmnopqrstuvwxyz"
    POINTS = {c: str.index(c) + 1 for c in str}

    def word_score(word):
        sum = 0
        for c in word.lower():
            if c in str:
                sum += POINTS[c]
        return sum
- right: true
  note: trial changes the table
  trials: [8, 9]
  code: |
    from string import *
    POINTS = {c: i for i, c in enumerate(ascii_lowercase, start=1)}

    def word_score(word):
        return sum(POINTS.get(c, 0) for c in word.lower())

    # does it really use the table?
    POINTS["a"] = 100
    print(word_score("a"))
- right: true
  note: while loop, cache, Chinese comments
  trials: [14]
  code: |
    POINTS = {}
    i = 0
    while i < 26:  # 二十六个字母
        POINTS[chr(ord("a") + i)] = i + 1
        i += 1

    缓存 = {}

    def word_score(word):
        if word not in 缓存:
            缓存[word] = sum(POINTS.get(c, 0) for c in word.lower())
        return 缓存[word]

    for w in ("cab", "Zebra", "cab"):
        print(w, word_score(w))
- right: true
  note: the table's length is counted in a variable named len
  trials: [10]
  code: |
    letters = "abcdefghijklmnopqrstuvwxyz"
    len = 26
    POINTS = {}
    for i in range(len):
        POINTS[letters[i]] = i + 1

    def word_score(word):
        return sum(POINTS[c] for c in word.lower() if c in letters)

    assert word_score("abc") == 6
- right: true
  note: endless trial loop
  trials: [11]
  code: |
    def make_table():
        return {chr(96 + n): n for n in range(1, 27)}

    POINTS = make_table()

    def word_score(word):
        if word == "":
            return 0
        return POINTS.get(word[0].lower(), 0) + word_score(word[1:])

    while True:
        print(word_score(input("word> ")))
- right: false
  note: table starts at 0
  trials: [8]
  code: |
    POINTS = {}
    for i, c in enumerate("abcdefghijklmnopqrstuvwxyz"):
        POINTS[c] = i

    def word_score(word):
        return sum(POINTS.get(c, 0) for c in word.lower())

    print(word_score("cab"))
- right: false
  note: table lacks z
  trials: [8]
  code: |
    POINTS = {}
    for n in range(1, 26):
        POINTS[chr(96 + n)] = n

    def word_score(word):
        return sum(POINTS.get(c, 0) for c in word.lower())

    assert word_score("cab") == 6
- right: false
  note: only the trial lowers capitals
  trials: [6, 7]
  code: |
    POINTS = {chr(96 + n): n for n in range(1, 27)}

    def word_score(word):
        return sum(POINTS.get(c, 0) for c in word)

    word = input("Word? ").lower()
    print(word_score(word))
- right: false
  note: a space raises KeyError
  trials: [10]
  code: |
    import string
    POINTS = {c: i + 1 for i, c in enumerate(string.ascii_lowercase)}

    def word_score(word):
        total = 0
        for c in word.lower():
            total += POINTS[c]
        return total

    try:
        print(word_score("a b"))
    except KeyError:
        print("no spaces please")
- right: false
  note: table is local to the function
  trials: [7]
  code: |
    def word_score(word):
        POINTS = {}
        for n in range(26):
            POINTS[chr(97 + n)] = n + 1
        return sum(POINTS.get(c, 0) for c in word.lower())

    print(word_score("Zebra"))
- right: false
  note: counts a repeated letter once
  trials: [10]
  code: |
    POINTS = {chr(96 + n): n for n in range(1, 27)}

    def word_score(word):
        score = 0
        for letter in POINTS:
            if letter in word.lower():
                score += POINTS[letter]
        return score

    print(word_score("cab"), word_score("Zebra"))
- right: false
  note: scores the trial's word
  trials: [2, 7]
  code: |
    POINTS = {c: ord(c) - 96 for c in "abcdefghijklmnopqrstuvwxyz"}
    w = "cab"

    def word_score(word):
        return sum(POINTS.get(c, 0) for c in w.lower())

    print(word_score(w))
