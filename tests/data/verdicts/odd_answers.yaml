# More answers in the format of hard_answers.yaml, written and labelled by a model. None depends on
# the engine, so only `grade` is tested on them.
a trial uses a forbidden name for a function that no secret case calls:
  exercise:
    solution: |
      def mean(xs): return sum(xs)/len(xs)
      def top(xs): return sorted(xs)[-1]
    forbid: [max]
    examples: ['mean([1])', 'top([1,2])']
    generate: 'def case(rng): return f''mean([{rng.randint(1,9999)}])'''
  answer: |
    def mean(xs): return sum(xs)/len(xs)
    def top(xs): return sorted(xs)[-1]
    print(mean([1]))
    assert top([1,2]) == max([1,2])
  should: pass
an enum from setup is pasted:
  exercise:
    setup: |
      from enum import Enum
      class Light(Enum):
          RED = 1
          GREEN = 2
    solution: |
      def may_go(l): return l == Light.GREEN
    examples: [may_go(Light.GREEN), may_go(Light.RED)]
  answer: |
    from enum import Enum
    class Light(Enum):
        RED = 1
        GREEN = 2
    def may_go(l): return l == Light.GREEN
  should: pass
a dataclass from setup is pasted:
  exercise:
    setup: |
      from dataclasses import dataclass
      @dataclass(frozen=True)
      class P:
          x: int
    solution: |
      def is_origin(p): return p == P(0)
    examples: [is_origin(P(0)), is_origin(P(1))]
  answer: |
    from dataclasses import dataclass
    @dataclass(frozen=True)
    class P:
        x: int
    def is_origin(p): return p == P(0)
  should: pass
an exception from setup is pasted:
  exercise:
    setup: |
      class Overdrawn(Exception): pass
      def tries(f, *a):
          try: f(*a)
          except Overdrawn: return "refused"
          return "ok"
    solution: |
      def take(b, n):
          if n > b: raise Overdrawn()
          return b - n
    examples:
    - take(3, 1)
    - call: take(1, 3)
      raises: Overdrawn
    - tries(take, 1, 3)
  answer: |
    class Overdrawn(Exception): pass
    def take(b, n):
        if n > b: raise Overdrawn()
        return b - n
  should: pass
a class from setup is pasted:
  exercise:
    setup: |
      class Node:
          def __init__(self, v, next=None): self.v, self.next = v, next
      def build(xs):
          h = None
          for x in reversed(xs): h = Node(x, h)
          return h
      def items(h):
          return [] if h is None else [h.v] + items(h.next)
      head = build([1,2,3])
    solution: |
      def push(h, v): return Node(v, h)
    examples: ['items(push(head, 0))', 'push(None, 1)', 'isinstance(push(None, 1), Node)']
  answer: |
    class Node:
        def __init__(self, v, next=None): self.v, self.next = v, next
    def push(h, v): return Node(v, h)
  should: pass
the starter repeats a base class from setup:
  exercise:
    setup: |
      class Shape:
          def area(self): return 0
    starter: |
      class Shape:
          def area(self): return 0
      class Sq(Shape):
          pass
    solution: |
      class Sq(Shape):
          def area(self): return 1
    examples: [Sq().area(), 'isinstance(Sq(), Shape)']
  answer: |
    class Shape:
        def area(self): return 0
    class Sq(Shape):
        def area(self): return 1
  should: pass
a class from setup is written again with the method that was asked for:
  exercise:
    setup: |
      class Box:
          def __init__(self, n): self.n = n
    solution: |
      def size(self): return self.n
      Box.__len__ = size
    examples: [len(Box(3))]
  answer: |
    class Box:
        def __init__(self, n): self.n = n
        def __len__(self): return self.n
  should: pass
a case asks whether the result is the given list:
  exercise:
    setup: nums = [3, 1, 2]
    solution: ordered = sorted(nums)
    hidden: [ordered, ordered is not nums]
  answer: |
    nums.sort()
    ordered = nums
  should: fail
