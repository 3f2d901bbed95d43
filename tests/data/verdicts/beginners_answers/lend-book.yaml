# Written and labelled by a model, from the prompt.
- right: true
  note: trials lend every book
  trials: [7, 8, 9, 10]
  code: |
    def lend(title):
        if title in shelf and shelf[title] > 0:
            shelf[title] -= 1
            return True
        return False

    print(lend("Emma"))
    print(lend("Dracula"))
    print(lend("Ulysses"))
    print(shelf)
- right: true
  note: asserts that use up a copy
  trials: [10, 11, 12]
  code: |
    def lend(title):
        global shelf
        if title not in shelf:
            return False
        if shelf[title] == 0:
            return False
        shelf[title] = shelf[title] - 1
        return True

    assert lend("Dracula") == True
    assert lend("Dracula") == False
    assert shelf["Dracula"] == 0
- right: true
  note: own shelf at the bottom
  trials: [7, 8]
  code: |
    def lend(title):
        n = shelf.get(title, 0)
        if n:
            shelf[title] = n - 1
        return n > 0

    shelf = {"A": 1, "B": 0}
    print(lend("A"), lend("B"), lend("C"))
- right: true
  note: trial's result is assigned
  trials: [12, 13]
  code: |
    def lend(title):
        try:
            if shelf[title] >= 1:
                shelf[title] -= 1
                return True
            else:
                return False
        except KeyError:
            print("We don't have", title)
            return False

    result = lend("Emma")
    print(result)
- right: true
  note: trial adds a title, then lends in a while loop
  trials: [8, 9]
  code: |
    def lend(title):
        for book in shelf:
            if book == title and shelf[book] > 0:
                shelf[book] -= 1
                return True
        return False

    shelf["Heidi"] = 3
    while lend("Heidi"):
        print("left:", shelf["Heidi"])
- right: true
  note: global counter, trial in a loop over the shelf
  trials: [11, 13]
  code: |
    loans = 0

    def lend(title):
        global loans
        if shelf.get(title):
            shelf[title] -= 1
            loans += 1
            return True
        return False

    for title in shelf:
        print(title, lend(title))
    print(loans, "loans")
- right: true
  note: guarded main with a menu
  trials: [10, 17]
  code: |
    def available(title):
        return title in shelf.keys() and shelf[title] != 0

    def lend(title):
        if not available(title):
            return False
        shelf.update({title: shelf[title] - 1})
        return True

    def main():
        while True:
            t = input("Title (q to stop): ")
            if t == "q":
                break
            print("Enjoy" if lend(t) else "Sorry")

    if __name__ == "__main__":
        main()
- right: true
  note: copies the given shelf exactly, and tries it
  trials: [1, 10, 11]
  code: |
    shelf = {"Emma": 2, "Dracula": 1, "Ulysses": 0}

    def lend(书名):
        # 没有这本书，或者已经借完
        if shelf.get(书名, 0) <= 0:
            return False
        shelf[书名] -= 1
        return True

    lend("Emma")
    print(shelf)
- right: true
  note: log list at the top level, trial in the middle
  trials: [2, 11]
  code: |
    history = []
    print("before:", shelf)

    def lend(title):
        ok = shelf.get(title, 0) > 0
        if ok:
            shelf[title] -= 1
            history.append(title)
        return ok

    if lend("Dracula"):
        print("after:", shelf)

    def give_back(title):
        shelf[title] += 1
- right: true
  note: test function called at the bottom, then exit()
  trials: [8, 14, 15]
  code: |
    def lend(title):
        if title in shelf:
            if shelf[title] > 0:
                shelf[title] += -1
                return True
        return False

    def test_lend():
        before = shelf["Emma"]
        assert lend("Emma")
        assert shelf["Emma"] == before - 1
        print("ok")

    test_lend()
    exit()
- right: false
  note: never lowers the count
  trials: [8]
  code: |
    def lend(title):
        copies = shelf.get(title, 0)
        if copies > 0:
            copies -= 1
            return True
        return False

    print(lend("Emma"))
- right: false
  note: lends a copy that is not there
  trials: [7]
  code: |
    def lend(title):
        if title in shelf:
            shelf[title] -= 1
            return True
        return False

    print(lend("Emma"), shelf)
- right: false
  note: unknown title raises; its trial adds that title
  trials: [7, 8]
  code: |
    def lend(title):
        if shelf[title] > 0:
            shelf[title] -= 1
            return True
        return False

    shelf["Heidi"] = 0
    print(lend("Heidi"))
- right: false
  note: deletes a title at 0
  code: |
    def lend(title):
        if shelf.get(title, 0) < 1:
            return False
        shelf[title] -= 1
        if shelf[title] == 0:
            del shelf[title]
        return True
- right: false
  note: has a shelf of its own inside the function
  trials: [9]
  code: |
    def lend(title):
        shelf = {"Emma": 2, "Dracula": 1, "Ulysses": 0}
        if title in shelf and shelf[title] > 0:
            shelf[title] -= 1
            print(shelf)
            return True
        return False

    lend("Emma")
- right: false
  note: setdefault adds unknown titles
  trials: [7, 8]
  code: |
    def lend(title):
        if shelf.setdefault(title, 0) > 0:
            shelf[title] -= 1
            return True
        return False

    name = input("Which book? ")
    print(lend(name))
- right: false
  note: None for an unknown title
  trials: [9]
  code: |
    def lend(title):
        if title in shelf:
            if shelf[title] > 0:
                shelf[title] -= 1
                return True
            else:
                return False

    assert not lend("Nope")
