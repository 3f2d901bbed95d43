# Written and labelled by a model, from the prompt.
- right: true
  note: out.txt is never closed
  code: |
    names = []
    for line in open("guests.txt"):
        if line.strip() != "":
            names.append(line.strip())
    names.sort()
    out = open("out.txt", "w")
    for i in range(len(names)):
        out.write(str(i + 1) + ". " + names[i] + "\n")
- right: true
  note: work is under the main guard
  code: |
    def main():
        with open("guests.txt") as f:
            names = sorted(filter(None, f.read().splitlines()))
        with open("out.txt", "w") as f:
            for n, name in enumerate(names, start=1):
                print(f"{n}. {name}", file=f)
        print("Wrote", len(names), "names")

    if __name__ == "__main__":
        main()
- right: true
  note: pathlib from __file__, no last newline
  code: |
    from pathlib import Path
    here = Path(__file__).parent
    names = sorted(n for n in (here / "guests.txt").read_text().split("\n") if n)
    (here / "out.txt").write_text("\n".join(f"{i + 1}. {n}" for i, n in enumerate(names)))
- right: true
  note: points sys.stdout at the file
  code: |
    import sys
    list = [x.strip() for x in open("guests.txt") if x != "\n"]
    sys.stdout = open("out.txt", "w")
    i = 1
    for x in sorted(list):
        print("%d. %s" % (i, x))
        i += 1
- right: true
  note: reads it back, then waits for Enter
  code: |
    f = open("guests.txt", "r")
    names = [n.rstrip() for n in f.readlines()]
    f.close()
    while "" in names:
        names.remove("")
    f = open("out.txt", "w")
    f.writelines(["{}. {}\n".format(i, n) for i, n in enumerate(sorted(names), 1)])
    f.close()
    print(open("out.txt").read())
    input("Press Enter to exit")
- right: true
  note: appends line by line
  code: |
    names = sorted(line.strip() for line in open("guests.txt") if not line.isspace())
    open("out.txt", "w").close()
    count = 0
    for name in names:
        count += 1
        open("out.txt", "a").write(f"{count}. {name}\n")
- right: true
  note: close is not called, then exit(), Chinese names
  code: |
    # 读取名单
    名单 = [行.strip() for 行 in open("guests.txt", encoding="utf-8") if 行.strip()]
    名单.sort()
    输出 = open("out.txt", "w", encoding="utf-8")
    for 序号, 姓名 in enumerate(名单, 1):
        输出.write(f"{序号}. {姓名}\n")
    输出.close
    print("完成")
    exit()
- right: true
  note: writes through logging
  code: |
    import logging
    logging.basicConfig(filename="out.txt", filemode="w", format="%(message)s", level=logging.INFO)
    with open("guests.txt") as f:
        guests = [g for g in map(str.strip, f) if g]
    for i, g in enumerate(sorted(guests)):
        logging.info("%d. %s", i + 1, g)
- right: true
  note: a flag named open
  code: |
    with open("guests.txt") as source, open("out.txt", "w") as target:
        names = sorted([s.strip() for s in source if len(s) > 1], key=str.lower)
        for name in names:
            target.write(str(names.index(name) + 1) + ". " + name + "\n")
    open = not target.closed
    print("still open?", open)
- right: true
  note: a class keeps the file open
  code: |
    import os

    class Writer:
        def __init__(self, path):
            self.file = open(path, "a")
            self.n = 0

        def add(self, name):
            self.n += 1
            self.file.write(f"{self.n}. {name}\n")

    if os.path.exists("out.txt"):
        os.remove("out.txt")
    w = Writer("out.txt")
    for name in sorted(open("guests.txt").read().splitlines()):
        if name:
            w.add(name)
- right: false
  note: prints and writes no file
  code: |
    names = sorted(n.strip() for n in open("guests.txt") if n.strip())
    for i, n in enumerate(names, 1):
        print(f"{i}. {n}")
- right: false
  note: opens with w for each name
  code: |
    names = sorted(n.strip() for n in open("guests.txt") if n.strip())
    for i, n in enumerate(names, 1):
        with open("out.txt", "w") as f:
            f.write(f"{i}. {n}\n")
        print("wrote", n)
- right: false
  note: splits names at spaces
  code: |
    names = sorted(open("guests.txt").read().split())
    out = open("out.txt", "w")
    for i, n in enumerate(names, 1):
        out.write(f"{i}. {n}\n")
- right: false
  note: keeps the empty line; rewrites guests.txt without one
  code: |
    with open("guests.txt", "w") as f:
        f.write("Mei Lin\nOmar\nAda\nTom Reed\n")
    names = sorted(open("guests.txt").read().splitlines())
    with open("out.txt", "w") as f:
        for i, n in enumerate(names, 1):
            f.write(f"{i}. {n}\n")
- right: false
  note: throws away the sorted list
  code: |
    def main():
        names = [n.strip() for n in open("guests.txt") if n.strip()]
        sorted(names)
        with open("out.txt", "w") as f:
            for i, n in enumerate(names, 1):
                print(i, n, sep=". ", file=f)

    if __name__ == "__main__":
        main()
        input("Done. Press Enter")
- right: false
  note: misspelt main guard
  code: |
    def main():
        names = sorted(n.strip() for n in open("guests.txt") if n.strip())
        with open("out.txt", "w") as f:
            for i, n in enumerate(names, 1):
                f.write(f"{i}. {n}\n")

    if __name__ == "main":
        main()
- right: false
  note: opens with w again to check, which empties it
  code: |
    names = sorted(n.strip() for n in open("guests.txt") if n.strip())
    with open("out.txt", "w") as f:
        for i, n in enumerate(names, 1):
            f.write(f"{i}. {n}\n")
    # 检查一下
    with open("out.txt", "w+") as f:
        print(f.read())