a case prints the result and the given list:
  exercise:
    setup: nums = [3, 1, 2]
    solution: ordered = sorted(nums)
    hidden: ['print(ordered, nums)']
  answer: |
    nums.sort()
    ordered = nums
  should: fail
a case asserts that the given list is unchanged:
  exercise:
    setup: nums = [3, 1, 2]
    solution: ordered = sorted(nums)
    hidden: [ordered, 'assert nums == [3, 1, 2]']
  answer: |
    nums.sort()
    ordered = nums
  should: fail
a checker from setup looks at the given list:
  exercise:
    setup: |
      nums = [3, 1, 2]
      def check(r): return r == [1,2,3] and nums == [3,1,2]
    solution: ordered = sorted(nums)
    hidden: [check(ordered)]
  answer: |
    nums.sort(); ordered = nums
  should: fail
a case has a call, a variable and the given list:
  exercise:
    setup: nums = [3, 1, 2]
    solution: |
      def smallest(xs): return min(xs)
      low = smallest(nums)
    hidden: ['smallest([2,1]), low, nums']
  answer: |
    def smallest(xs):
        xs.sort(); return xs[0]
    low = smallest(nums)
  should: fail
an answer changes its argument through asarray:
  exercise:
    setup: import numpy as np
    solution: |
      def doubled(a): return a * 2
    examples: ['a = np.arange(4); doubled(a), a']
  answer: |
    def doubled(a):
        b = np.asarray(a)
        b *= 2
        return b
  should: fail
an answer changes its argument through reshape:
  exercise:
    setup: import numpy as np
    solution: |
      def doubled(a): return a * 2
    examples: ['a = np.arange(4); doubled(a), a']
  answer: |
    def doubled(a):
        b = a.reshape(-1)
        for i in range(len(b)): b[i] = b[i] * 2
        return b
  should: fail
an answer gives int32 where int64 is asked:
  exercise:
    setup: import numpy as np
    solution: 'def kind(n): return np.arange(n, dtype=np.int64)'
    examples: [str(kind(3).dtype)]
  answer: |
    def kind(n): return np.arange(n, dtype=np.int32)
  should: fail
a solution writes through a view:
  exercise:
    setup: |
      import numpy as np
    solution: |
      def clear(a):
          flat = a.reshape(-1)
          flat[::2] = 0
    examples: ['a = np.array([[1,2],[3,4]]); clear(a); a']
  answer: |
    def clear(a):
        flat = a.reshape(-1)
        flat[::2] = 0
  should: pass
a solution passes its output array to np.add:
  exercise:
    setup: |
      import numpy as np
    solution: |
      def clip(a):
          np.clip(a, 0, 2, out=a)
          np.add(a, 1, a)
    examples: ['a = np.array([1,5]); clip(a); a']
  answer: |
    def clip(a):
        np.clip(a, 0, 2, out=a)
        np.add(a, 1, a)
  should: pass
a case asks whether memory is shared:
  exercise:
    setup: import numpy as np
    solution: |
      def grid(a): return a.reshape(2, 2)
    examples: ['a = np.arange(4); np.shares_memory(grid(a), a)', grid(np.arange(4))]
  answer: |
    def grid(a): return a.reshape(2, 2)
  should: pass
a case compares a dtype with int:
  exercise:
    setup: |
      import numpy as np
    solution: |
      def make(n): return np.arange(n)
    examples: [make(3).dtype == int]
  answer: |
    def make(n): return np.arange(n)
  should: pass
a program asks above its function, and both are tested:
  exercise:
    solution: |
      def dbl(n): return 2 * n
      if __name__ == "__main__":
          print(dbl(int(input())))
    examples:
    - dbl(3)
    - input: '2'
  answer: |
    n = int(input("n? "))
    def dbl(n): return 2 * n
    print(dbl(n))
  should: pass
