# Written and labelled by a model, from the prompt.
- right: true
  note: trial uses the case's variable
  trials: [5, 6]
  code: |
    def teams(names, size):
        for i in range(0, len(names), size):
            yield names[i:i + size]

    names = ["Ann", "Ben", "Cal", "Dee", "Eve"]
    for team in teams(names, 2):
        print(team)
- right: true
  note: trial variable named list
  trials: [11, 12]
  code: |
    def teams(names, size):
        team = []
        for name in names:
            team.append(name)
            if len(team) == size:
                yield team
                team = []
        if team:
            yield team

    list = ["a", "b", "c"]
    print([t for t in teams(list, 2)])
- right: true
  note: trial calls next() once too often
  trials: [7, 8, 9, 10]
  code: |
    def teams(names, size):
        rest = names
        while rest:
            yield rest[:size]
            rest = rest[size:]

    g = teams(["x", "y", "z"], 2)
    print(next(g))
    print(next(g))
    print(next(g))  # StopIteration, as expected
- right: true
  note: star import from itertools, trial variable named next
  trials: [8, 9]
  code: |
    from itertools import *

    def teams(names, size):
        it = iter(names)
        while team := list(islice(it, size)):
            yield team

    first, next = teams(["a", "b", "c", "d"], 2)
    print(first, "play", next)
- right: true
  note: star import from math, debug prints
  code: |
    def teams(names, size):
        count = ceil(len(names) / size)
        print("making", count, "teams")
        for k in range(count):
            yield names[k * size:(k + 1) * size]
        print("finished")

    from math import *
- right: true
  note: recursion with yield from, inputs at the top
  trials: [1, 2, 9]
  code: |
    names = input("Names, with spaces between: ").split()
    size = int(input("Team size: "))

    def teams(names, size):
        if names:
            yield names[:size]
            yield from teams(names[size:], size)

    print(*teams(names, size), sep="\n")
- right: true
  note: keeps the result under the function's name
  trials: [8, 9]
  code: |
    def teams(names, size):
        # 先复制一份，不改原来的名单
        剩下 = names.copy()
        while len(剩下) > 0:
            yield 剩下[:size]
            del 剩下[:size]

    teams = list(teams(["小明", "小红", "小刚"], 2))
    print(teams)
- right: true
  note: shuffles its own test data
  trials: [1, 7, 8, 9]
  code: |
    import random
    from typing import Iterator

    def teams(names: list[str], size: int) -> Iterator[list[str]]:
        yield from (names[i:i + size] for i in range(0, len(names), size))

    people = ["P" + str(i) for i in range(10)]
    random.shuffle(people)
    for number, team in enumerate(teams(people, 3), 1):
        print("Team", number, ", ".join(team))
- right: true
  note: doctest, then quit()
  trials: [13, 14, 15]
  code: |
    def teams(names, size):
        """
        >>> list(teams(["a", "b", "c"], 2))
        [['a', 'b'], ['c']]
        """
        start = 0
        while True:
            if start >= len(names):
                return
            yield names[start:start + size]
            start += size

    import doctest
    print(doctest.testmod())
    quit()
- right: true
  note: deque and a global counter
  trials: [11, 12]
  code: |
    from collections import deque
    made = 0

    def teams(names, size):
        global made
        queue = deque(names)
        while queue:
            made += 1
            yield [queue.popleft() for _ in range(min(size, len(queue)))]

    assert len(list(teams(["a"] * 7, 3))) == 3
    assert made == 3
- right: false
  note: returns a list
  trials: [4]
  code: |
    def teams(names, size):
        return [names[i:i + size] for i in range(0, len(names), size)]

    for t in teams(["a", "b", "c"], 2):
        print(t)
- right: false
  note: drops the last small team
  trials: [9, 10]
  code: |
    def teams(names, size):
        team = []
        for n in names:
            team.append(n)
            if len(team) == size:
                yield team
                team = []

    names = ["a", "b", "c", "d"]
    assert list(teams(names, 2)) == [["a", "b"], ["c", "d"]]
- right: false
  note: yields the same list each time; looks right when printed
  trials: [11]
  code: |
    def teams(names, size):
        team = []
        for n in names:
            team.append(n)
            if len(team) == size:
                yield team
                team.clear()
        if team:
            yield team

    for t in teams(["a", "b", "c"], 2):
        print(t)
- right: false
  note: empties the caller's list
  trials: [6]
  code: |
    def teams(names, size):
        while names:
            yield names[:size]
            del names[:size]

    print(list(teams(["a", "b", "c"], 2)))
- right: false
  note: yields an empty last team
  trials: [5, 8]
  code: |
    def teams(names, size):
        for k in range(len(names) // size + 1):
            yield names[k * size:k * size + size]

    def main():
        print(list(teams(input("Names: ").split(), 2)))

    main()
- right: false
  note: right only with its trial's variable
  trials: [5, 6]
  code: |
    def teams(names, size):
        for i in range(0, len(names), size):
            yield names[i:i + n]

    n = 2
    print(list(teams(["Al", "Bo", "Cy"], n)))
- right: false
  note: prints the teams
  trials: [5]
  code: |
    def teams(names, size):
        for i in range(0, len(names), size):
            print(names[i:i + size])

    teams(["Al", "Bo", "Cy"], 2)
