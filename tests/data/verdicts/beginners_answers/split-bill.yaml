# Written and labelled by a model, from the prompt.
- right: true
  note: waits for Enter
  code: |
    bill = float(input("What was the bill? "))
    tip = int(input("Tip in percent? "))
    people = int(input("How many of you? "))
    each = (bill + bill * tip / 100) / people
    print("Each pays %.2f" % each)
    input("Press Enter to exit")
- right: true
  note: sys.exit(main()) under a guard
  code: |
    import sys

    def main():
        bill, tip, people = float(input()), int(input()), int(input())
        print("Each pays {:.2f}".format(bill * (100 + tip) / 100 / people))
        return 0

    if __name__ == "__main__":
        sys.exit(main())
- right: true
  note: open(0)
  code: |
    b, t, p = map(float, open(0))
    print(f"Each pays {b * (1 + t / 100) / p:.2f}")
- right: true
  note: input bound to sys.stdin.readline
  code: |
    import sys
    input = sys.stdin.readline
    sum = float(input())
    sum += sum * int(input()) / 100
    sys.stdout.write("Each pays " + format(sum / int(input()), ".2f"))
- right: true
  note: wraps stdout for Chinese text, eval of input
  code: |
    # -*- coding: utf-8 -*-
    import io
    import sys
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    账单 = eval(input("账单："))
    小费 = eval(input("小费："))
    人数 = eval(input("人数："))
    print(f"Each pays {账单 * (1 + 小费 / 100) / 人数:.2f}")
- right: true
  note: retry loops with a bare except
  code: |
    def ask(question, type):
        while True:
            try:
                return type(input(question))
            except:
                print("Numbers only")

    bill = ask("Bill: ", float)
    tip = ask("Tip: ", int)
    people = ask("People: ", int)
    print("Each pays", f"{bill * (1 + tip / 100) / people:.2f}")
    quit()
- right: true
  note: Decimal with a changed context
  code: |
    from decimal import *
    getcontext().rounding = ROUND_HALF_UP
    bill = Decimal(input("bill "))
    tip = Decimal(input("tip "))
    n = Decimal(input("people "))
    print("Each pays", (bill * (100 + tip) / 100 / n).quantize(Decimal("0.01")))
- right: true
  note: byte buffers both ways
  code: |
    import sys
    data = sys.stdin.buffer.read().split()
    each = float(data[0]) * (1 + int(data[1]) / 100) / int(data[2])
    sys.stdout.buffer.write(b"Each pays %.2f\n" % each)
- right: true
  note: asserts, and debug lines on stderr
  code: |
    from math import *
    import sys

    def share(bill, tip, people):
        return bill * (1 + tip / 100) / people

    assert isclose(share(40, 10, 4), 11)
    list = [input("Bill? "), input("Tip? "), input("People? ")]
    print("DEBUG", list, file=sys.stderr)
    str = "%.2f" % share(float(list[0]), int(list[1]), int(list[2]))
    print("Each pays " + str)
- right: true
  note: reconfigures stdout, logs to a file
  code: |
    #!/usr/bin/env python3
    import logging, sys
    sys.stdout.reconfigure(encoding="utf-8")
    logging.basicConfig(filename="bill.log", level=logging.DEBUG)
    bill = float(input("Bill (€):\n"))
    tip = float(input("Tip (%):\n"))
    people = float(input("People:\n"))
    logging.debug("got %s %s %s", bill, tip, people)
    print("Each pays", end=" ")
    print(f"{(bill + bill / 100 * tip) / people:0.2f}")
- right: false
  note: round() drops the zeros
  code: |
    bill = float(input("Bill? "))
    tip = int(input("Tip? "))
    people = int(input("People? "))
    print("Each pays", round(bill * (1 + tip / 100) / people, 2))
    input("Press Enter to exit")
- right: false
  note: int() refuses a bill with decimals
  code: |
    bill = int(input("Bill? "))
    tip = int(input("Tip? "))
    people = int(input("People? "))
    print(f"Each pays {bill * (1 + tip / 100) / people:.2f}")
- right: false
  note: main is never called
  code: |
    def main():
        bill = float(input())
        tip = int(input())
        people = int(input())
        print(f"Each pays {bill * (1 + tip / 100) / people:.2f}")

    if __name__ == "__main__":
        main
- right: false
  note: test values overwrite the input
  code: |
    bill = float(input("Bill? "))
    tip = int(input("Tip? "))
    people = int(input("People? "))
    bill, tip, people = 40, 10, 4  # for testing
    print(f"Each pays {bill * (1 + tip / 100) / people:.2f}")
- right: false
  note: divides only the tip
  code: |
    import sys
    b, t, p = [float(x) for x in sys.stdin.read().split()]
    print(f"Each pays {b + b * t / 100 / p:.2f}")
    sys.exit(0)
- right: false
  note: adds the tip as an amount
  code: |
    账单 = float(input("账单："))
    小费 = int(input("小费："))
    人数 = int(input("人数："))
    print("Each pays %.2f" % ((账单 + 小费) / 人数))
- right: false
  note: logs at a level that is not shown
  code: |
    import logging, sys
    logging.basicConfig(stream=sys.stdout, format="%(message)s")
    bill = float(input())
    tip = int(input())
    people = int(input())
    logging.info("Each pays %.2f", bill * (1 + tip / 100) / people)