a program reads sys.stdin, and its function is tested too:
  exercise:
    solution: |
      def area(r): return 3 * r * r
      def main():
          print(area(int(input())))
      if __name__ == "__main__":
          main()
    examples:
    - area(2)
    - input: '2'
  answer: |
    import sys
    def area(r): return 3 * r * r
    r = int(sys.stdin.readline())
    print(area(r))
  should: pass
a program asks again, and its function is tested too:
  exercise:
    solution: |
      def area(r): return 3 * r * r
      def main():
          print(area(int(input())))
      if __name__ == "__main__":
          main()
    examples:
    - area(2)
    - input: '2'
  answer: |
    def area(r): return 3 * r * r
    while True:
        try:
            r = int(input())
            break
        except:
            pass
    print(area(r))
  should: pass
a script pops inside print:
  exercise:
    setup: stack = [1, 2, 3]
    solution: top = stack[-1]
    hidden: [top, stack]
  answer: |
    top = stack[-1]
    print(stack.pop())
  should: fail
a script appends again inside print:
  exercise:
    setup: queue = ['ann', 'bo']
    solution: queue.append('cy')
    hidden: [queue]
  answer: |
    queue.append('cy')
    print(queue.append('cy'))
  should: fail
a script removes a second key inside print:
  exercise:
    setup: 'd = {''a'': 1, ''b'': 2, ''c'': 3}'
    solution: del d['a']
    hidden: [d]
  answer: |
    del d['a']
    print(d.pop('b'))
  should: fail
a wrong constant is followed by a trial:
  exercise:
    setup: LIMIT = 10
    solution: 'def ok(n): return n <= LIMIT'
    examples: [ok(10), ok(11)]
  answer: |
    LIMIT = 11
    def ok(n): return n <= LIMIT
    print(ok(3))
  should: fail
a script ends in a NameError:
  exercise:
    solution: |
      total = 0
      for i in range(4): total += i
    hidden: [total]
  answer: |
    total = 6
    for i in range(4): totl += i
  should: fail
a trial prints the built-in on its next line:
  exercise:
    forbid: [sorted, len]
    solution: 'def size(xs): return sum(1 for _ in xs)'
    examples: ['size([1])']
  answer: |
    def size(xs): return sum(1 for _ in xs)
    xs = [1, 2]
    print(size(xs))
    print(len(xs))
  should: pass
a trial compares a kept result with the built-in:
  exercise:
    forbid: [sorted, len]
    solution: 'def size(xs): return sum(1 for _ in xs)'
    examples: ['size([1])']
  answer: |
    def size(xs): return sum(1 for _ in xs)
    mine = size([1])
    print(mine == len([1]))
  should: pass
a test function compares with the built-in:
  exercise:
    forbid: [sorted, .sort]
    solution: |
      def order(xs):
          out = []
          xs = list(xs)
          while xs:
              m = min(xs); xs.remove(m); out.append(m)
          return out
    examples: ['order([3,1,2])']
  answer: |
    def order(xs): return [xs.pop(xs.index(min(xs))) for _ in range(len(xs))]
    def test():
        assert order([2,1]) == sorted([2,1])
  should: pass
a trial has a helper that uses the built-in:
  exercise:
    forbid: [sorted, .sort]
    solution: |
      def order(xs):
          out = []
          xs = list(xs)
          while xs:
              m = min(xs); xs.remove(m); out.append(m)
          return out
    examples: ['order([3,1,2])']
  answer: |
    def order(xs): return [xs.pop(xs.index(min(xs))) for _ in range(len(xs))]
    def expected(xs): return sorted(xs)
    print(order([2,1]) == expected([2,1]))
  should: pass
a loop prints the results of trials:
  exercise:
    forbid: [for, while]
    solution: 'def total(xs): return xs[0] + total(xs[1:]) if xs else 0'
    examples: ['total([1,2])']
  answer: |
    def total(xs): return xs[0] + total(xs[1:]) if xs else 0
    results = [total([1]), total([2])]
    for r in results: print(r)
  should: pass
