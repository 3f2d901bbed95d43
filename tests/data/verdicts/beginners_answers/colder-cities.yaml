# Written and labelled by a model, from the prompt.
- right: true
  note: file is never closed
  code: |
    f = open("temperatures.csv")
    f.readline()
    limit = int(input("Limit: "))
    found = False
    for line in f:
        city, deg = line.strip().split(",")
        if int(deg) < limit:
            print(city)
            found = True
    if not found:
        print("None found")
- right: true
  note: path from __file__
  code: |
    from pathlib import Path
    DATA = Path(__file__).resolve().parent / "temperatures.csv"
    rows = [line.split(",") for line in DATA.read_text().splitlines()[1:]]
    n = int(input())
    names = [r[0] for r in rows if int(r[1]) < n]
    print("\n".join(names) if names else "None found")
- right: true
  note: changes to the script's folder, DictReader
  code: |
    import os
    os.chdir(os.path.dirname(os.path.abspath(__file__)))
    max = int(input("Colder than: "))
    import csv
    count = 0
    with open("temperatures.csv", newline="") as file:
        for row in csv.DictReader(file):
            if int(row["degrees"]) < max:
                print(row["city"])
                count += 1
    if count == 0:
        print("None found")
- right: true
  note: variables named dict and list, waits for Enter
  code: |
    dict = {}
    for line in open("temperatures.csv", "r").readlines()[1:]:
        parts = line.split(",")
        dict[parts[0]] = float(parts[1])
    t = float(input("Temperature? "))
    list = [c for c in dict if dict[c] < t]
    for c in list:
        print(c)
    if len(list) == 0:
        print("None found")
    input("\nPress Enter to exit")
- right: true
  note: fileinput on the file
  code: |
    import fileinput
    limit = int(input())
    cold = []
    for line in fileinput.input("temperatures.csv"):
        if fileinput.isfirstline():
            continue
        name, degrees = line.split(",")
        if int(degrees) < limit:
            cold.append(name)
    print(*(cold or ["None found"]), sep="\n")
- right: true
  note: namedtuple and guarded main
  code: |
    import csv
    import sys
    from collections import namedtuple

    def load(path):
        reader = csv.reader(open(path))
        City = namedtuple("City", next(reader))
        return [City(*row) for row in reader]

    def main():
        limit = int(sys.stdin.readline())
        cold = [c.city for c in load("temperatures.csv") if int(c.degrees) < limit]
        if not cold:
            print("None found")
            sys.exit(0)
        for name in cold:
            print(name)

    if __name__ == "__main__":
        main()
- right: true
  note: utf-8-sig, close is not called, Chinese names
  code: |
    文件 = open("./temperatures.csv", encoding="utf-8-sig")
    行 = 文件.read().strip().split("\n")
    文件.close
    del 行[0]  # 去掉表头
    温度 = int(input("请输入温度："))
    结果 = ""
    for x in 行:
        if int(x.split(",")[1]) < 温度:
            结果 += x.split(",")[0] + "\n"
    print(结果 or "None found\n", end="")
- right: true
  note: points sys.stdin at the file
  code: |
    import sys
    limit = int(input("Limit? "))
    sys.stdin = open("temperatures.csv")
    input()
    shown = 0
    while True:
        try:
            city, degrees = input().split(",")
        except EOFError:
            break
        if int(degrees) < limit:
            print(city)
            shown += 1
    if not shown:
        print("None found")
- right: true
  note: file name from sys.argv, with a default
  code: |
    import os.path
    import sys
    name = sys.argv[1] if len(sys.argv) > 1 else "temperatures.csv"
    if not os.path.exists(name):
        sys.exit("no such file")
    limit = int(input("Below: "))
    hits = 0
    for line in open(name):
        try:
            if int(line.split(",")[1]) < limit:
                sys.stdout.write(line.split(",")[0] + "\n")
                hits += 1
        except ValueError:
            continue
    if hits == 0:
        sys.stdout.write("None found\n")
- right: true
  note: dataclass, path joined to the script's folder
  code: |
    import os
    from dataclasses import dataclass

    @dataclass
    class City:
        name: str
        degrees: int

    cities = []
    with open(os.path.join(os.path.dirname(__file__), "temperatures.csv")) as f:
        for line in list(f)[1:]:
            name, degrees = line.split(",")
            cities.append(City(name, int(degrees)))
    # print(cities)
    input = int(input("Degrees: "))
    if min(c.degrees for c in cities) >= input:
        print("None found")
    for c in cities:
        if c.degrees < input:
            print(c.name)
- right: false
  note: includes a city exactly at the limit
  code: |
    limit = int(input())
    rows = [l.split(",") for l in open("temperatures.csv")][1:]
    cold = [c for c, d in rows if int(d) <= limit]
    print("\n".join(cold) or "None found")
- right: false
  note: does not skip the heading
  code: |
    limit = int(input("Limit? "))
    found = 0
    for line in open("temperatures.csv"):
        city, degrees = line.split(",")
        if int(degrees) < limit:
            print(city)
            found += 1
    if not found:
        print("None found")
- right: false
  note: for-else always prints None found
  code: |
    import csv
    limit = int(input())
    with open("temperatures.csv") as f:
        for row in csv.DictReader(f):
            if int(row["degrees"]) < limit:
                print(row["city"])
        else:
            print("None found")
    input("Press Enter to exit")
- right: false
  note: writes its own data over the file
  code: |
    with open("temperatures.csv", "w") as f:
        f.write("city,degrees\nOslo,-3\nHarbin,-18\nTromso,-7\nRome,20\n")
    limit = int(input())
    rows = [l.split(",") for l in open("temperatures.csv").readlines()[1:]]
    print("\n".join(c for c, d in rows if int(d) < limit) or "None found")
- right: false
  note: reads the file twice without rewinding
  code: |
    f = open("temperatures.csv")
    size = len(f.readlines())
    limit = int(input("Limit? "))
    cold = [l.split(",")[0] for l in f.readlines()[1:] if int(l.split(",")[1]) < limit]
    if cold:
        print("\n".join(cold))
    else:
        print("None found")
- right: false
  note: path on the learner's own computer
  code: |
    limit = int(input())
    try:
        lines = open("D:/homework/temperatures.csv").readlines()
    except FileNotFoundError:
        print("找不到文件")
        exit()
    cold = [l.split(",")[0] for l in lines[1:] if int(l.split(",")[1]) < limit]
    print("\n".join(cold) or "None found")
- right: false
  note: skips the first city too
  code: |
    from pathlib import Path
    import csv
    f = open(Path(__file__).with_name("temperatures.csv"))
    reader = csv.DictReader(f)
    next(reader)  # skip the heading
    limit = int(input())
    cold = [r["city"] for r in reader if int(r["degrees"]) < limit]
    print("\n".join(cold) or "None found")
