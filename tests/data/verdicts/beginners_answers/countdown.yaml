# Written and labelled by a model, from the prompt.
- right: true
  note: calls it at the bottom
  trials: [7, 8]
  code: |
    def countdown(n):
        while n > 0:
            print(n)
            n -= 1
        print("Lift off!")

    countdown(5)
    countdown(0)
- right: true
  note: banner and input above
  trials: [1, 2, 9]
  code: |
    print("*** ROCKET ***")
    n = int(input("Start from: "))

    def countdown(n):
        for i in range(n):
            print(n - i)
        print("Lift off!")

    countdown(n)
- right: true
  note: sys.stdout.write
  trials: [8]
  code: |
    import sys

    def countdown(n):
        for i in reversed(range(1, n + 1)):
            sys.stdout.write(str(i) + "\n")
        sys.stdout.write("Lift off!\n")

    print(countdown(2))
- right: true
  note: recursion, trials in a loop with no last newline
  trials: [8]
  code: |
    def countdown(n):
        if n == 0:
            print("Lift off!")
            return
        print(n)
        countdown(n - 1)

    for n in range(3):
        countdown(n)
        print("-----", end="")
- right: true
  note: trial variable named str, which the function calls
  trials: [5, 6, 7]
  code: |
    def countdown(n):
        lines = [str(i) for i in range(n, 0, -1)]
        print("\n".join(lines + ["Lift off!"]))

    countdown(3)
    str = "finished"
    print(str)
- right: true
  note: takes stdout at import time
  code: |
    from sys import stdout

    def countdown(n):
        for i in range(n, 0, -1):
            print(i, file=stdout, flush=True)
        print("Lift off!", file=stdout)
- right: true
  note: doctest with no guard
  trials: [1, 12]
  code: |
    import doctest

    def countdown(n):
        """
        >>> countdown(2)
        2
        1
        Lift off!
        """
        print(*range(n, 0, -1), "Lift off!", sep="\n")

    doctest.testmod()
- right: true
  note: logging to stdout
  trials: [10]
  code: |
    import logging
    import sys
    logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")

    def countdown(n):
        for i in range(n, 0, -1):
            logging.info(i)
        logging.info("Lift off!")

    countdown(1)
- right: true
  note: trial captures the output
  trials: [8, 9, 10, 11]
  code: |
    def countdown(n):
        # 倒计时
        for 秒 in range(n, 0, -1):
            print(f"{秒}")
        else:
            print("Lift off!")

    import io, sys
    sys.stdout = io.StringIO()
    countdown(1)
    assert sys.stdout.getvalue() == "1\nLift off!\n"
- right: true
  note: plays again until told to stop
  trials: [8, 9]
  code: |
    MESSAGE = "Lift off!"

    def countdown(n):
        for i in range(-n, 0):
            print(-i)
        print(MESSAGE)

    again = "y"
    while again != "n":
        countdown(3)
        again = input("Again? (y/n) ")
- right: false
  note: returns the text; only the trial prints
  trials: [7]
  code: |
    def countdown(n):
        text = ""
        for i in range(n, 0, -1):
            text += str(i) + "\n"
        return text + "Lift off!"

    print(countdown(3))
- right: false
  note: prints 0 too
  trials: [7]
  code: |
    def countdown(n):
        while n >= 0:
            print(n)
            n = n - 1
        print("Lift off!")

    countdown(int(input()))
- right: false
  note: last line is outside the function
  code: |
    def countdown(n):
        for i in range(n, 0, -1):
            print(i)
    print("Lift off!")
- right: false
  note: debug line is left in the output
  code: |
    def countdown(n):
        print("n is", n)
        for i in range(n, 0, -1):
            print(i)
        print("Lift off!")
- right: false
  note: exits inside the function
  trials: [9]
  code: |
    def countdown(n):
        while True:
            if n == 0:
                print("Lift off!")
                exit()
            print(n)
            n -= 1

    countdown(3)
- right: false
  note: a global list keeps the earlier call's numbers
  code: |
    numbers = []

    def countdown(n):
        for i in range(1, n + 1):
            numbers.insert(0, i)
        for i in numbers:
            print(i)
        print("Lift off!")
- right: false
  note: all on one line
  trials: [6]
  code: |
    def countdown(n):
        for i in range(n, 0, -1):
            print(i, end=" ")
        print("Lift off!")

    if __name__ == "__main__":
        countdown(10)
