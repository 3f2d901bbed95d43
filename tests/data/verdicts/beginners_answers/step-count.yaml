# Written and labelled by a model, from the prompt.
- right: true
  note: prints the results
  trials: [4]
  code: |
    total = sum(steps)
    best = max(steps)
    good_days = sum(1 for s in steps if s >= goal)
    print(total, best, good_days)
- right: true
  note: one loop with debug prints
  trials: [11]
  code: |
    total = 0
    best = 0
    good_days = 0
    for s in steps:
        total += s
        if s > best:
            best = s
            print("new best", best)
        if s >= goal:
            good_days += 1
    print("done")
- right: true
  note: works in variables named sum and max
  code: |
    sum = 0
    max = 0
    for s in steps:
        sum = sum + s
        if s > max:
            max = s
    total = sum
    best = max
    good_days = len([s for s in steps if s >= goal])
- right: true
  note: sorts the given list
  trials: [2]
  code: |
    steps.sort()
    print(steps)
    best = steps[-1]
    total = sum(steps)
    good_days = 0
    for n in steps:
        if not n < goal:
            good_days = good_days + 1
- right: true
  note: tries its function on other steps afterwards
  trials: [8, 9]
  code: |
    def count_good(days, target):
        return len([d for d in days if d >= target])

    total = sum(steps)
    best = max(steps)
    good_days = count_good(steps, goal)

    steps = [1, 5, 9]
    print(count_good(steps, 5))  # 2
- right: true
  note: waits for Enter at the end
  trials: [3, 4]
  code: |
    total, best = sum(steps), sorted(steps, reverse=True)[0]
    good_days = sum(map(lambda x: x >= goal, steps))
    print(f"Total {total}, best {best}, {good_days} good days")
    input("Press Enter to exit")
- right: true
  note: sets them in main() through global
  code: |
    def main():
        global total, best, good_days
        total = sum(steps)
        best = max(steps)
        good_days = len(list(filter(lambda s: s >= goal, steps)))
        print(total, best, good_days)

    main()
- right: true
  note: work is under the main guard
  code: |
    if __name__ == "__main__":
        total = sum(steps)
        best = max(steps)
        good_days = [s >= goal for s in steps].count(True)
        print(total)
- right: true
  note: Chinese names, list named list, then exit()
  trials: [7, 10]
  code: |
    # 达标的日子
    list = []
    for 步数 in steps:
        if 步数 >= goal:
            list.append(步数)
    good_days = len(list)
    print(list)
    total = sum(steps)
    best = max(list)
    exit()
- right: true
  note: asks for a name in the middle
  trials: [2, 3, 10]
  code: |
    total = sum(steps)
    name = input("What is your name? ")
    print(name, "walked", total)
    best = max(steps)
    i = 0
    good_days = 0
    while i < len(steps):
        good_days += steps[i] >= goal
        i += 1
    assert good_days <= 7
- right: false
  note: misses the day exactly at the goal
  trials: [4]
  code: |
    total = sum(steps)
    best = max(steps)
    good_days = len([s for s in steps if s > goal])
    print(total, best, good_days)
- right: false
  note: works on steps of its own
  code: |
    steps = [5000, 9000, 8000]
    total = sum(steps)
    best = max(steps)
    good_days = len([s for s in steps if s >= goal])
- right: false
  note: prints and sets nothing
  code: |
    print("total", sum(steps))
    print("best", max(steps))
    print("good_days", len([s for s in steps if s >= goal]))
- right: false
  note: variables are local to main()
  code: |
    def main():
        total = sum(steps)
        best = max(steps)
        good_days = sum(s >= goal for s in steps)
        print(total, best, good_days)

    main()
- right: false
  note: pops the best day before adding up
  code: |
    steps.sort()
    best = steps.pop()
    total = sum(steps)
    good_days = 1 + len([s for s in steps if s >= goal])
- right: false
  note: sets a goal of its own
  code: |
    goal = 10000
    total = sum(steps)
    best = max(steps)
    good_days = 0
    for s in steps:
        if s >= goal:
            good_days += 1
- right: false
  note: best is the day's index
  trials: [4, 5]
  code: |
    total = sum(steps)
    best = steps.index(max(steps))
    good_days = sum(s >= goal for s in steps)
    print(steps[best])
    input()
