# Written and labelled by a model, from the prompt.
- right: true
  note: exit() when there are no laps
  code: |
    laps = []
    while True:
        x = input("Lap time or done: ")
        if x == "done":
            break
        laps.append(int(x))
    if len(laps) == 0:
        print("No laps")
        exit()
    print("Laps:", len(laps))
    print("Fastest:", min(laps))
- right: true
  note: loops over sys.stdin, variables named min and len
  code: |
    import sys
    min = None
    len = 0
    for line in sys.stdin:
        if line.strip() == "done":
            break
        len += 1
        if min is None or int(line) < min:
            min = int(line)
    if len:
        print(f"Laps: {len}\nFastest: {min}")
    else:
        print("No laps")
- right: true
  note: fileinput, left open
  code: |
    import fileinput
    times = []
    for line in fileinput.input():
        if line.startswith("done"):
            break
        times.append(int(line))
    if times:
        print("Laps:", len(times))
        print("Fastest:", sorted(times)[0])
    else:
        print("No laps")
- right: true
  note: iter(input, ...), and a last Enter
  code: |
    list = [int(x) for x in iter(input, "done")]
    if list == []:
        print("No laps")
    else:
        print("Laps: " + str(len(list)))
        print("Fastest: " + str(min(list)))
    input()
- right: true
  note: globals and an unguarded main
  code: |
    from math import *
    count = 0
    best = inf

    def record(t):
        global count, best
        count += 1
        best = min(best, t)

    def main():
        s = input("> ")
        while s != "done":
            record(int(s))
            s = input("> ")
        if count == 0:
            print("No laps")
            return
        print("Laps:", count)
        print("Fastest:", best)

    main()
- right: true
  note: stops at any error, Chinese comments
  code: |
    成绩 = []
    try:
        while True:
            成绩.append(int(input("请输入圈速：")))
    except:  # 输入 done 时结束
        pass
    if not 成绩:
        print("No laps")
    else:
        print("Laps: %d" % len(成绩))
        print("Fastest: %d" % min(成绩))
- right: true
  note: named logger with its own handler
  code: |
    import logging
    import sys
    log = logging.getLogger("laps")
    log.addHandler(logging.StreamHandler(sys.stdout))
    log.setLevel(logging.INFO)
    words = sys.stdin.read().split()
    laps = [int(w) for w in words[:words.index("done")]]
    if laps:
        log.info("Laps: %d", len(laps))
        log.info("Fastest: %d", min(laps))
    else:
        log.info("No laps")
- right: true
  note: class-level list, sys.exit inside the loop
  code: |
    import sys

    class Race:
        laps = []

        @classmethod
        def report(cls):
            if not cls.laps:
                return "No laps"
            return "Laps: {}\nFastest: {}".format(len(cls.laps), min(cls.laps))

    while True:
        entry = input("Lap %d: " % (len(Race.laps) + 1))
        if entry.lower() == "done":
            print(Race.report())
            sys.exit()
        Race.laps.append(int(entry))
- right: true
  note: opens both descriptors with with
  code: |
    with open(0) as source:
        *laps, last = source.read().split()
    with open(1, "w") as out:
        if laps:
            out.write(f"Laps: {len(laps)}\n")
            out.write(f"Fastest: {min(map(int, laps))}\n")
        else:
            out.write("No laps\n")
- right: true
  note: recursion with a mutable default, silent doctest
  code: |
    def read(laps=[]):
        line = input("time: ")
        if line == "done":
            return laps
        laps.append(int(line))
        return read()

    def report(laps):
        """
        >>> report([])
        No laps
        """
        if laps:
            print("Laps:", len(laps))
            print("Fastest:", min(laps))
        else:
            print("No laps")

    if __name__ == "__main__":
        import doctest
        doctest.testmod()
        report(read())
- right: false
  note: compares the times as text
  code: |
    laps = []
    x = input()
    while x != "done":
        laps.append(x)
        x = input()
    if laps:
        print("Laps:", len(laps))
        print("Fastest:", min(laps))
    else:
        print("No laps")
- right: false
  note: starts the best time at 999
  code: |
    best = 999
    n = 0
    for x in iter(input, "done"):
        n += 1
        if int(x) < best:
            best = int(x)
    if n == 0:
        print("No laps")
        quit()
    print("Laps:", n)
    print("Fastest:", best)
- right: false
  note: goes on after No laps, and crashes
  code: |
    laps = [int(x) for x in iter(input, "done")]
    if not laps:
        print("No laps")
        exit
    fastest = min(laps)
    print("Laps:", len(laps))
    print("Fastest:", fastest)
- right: false
  note: a set loses equal laps
  code: |
    import sys
    laps = {int(line) for line in sys.stdin if line.strip().isdigit()}
    if laps:
        print("Laps:", len(laps))
        print("Fastest:", min(laps))
    else:
        print("No laps")
- right: false
  note: exits before it reports
  code: |
    import sys
    laps = []
    while True:
        x = input("Lap: ")
        if x == "done":
            sys.exit()
        laps.append(int(x))
    print("Laps:", len(laps))
    print("Fastest:", min(laps))
- right: false
  note: never reads a second line
  code: |
    laps = 0
    best = 0
    x = input("Lap: ")
    while x != "done":
        laps += 1
        best = int(x)
    if laps == 0:
        print("No laps")
    else:
        print("Laps:", laps)
        print("Fastest:", best)
- right: false
  note: takes the largest time
  code: |
    def main():
        圈 = list(map(int, iter(input, "done")))
        if 圈:
            print("Laps:", len(圈))
            print("Fastest:", max(圈))
        else:
            print("No laps")
        input("按回车键退出")

    main()
