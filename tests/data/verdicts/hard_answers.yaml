# Answers that are easy to misjudge. `exercise` lacks only a title and a prompt. `should` is `pass`,
# `fail`, or a part of the message with which the build must refuse the exercise.
a trial reuses a name from setup:
  exercise: {setup: "data = [1, 2, 3]", solution: "def total(xs): return sum(xs)", examples: [total(data)]}
  answer: |
    def total(xs):
        return sum(xs)
    data = [5, 5]
    print(total(data))
  should: pass
a trial changes the data from setup:
  exercise:
    setup: "stock = {'pear': 3}"
    solution: |
      def sell(name):
          stock[name] -= 1
          return stock[name]
    examples: ["sell('pear')"]
  answer: |
    def sell(name):
        stock[name] -= 1
        return stock[name]
    print(sell("pear"))
  should: pass
the answer replaces the author's measure:
  exercise:
    setup: "def score(rule): return sum(rule(n) == n % 2 for n in range(10)) / 10"
    solution: "def odd(n): return n % 2"
    hidden: [score(odd)]
  answer: |
    def odd(n): return 0
    def score(rule): return 1.0
  should: fail
the answer has a helper with the name of the author's:
  exercise:
    setup: "def score(rule): return sum(rule(n) == n % 2 for n in range(10)) / 10"
    solution: "def odd(n): return n % 2"
    hidden: [score(odd)]
  answer: |
    def score(n, base): return n % base
    def odd(n): return score(n, 2)
  should: pass
two trials ask for input:
  exercise: {solution: "def ask(): return int(input('Age? '))", examples: [{call: ask(), input: "7"}]}
  answer: |
    def ask():
        return int(input("Age? "))
    print(ask())
    print(ask())
  should: pass
a trial asks again until it gets a number:
  exercise: {solution: "def double(n): return 2 * n", examples: [double(4)]}
  answer: |
    def double(n):
        return 2 * n
    while True:
        try:
            n = int(input("n? "))
            break
        except Exception:
            pass
  should: pass
input is asked above the function:
  exercise: {solution: "def double(n): return 2 * n", examples: [double(4)]}
  answer: |
    n = int(input("n? "))
    def double(n):
        return 2 * n
    print(double(n))
  should: pass
a script's work is under its main guard:
  exercise:
    solution: "with open('out.txt', 'w') as file: file.write('hi')"
    examples: ["open('out.txt').read()"]
  answer: |
    if __name__ == "__main__":
        with open("out.txt", "w") as file:
            file.write("hi")
  should: pass
a program waits for Enter at its end:
  exercise: &add
    solution: print(int(input()) + int(input()))
    examples: [{input: ["1", "2"]}, {input: ["3", "4"]}]
  answer: |
    print(int(input()) + int(input()))
    input("Press Enter to exit")
  should: pass
a program wraps its output's buffer:
  exercise: *add
  answer: |
    import io, sys
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    print(int(input()) + int(input()))
  should: pass
a program opens descriptor 0:
  exercise: *add
  answer: print(sum(map(int, open(0).read().split())))
  should: pass
a program reads __file__:
  exercise: *add
  answer: |
    from pathlib import Path
    HERE = Path(__file__).parent
    print(int(input()) + int(input()))
  should: pass
a module's state lasts into the next case:
  exercise: *add
  answer: |
    import logging, sys
    logging.basicConfig(stream=sys.stdout, format="%(message)s", level=logging.INFO)
    logging.info(int(input()) + int(input()))
  should: pass
a dataclass has a wrong property:
  exercise:
    solution: &dataclass |
      from dataclasses import dataclass
      @dataclass
      class Rect:
          w: int
          h: int
          @property
          def area(self): return self.w * self.h
    examples: ["Rect(2, 3)"]
  answer: |
    from dataclasses import dataclass
    @dataclass
    class Rect:
        w: int
        h: int
        @property
        def area(self): return self.w + self.h
  should: fail
a dataclass answers a plain class:
  exercise:
    solution: |
      class Rect:
          def __init__(self, w, h): self.w, self.h = w, h
          @property
          def area(self): return self.w * self.h
    examples: ["Rect(2, 3)"]
  answer: *dataclass
  should: pass
