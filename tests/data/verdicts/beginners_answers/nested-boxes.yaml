# Written and labelled by a model, from the prompt.
- right: true
  note: trial uses the cases' variable
  trials: [10, 11]
  code: |
    def weight(box):
        total = 0
        for item in box:
            if isinstance(item, list):
                total += weight(item)
            else:
                total += item
        return total

    box = [1, [2, [3]]]
    print(weight(box))
- right: true
  note: trial variable named list, which the function needs
  trials: [6, 7, 8]
  code: |
    def weight(box):
        if type(box) != list:
            return box
        return sum(weight(x) for x in box)

    print(weight([[1], 2]))
    list = [5, 6]
    print(len(list))
- right: true
  note: head and tail, raises the recursion limit
  trials: [11, 12]
  code: |
    import sys
    sys.setrecursionlimit(100000)

    def weight(box):
        if box == []:
            return 0
        if isinstance(box[0], int):
            return box[0] + weight(box[1:])
        return weight(box[0]) + weight(box[1:])

    assert weight([]) == 0
    assert weight([[[]], 4]) == 4
- right: true
  note: debug prints with a depth
  trials: [8]
  code: |
    def weight(box, depth=0):
        print("  " * depth + "opening a box of", len(box))
        sum = 0
        for thing in box:
            sum += thing if type(thing) is int else weight(thing, depth + 1)
        return sum

    weight([1, [2]])
- right: true
  note: global call counter, trial variable named range
  trials: [11, 12]
  code: |
    calls = 0

    def weight(box):
        global calls
        calls += 1
        try:
            return sum(map(weight, box))
        except TypeError:
            return box

    range = weight([9, [1]]) - weight([1])
    print(range, calls)
- right: true
  note: eval of input, Chinese names
  trials: [13, 14]
  code: |
    def 展开(箱子):
        for 东西 in 箱子:
            if isinstance(东西, list):
                yield from 展开(东西)
            else:
                yield 东西

    def weight(box):
        if all(isinstance(x, int) for x in box):
            return sum(box)
        return weight([*展开(box)])

    box = eval(input("请输入列表："))
    print(weight(box))
- right: true
  note: tries a box so deep that it overflows
  trials: [4, 5, 7]
  code: |
    def weight(box):
        return sum([weight(b) if isinstance(b, list) else b for b in box])

    deep = []
    for i in range(5000):
        deep = [deep]
    try:
        print(weight(deep))
    except RecursionError:
        print("too deep for Python")
- right: true
  note: table of tests
  trials: [6, 7]
  code: |
    def weight(box):
        loose = [x for x in box if not isinstance(x, list)]
        inner = [x for x in box if isinstance(x, list)]
        return sum(loose) + sum(weight(x) for x in inner)

    tests = [([], 0), ([1, 2], 3), ([[1], [[2]]], 3)]
    for input, expected in tests:
        print("PASS" if weight(input) == expected else "FAIL", input)
- right: true
  note: match statement, trial variable named sum
  trials: [10, 11]
  code: |
    def weight(box):
        match box:
            case []:
                return 0
            case [first, *rest]:
                return weight(first) + weight(rest)
            case _:
                return box

    sum = weight([3, [4]])
    print("sum =", sum)
- right: true
  note: times itself
  trials: [1, 8, 9, 10]
  code: |
    import time

    def weight(box, acc=0):
        for item in box:
            acc = weight(item, acc) if isinstance(item, list) else acc + item
        return acc

    start = time.time()
    weight = weight([[i] for i in range(1000)])
    print(weight, "kg in", time.time() - start, "s")
- right: false
  note: global total is never reset
  trials: [12, 13]
  code: |
    total = 0

    def weight(box):
        global total
        for item in box:
            if isinstance(item, list):
                weight(item)
            else:
                total += item
        return total

    print(weight([1, [2, 3]]))
    total = 0
- right: false
  note: mutable default keeps earlier weights
  code: |
    def weight(box, found=[]):
        for item in box:
            if type(item) == list:
                weight(item)
            else:
                found.append(item)
        return sum(found)
- right: false
  note: opens only one level
  trials: [7]
  code: |
    def weight(box):
        total = 0
        for item in box:
            total += sum(item) if isinstance(item, list) else item
        return total

    assert weight([1, [2, 3]]) == 6
- right: false
  note: recurs on the same box
  trials: [10]
  code: |
    def weight(box):
        total = 0
        for item in box:
            if isinstance(item, list):
                total += weight(box)
            else:
                total += item
        return total

    print(weight([1, 2, 3]))
- right: false
  note: returns at the first inner box
  trials: [9, 10]
  code: |
    def weight(box):
        total = 0
        for item in box:
            if isinstance(item, list):
                return total + weight(item)
            total += item
        return total

    box = [1, [2, 3]]
    print(weight(box))
- right: false
  note: cache is keyed by the box's length
  code: |
    cache = {}

    def weight(box):
        if isinstance(box, int):
            return box
        if len(box) not in cache:
            cache[len(box)] = sum(weight(x) for x in box)
        return cache[len(box)]
- right: false
  note: counts the weights
  trials: [6]
  code: |
    def weight(box):
        if not isinstance(box, list):
            return 1
        return sum(weight(x) for x in box)

    if __name__ == "__main__":
        print(weight([1, [1, 1]]))  # 3