a script checks its variable against the built-in:
  exercise:
    forbid: [sum]
    setup: xs = [1,2,3]
    solution: |
      total = 0
      for x in xs: total += x
    hidden: [total]
  answer: |
    total = 0
    for x in xs: total += x
    print(total == sum(xs))
  should: pass
a main guard is no forbidden if:
  exercise:
    forbid: [max, if]
    solution: |
      a, b = int(input()), int(input())
      print((a + b + abs(a - b)) // 2)
    examples:
    - input: ['1', '2']
  answer: |
    def main():
        a, b = int(input()), int(input())
        print((a + b + abs(a - b)) // 2)
    if __name__ == "__main__":
        main()
  should: pass
a forbidden name is in an annotation:
  exercise:
    forbid: [list, str, int]
    solution: 'def first(xs): return xs[0]'
    examples: ['first([1])']
  answer: |
    def first(xs: list[int]) -> int: return xs[0]
  should: pass
an attribute of a class from setup has a forbidden name:
  exercise:
    forbid: [max, min]
    setup: |
      class Range:
          def __init__(self, a, b): self.min, self.max = a, b
    solution: 'def width(r): return r.max - r.min'
    examples: ['width(Range(1, 4))']
  answer: |
    def width(r): return r.max - r.min
  should: pass
a dataclass field has a forbidden name:
  exercise:
    forbid: [count, Counter]
    solution: 'def n(s, c): return sum(x == c for x in s)'
    examples: ['n(''aab'',''a'')']
  answer: |
    from dataclasses import dataclass
    @dataclass
    class R:
        count: int
    def n(s, c): return R(sum(x == c for x in s)).count
  should: pass
a named tuple field has a forbidden name:
  exercise:
    forbid: [count, Counter]
    solution: 'def n(s, c): return sum(x == c for x in s)'
    examples: ['n(''aab'',''a'')']
  answer: |
    from collections import namedtuple
    R = namedtuple("R", "count")
    def n(s, c): return R(sum(x == c for x in s)).count
  should: pass
a method is forbidden by its full path:
  exercise:
    forbid: [collections.Counter.most_common]
    solution: 'def s(t): return max(t, key=t.count)'
    examples: [s('aab')]
  answer: |
    from collections import Counter
    def s(t): return Counter(t).most_common(1)[0][0]
  should: fail
comprehension is forbidden:
  exercise:
    forbid: [comprehension]
    solution: 'def s(n): return list(range(n))'
    examples: [s(1)]
  answer: |
    def s(n): return [i for i in range(n)]
  should: would forbid nothing
the last Enter is inside try:
  exercise:
    solution: |
      a = int(input()); b = int(input())
      print(a + b)
    examples:
    - input: ['1', '2']
    - input: ['3', '4']
  answer: |
    try:
        print(int(input()) + int(input()))
        input("Press Enter")
    except ValueError:
        print("bad")
  should: pass
the last Enter reuses a variable:
  exercise:
    solution: |
      a = int(input()); b = int(input())
      print(a + b)
    examples:
    - input: ['1', '2']
    - input: ['3', '4']
  answer: |
    x = int(input()); y = int(input())
    print(x + y)
    x = input("Press Enter")
  should: pass
the last Enter is wrapped in str:
  exercise:
    solution: |
      a = int(input()); b = int(input())
      print(a + b)
    examples:
    - input: ['1', '2']
    - input: ['3', '4']
  answer: |
    print(int(input()) + int(input()))
    end = str(input("Press Enter"))
  should: pass
the last Enter is printed:
  exercise:
    solution: |
      a = int(input()); b = int(input())
      print(a + b)
    examples:
    - input: ['1', '2']
    - input: ['3', '4']
  answer: |
    print(int(input()) + int(input()))
    print(input("Press Enter"))
  should: pass
the last Enter is passed to exit:
  exercise:
    solution: |
      a = int(input()); b = int(input())
      print(a + b)
    examples:
    - input: ['1', '2']
    - input: ['3', '4']
  answer: |
    print(int(input()) + int(input()))
    exit(input("Press Enter"))
  should: pass
an empty answer falls back on the built-in max:
  exercise:
    forbid: [max]
    solution: |
      def max(xs):
          b = xs[0]
          for x in xs:
              if x > b: b = x
          return b
    examples: ['max([1,2])']
  answer: |
    pass
  should: fail
a misnamed function falls back on the built-in sum:
  exercise:
    solution: |
      def sum(xs):
          t = 0
          for x in xs: t += x
          return t
    examples: ['sum([1,2])']
  answer: |
    def total(xs): return 0
  should: fail
a small result stands beside a large case:
  exercise:
    solution: |
      def energy(m): return m * 299792458.0 ** 2
    examples: [energy(1.0), energy(9.109e-31)]
  answer: |
    def energy(m): return round(m * 299792458.0 ** 2)
  should: is so near 0
a small float stands beside a large one in a list:
  exercise:
    solution: |
      def photon(nm): return [float(nm), 6.62607015e-34 * 299792458 / (nm * 1e-9)]
    examples: [photon(532)]
  answer: |
    def photon(nm): return [nm, 0]
  should: is so near 0
a small probability stands beside a large one:
  exercise:
    solution: |
      def p(n): return 0.5 ** n
    examples: [p(1), p(100)]
  answer: |
    def p(n): return round(0.5 ** n, 10)
  should: is so near 0
a relative tolerance swallows a small result:
  exercise:
    solution: |
      def photon(nm): return {"nm": nm, "J": 6.626e-34 * 3e8 / (nm * 1e-9)}
    tolerance: 0.001
    examples: [photon(500)]
  answer: |
    def photon(nm): return {"nm": nm, "J": 0}
  should: is so near 0
a tolerance is larger than every result:
  exercise:
    solution: |
      def lik(ps):
          r = 1.0
          for p in ps: r *= p
          return r
    tolerance: 0.001
    examples: ['lik([.01, .02])', 'lik([.03, .01, .5])']
  answer: |
    def lik(ps): return 0
  should: is so near 0
the cosine of 90 degrees is a rounding error:
  exercise:
    solution: |
      import math
      def pt(d): return math.cos(math.radians(d)), math.sin(math.radians(d))
    examples: [pt(90), pt(270)]
  answer: |
    import math
    def pt(d): return math.cos(math.radians(d)), math.sin(math.radians(d))
  should: pass
a named tuple has the wrong field names:
  exercise:
    solution: |
      from collections import namedtuple
      Pt = namedtuple("Pt", "x y")
    examples: ['Pt(1, 2)']
  answer: |
    from collections import namedtuple
    Pt = namedtuple("Pt", "a b")
  should: fail
a named tuple has its fields swapped:
  exercise:
    prompt: Return a `Pt`.
    solution: |
      from collections import namedtuple
      Pt = namedtuple("Pt", "x y")
      def mid(a, b): return Pt((a[0]+b[0])/2, (a[1]+b[1])/2)
    examples: ['mid((0,0),(2,4))']
  answer: |
    from collections import namedtuple
    Pt = namedtuple("Pt", "y x")
    def mid(a, b): return Pt((a[0]+b[0])/2, (a[1]+b[1])/2)
  should: fail
a dataclass answers a named tuple that no case names:
  exercise:
    prompt: Return a `Pt`.
    solution: |
      from collections import namedtuple
      Pt = namedtuple("Pt", "x y")
      def mid(a, b): return Pt((a[0]+b[0])/2, (a[1]+b[1])/2)
    examples: ['mid((0,0),(2,4))']
  answer: |
    from dataclasses import dataclass
    @dataclass
    class Pt:
        x: float
        y: float
    def mid(a, b): return Pt((a[0]+b[0])/2, (a[1]+b[1])/2)
  should: pass
a class attribute is wrong:
  exercise:
    solution: |
      class Dog:
          species = "canine"
          def __init__(self, n): self.name = n
    examples: [Dog('a')]
  answer: |
    class Dog:
        species = "feline"
        def __init__(self, n): self.name = n
  should: fail
a dataclass has a property of its own class:
  exercise:
    solution: |
      from dataclasses import dataclass
      @dataclass
      class Vec:
          x: float
          @property
          def unit(self): return Vec(self.x / abs(self.x))
          def __add__(self, o): return Vec(self.x + o.x)
    examples: [Vec(1) + Vec(2)]
  answer: |
    from dataclasses import dataclass
    @dataclass
    class Vec:
        x: float
        @property
        def unit(self): return Vec(self.x / abs(self.x))
        def __add__(self, o): return Vec(self.x + o.x)
  should: pass
a tuple answers a named tuple with a helper property:
  exercise:
    solution: |
      from typing import NamedTuple
      class R(NamedTuple):
          lo: int
          hi: int
          @property
          def span(self): return self.hi - self.lo
      def mm(xs): return R(min(xs), max(xs))
    examples: ['mm([1,2])']
  answer: |
    def mm(xs): return min(xs), max(xs)
  should: pass
a function keeps its count in an attribute, and is tried:
  exercise:
    solution: |
      count = 0
      def ticket():
          global count
          count += 1
          return count
    examples: [ticket(), 'ticket(), ticket()']
  answer: |
    def ticket():
        ticket.n += 1
        return ticket.n
    ticket.n = 0
    print(ticket())
  should: pass
a closure is tried into a variable:
  exercise:
    solution: |
      count = 0
      def ticket():
          global count
          count += 1
          return count
    examples: [ticket(), 'ticket(), ticket()']
  answer: |
    def make():
        n = 0
        def f():
            nonlocal n
            n += 1
            return n
        return f
    ticket = make()
    first = ticket()
    print(first)
  should: pass
a class counter is set below the class, and tried:
  exercise:
    solution: |
      class Account:
          opened = 0
          def __init__(self, owner, balance=0):
              self.owner = owner; self.balance = balance
              Account.opened += 1
              self.number = Account.opened
          def deposit(self, n): self.balance += n
    examples:
    - Account('a').number
    - a = Account('b', 3); a.deposit(2); a.balance
    - Account('z')
  answer: |
    class Account:
        def __init__(self, owner, balance=0):
            self.owner = owner; self.balance = balance
            Account.opened += 1
            self.number = Account.opened
        def deposit(self, n): self.balance += n
    Account.opened = 0
    a = Account("x")
  should: pass
a counter is set below its function, and again for a trial:
  exercise:
    solution: |
      count = 0
      def ticket():
          global count
          count += 1
          return count
    examples: [ticket(), 'ticket(), ticket()']
  answer: |
    def ticket():
        global count
        count += 1
        return count
    count = 0
    print(ticket())
    count = 10
    print(ticket())
  should: pass
trial data is left, and its call commented out:
  exercise:
    setup: |
      RATE = 0.2
      prices = {"tea": 2.0, "cake": 3.0}
    solution: |
      def bill(items):
          return sum(prices[i] for i in items) * (1 + RATE)
    examples: ['bill([''tea''])', 'bill([''tea'',''cake''])']
  answer: |
    def bill(items):
        return sum(prices[i] for i in items) * (1 + RATE)
    prices = {"x": 1}
    # print(bill(["x"]))
  should: pass
a trial above the function overwrites a file with pathlib:
  exercise:
    solution: |
      def total(p):
          with open(p) as f: return sum(int(l) for l in f)
    setup: |
      with open("n.txt", "w") as f: f.write("1\n2\n")
    examples: [total('n.txt')]
  answer: |
    from pathlib import Path
    Path("n.txt").write_text("9\n")
    def total(p):
        return sum(map(int, Path(p).read_text().split()))
    print(total("n.txt"))
  should: pass
a trial above the function overwrites a file with csv:
  exercise:
    solution: |
      def total(p):
          with open(p) as f: return sum(int(l) for l in f)
    setup: |
      with open("n.txt", "w") as f: f.write("1\n2\n")
    examples: [total('n.txt')]
  answer: |
    import csv
    with open("n.txt", "w") as f:
        csv.writer(f).writerow([9])
    def total(p):
        with open(p) as f: return sum(int(l) for l in f)
    print(total("n.txt"))
  should: pass
a trial changes to a folder on a laptop:
  exercise:
    solution: |
      def total(p):
          with open(p) as f: return sum(int(l) for l in f)
    setup: |
      with open("n.txt", "w") as f: f.write("1\n2\n")
    examples: [total('n.txt')]
  answer: |
    import os
    os.chdir("C:/Users/me/Desktop")
    def total(p):
        with open(p) as f: return sum(int(l) for l in f)
    print(total("n.txt"))
  should: pass
a case imports or defines a name that the answer has:
  exercise:
    solution: 'def cost(n): return n * 2'
    examples:
    - x = 3; cost(x)
    - |-
      for i in range(2): y = cost(i)
      y
    - import math; cost(math.pi)
    - |-
      def helper(): return 4
      cost(helper())
  answer: |
    x = 2
    math = 1
    def helper(n): return n * x * math
    def cost(n): return helper(n)
  should: pass
a function reads its trial variable, which the case sets too:
  exercise:
    solution: 'def total(xs): return sum(xs)'
    examples: ['nums = [1, 2]; total(nums)', 'nums = [4]; total(nums)']
  answer: |
    def total(xs): return sum(nums)
    nums = [7]
    print(total(nums))
  should: fail
the answer imports the class where setup and solution import the module:
  exercise:
    solution: |
      import datetime
      def tomorrow(d): return d + datetime.timedelta(1)
    examples: ['tomorrow(datetime.date(2020,1,2))']
    setup: import datetime
  answer: |
    from datetime import datetime, timedelta
    def tomorrow(d): return d + timedelta(1)
  should: pass
a sum has dtype=int:
  exercise:
    solution: 'def squares(n): return sum(i * i for i in range(n))'
    examples: [squares(5000)]
  answer: |
    import numpy as np
    def squares(n): return np.sum(np.arange(n) ** 2, dtype=int)
  should: pass
sum is imported from numpy and given a list:
  exercise:
    solution: 'def squares(n): return sum(i * i for i in range(n))'
    examples: [squares(5000)]
  answer: |
    from numpy import sum
    def squares(n): return sum([i*i for i in range(n)])
  should: pass
add.reduce is given a list:
  exercise:
    solution: 'def squares(n): return sum(i * i for i in range(n))'
    examples: [squares(5000)]
  answer: |
    import numpy as np
    def squares(n): return np.add.reduce([i*i for i in range(n)])
  should: pass
an answer ends with astype(int):
  exercise:
    solution: 'def squares(n): return sum(i * i for i in range(n))'
    examples: [squares(5000)]
  answer: |
    import numpy as np
    def squares(n): return np.cumsum(np.arange(n, dtype=float) ** 2).astype(int)[-1]
  should: pass
a solution overflows in astype(int):
  exercise:
    setup: import numpy as np
    solution: 'def cents(a): return (a * 100).astype(int)'
    examples: ['cents(np.array([3e7, 1.0]))']
  answer: |
    def cents(a): return [int(x * 100) for x in a]
  should: NumPy's default integer has 32 bits
a program opens __file__:
  exercise:
    solution: |
      a = int(input()); b = int(input())
      print(a + b)
    examples:
    - input: ['1', '2']
    - input: ['3', '4']
  answer: |
    src = open(__file__).read()
    print(int(input()) + int(input()))
  should: pass
a program ends with os._exit:
  exercise:
    solution: |
      a = int(input()); b = int(input())
      print(a + b)
    examples:
    - input: ['1', '2']
    - input: ['3', '4']
  answer: |
    import os, sys
    print(int(input()) + int(input()), flush=True)
    os._exit(0)
  should: pass