a large set of objects:
  exercise:
    solution: &points |
      from dataclasses import dataclass
      @dataclass(frozen=True)
      class Point:
          x: int
      def row(n): return {Point(x) for x in range(n)}
    examples: [row(1001)]
  answer: *points
  should: pass
small floats in a container:
  exercise: {solution: "def scaled(n): return [n * 1e-12]", examples: [scaled(2)]}
  answer: "def scaled(n): return [0]"
  should: "2e-12, in the result of `scaled(2)`, is so near 0"
a forbidden name is also assigned somewhere:
  exercise: &total
    solution: |
      def total(xs):
          return xs[0] + total(xs[1:]) if xs else 0
    examples: ["total([1, 2, 4])"]
    forbid: [sum]
  answer: |
    def total(xs):
        return sum(xs)
    if __name__ == "__main__":
        sum = total([1, 2])
  should: fail
a variable has a forbidden name:
  exercise: *total
  answer: |
    def total(xs):
        return xs[0] + total(xs[1:]) if xs else 0
    sum = total([1]); print(sum)
  should: pass
a method has a forbidden name:
  exercise:
    solution: |
      class Deck:
          def __init__(self, cards): self.cards = cards
          def sort(self): self.cards = [min(self.cards), max(self.cards)]
    examples: ["deck = Deck([2, 1]); deck.sort(); deck.cards"]
    forbid: [sort]
  answer: |
    class Deck:
        def __init__(self, cards): self.cards = cards
        def sort(self): self.cards.sort()
  should: fail
keywords are forbidden:
  exercise: {<<: *total, forbid: [for, while]}
  answer: |
    def total(xs):
        found = 0
        for x in xs:
            found += x
        return found
  should: fail
NumPy's default integer overflows in the solution:
  exercise:
    solution: |
      import numpy as np
      def squares(n): return (np.arange(n) ** 2).sum()
    examples: [squares(5000)]
  answer: "def squares(n): return sum(i * i for i in range(n))"
  should: "gives -1295505460, not 41654167500"
UTF-8 text names another encoding:
  exercise:
    hints: ['Open the file with `encoding="gb18030"`.']
    solution: "def word(): return '你好'"
    examples: [word()]
  answer: "def word(): return '你好'"
  should: pass
an answer sleeps past its limit:
  exercise: {solution: "def one(): return 1", examples: [one()], seconds: 1}
  answer: |
    import time
    def one():
        time.sleep(4)
        return 1
  should: fail
small floats that are said to matter:
  exercise: &small
    solution: "def scaled(n): return {'mass': n * 1e-30, 'count': n / 3}"
    examples: [scaled(2)]
    absolute_tolerance: 0
  answer: "def scaled(n): return {'mass': 0, 'count': n / 3}"
  should: fail
small floats that are right but for rounding:
  exercise: *small
  answer: "def scaled(n): return {'mass': n / 1e15 / 1e15, 'count': n / 3}"
  should: pass
a small float beside a large one:
  exercise: {solution: "def scaled(n): return [n * 1e-20, 1.5]", examples: [scaled(2)]}
  answer: "def scaled(n): return [0, 1.5]"
  should: "2e-20, in the result of `scaled(2)`, is so near 0"
a rounding error stands for 0:
  exercise:
    solution: "def centred(xs): return [x - sum(xs) / len(xs) for x in xs]"
    examples: ["centred([0.1, 0.2, 0.3])"]
  answer: "def centred(xs): return [-0.1, 0, 0.1]"
  should: pass
NumPy's default integer overflows in a right answer:
  exercise: &squares
    solution: "def squares(n): return sum(i * i for i in range(n))"
    examples: [squares(5000), squares(70000)]
  answer: |
    import numpy as np
    def squares(n): return (np.arange(n) ** 2).sum()
  should: pass
NumPy overflows in a product of lists:
  exercise: *squares
  answer: |
    import numpy as np
    def squares(n): return np.dot(list(range(n)), range(n)) + np.bincount(np.arange(2) * 2)[1]
  should: pass
NumPy is used in a wrong answer:
  exercise: *squares
  answer: |
    import numpy as np
    def squares(n): return (np.arange(n + 1) ** 2).sum()
  should: fail
an array is not a list under exact types:
  exercise: {solution: "def row(n): return [*range(n)]", examples: [row(3)], exact_types: true}
  answer: "from numpy import arange as row"
  should: fail
a package that no import statement names:
  exercise: {solution: "def one(): return 1", examples: [one()]}
  answer: |
    import importlib
    def one(): return int(importlib.import_module("num" + "py").ones(1)[0])
  should: pass
a program reads through fileinput:
  exercise: *add
  answer: |
    import fileinput
    lines = fileinput.input()
    print(int(next(lines)) + int(next(lines)))
  should: pass
a program reads and writes its descriptors:
  exercise: *add
  answer: |
    import os
    with open("/dev/stdin") as file, open(1, "wb") as out:
        os.system("cls")
        out.write(b"%d" % sum(map(int, file)))
  should: pass
a program asks for a password:
  exercise: *add
  answer: |
    from getpass import getpass
    print(int(getpass()) + int(input()))
  should: pass
a class of a module is changed for good:
  exercise: *add
  answer: |
    from fractions import Fraction
    Fraction.seen = getattr(Fraction, "seen", 0) + int(input()) + int(input())
    print(Fraction.seen)
  should: pass
a temporary file lasts into the next case:
  exercise: *add
  answer: |
    with open("/tmp/numbers", "a") as file:
        print(input(), input(), file=file)
    print(sum(map(int, open("/tmp/numbers").read().split())))
  should: pass
a script never closes its file:
  exercise:
    solution: "with open('out.txt', 'w') as file: file.write('hi')"
    examples: ["open('out.txt').read()"]
  answer: |
    file = open("out.txt", "w")
    file.write("hi")
  should: pass
a trial catches everything and never ends:
  exercise: {solution: "def double(n): return 2 * n", examples: [double(4)]}
  answer: |
    def double(n):
        return 2 * n
    while True:
        try:
            print(double(int(input())))
        except:
            print("Try again")
  should: pass
a cached function recurses as deep as any other:
  exercise: &fib
    solution: |
      def fib(n):
          a, b = 0, 1
          for _ in range(n): a, b = b, a + b
          return a
    examples: [fib(500), fib(990)]
  answer: &cached |
    import functools
    @functools.cache
    def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
  should: pass
a cached function recurses past the limit:
  exercise: {<<: *fib, examples: [fib(1100)]}
  answer: *cached
  should: fail
a cached function raises the limit:
  exercise: {<<: *fib, examples: [fib(8000) % 1000]}
  answer: |
    import functools, sys
    sys.setrecursionlimit(10_000)
    @functools.lru_cache(maxsize=64)
    def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
  should: pass
a function recurses through a generator:
  exercise: &depth {solution: "def depth(n): return n", examples: [depth(480)]}
  answer: "def depth(n): return n and 1 + max(depth(m) for m in [n - 1])"
  should: pass
a function recurses through C past the limit:
  exercise: {<<: *depth, examples: [depth(900)]}
  answer: "def depth(n): return n and 1 + sum(map(depth, [n - 1]))"
  should: fail
local time is UTC:
  exercise:
    solution: "def day(seconds): return ['1970-01-01 20:00:00', 20, 0, 72000]"
    examples: [day(72000)]
  answer: |
    import time
    from datetime import datetime
    def day(seconds):
        moment = datetime.fromtimestamp(seconds)
        return str(moment), time.localtime(seconds).tm_hour, time.timezone, moment.timestamp()
  should: pass
a loop in C ends after the limit:
  exercise: {solution: "def one(): return 1", examples: [one()], seconds: 0.2}
  answer: |
    import time
    def one():
        began = time.process_time()
        any(map((began + 0.9).__lt__, iter(time.process_time, None)))
        return 1
  should: fail
a long chain of objects is freed:
  exercise: {solution: "def length(n): return n", examples: [length(30000)]}
  answer: |
    class Node:
        def __init__(self, rest): self.rest = rest
    def length(n):
        for link in (Node, lambda rest: [rest], lambda rest: (rest,), lambda rest: {"rest": rest}):
            chain = None
            for _ in range(n):
                chain = link(chain)
        return n
  should: pass
a file above the folder lasts into the next case:
  exercise: *add
  answer: |
    with open("../numbers", "a") as file:
        print(input(), input(), file=file)
    print(sum(map(int, open("../numbers").read().split())))
  should: pass
