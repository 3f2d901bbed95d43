# Exercises, each with faults that are made by replacing text in its solution, and with the lines
# and the kinds that the search must give. Model-written and model-labelled.

first-frost:
  exercise:
    solution: |
      def first_frost(readings, limit):
          for day in range(len(readings)):
              if readings[day] < limit:
                  return day
          return len(readings)
    examples: ["first_frost([], 0)"]
    generate: |
      def case(rng):
          readings = [rng.randint(-3, 6) for _ in range(rng.randint(1, 6))]
          return f"first_frost({readings}, {rng.randint(-1, 2)})"
  faults:
    a comparison that lets equal values in: [{"] < ": "] <= "}, {3: comparison}]
    a range that starts at 1: [{"range(len": "range(1, len"}, {2: index}]
    a return inside the loop: [{"    return len": "        return len"}, {5: indentation}]
    no return after the loop: [{"    return len(readings)\n": ""}, {4: return}]
    a print for a return: [{"return day": "print(day)"}, {4: return}]
    round brackets for an index: [{"readings[day]": "readings(day)"}, {3: brackets}]
    a built-in name for a variable: [{"readings[day]": "list[day]"}, {3: variable}]
    a number to loop over: [{"range(len(readings))": "len(readings)"}, {2: loop}]
    a position for its item: [{"readings[day]": "day"}, {3: expression}]
    a count that is out by one: [{"return len(readings)": "return len(readings) + 1"}, {5: counting}]
    a misspelt name: [{"first_frost": "first_frosts"}, {1: name}]
    three faults at once:
      - {"range(len": "range(1, len", "] < ": "] <= ", "return len(readings)": "return -1"}
      - {2: index, 3: comparison, 5: value}

mean-gap:
  exercise:
    solution: |
      def mean_gap(times):
          if len(times) < 2:
              return 0.0
          total = 0
          at = 1
          while at < len(times):
              total += abs(times[at] - times[at - 1])
              at += 1
          return round(total / (len(times) - 1), 2)
    generate: |
      def case(rng):
          return f"mean_gap({[rng.randint(0, 40) for _ in range(rng.randint(0, 7))]})"
  faults:
    no guard for short input:
      - {"    if len(times) < 2:\n        return 0.0\n": ""}
      - {7: missing-case}
    a loop that never ends: [{"        at += 1\n": ""}, {6: missing-step}]
    a total that is replaced: [{"total +=": "total ="}, {7: expression}]
    a total that starts at 1: [{"total = 0": "total = 1"}, {4: value}]
    a total that starts again in each round:
      - {"    total = 0\n": "", "        total +=": "        total = 0\n        total +="}
      - {6: order}
    missing brackets: [{"(len(times) - 1)": "len(times) - 1"}, {9: brackets}]
    whole-number division: [{"total /": "total //"}, {9: operator}]
    a variable that hides a function:
      - {"total = 0": "abs = 0", "total +=": "abs +=", "total /": "abs /"}
      - {4: variable}
    no rounding: [{"round(total / (len(times) - 1), 2)": "total / (len(times) - 1)"}, {9: rounding}]

tally:
  exercise:
    solution: |
      def tally(text):
          counts = {}
          for word in text.lower().split():
              if word in counts:
                  counts[word] += 1
              else:
                  counts[word] = 1
          return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
    generate: |
      def case(rng):
          words = rng.choices(["ash", "Ash", "elm", "oak", "OAK", "yew"], k=rng.randint(0, 8))
          return f"tally({' '.join(words)!r})"
  faults:
    capitals that count: [{"text.lower()": "text"}, {3: missing-step}]
    a method that is not called: [{".split()": ".split"}, {3: call}]
    no first entry: [{"        else:\n            counts[word] = 1\n": ""}, {4: missing-case}]
    a condition turned round: [{"word in counts": "word not in counts"}, {4: comparison}]

locker:
  exercise:
    solution: |
      class Locker:
          def __init__(self, size):
              self.size = size
              self.things = []

          def put(self, thing):
              if len(self.things) >= self.size:
                  raise ValueError("full")
              self.things.append(thing)

          def room(self):
              return self.size - len(self.things)
    examples:
      - "a = Locker(2)\nb = Locker(3)\na.put('hat')\n(a.room(), b.room(), a.things)"
      - {call: "a = Locker(1)\na.put('hat')\na.put('map')", raises: ValueError}
      - "a = Locker(4)\na.put('hat')\na.put('map')\n(a.room(), a.things)"
  faults:
    an attribute without self: [{"self.size = size": "size = size"}, {3: variable}]
    a method without self: [{"room(self)": "room()"}, {11: argument}]
    the result of append is kept:
      - {"self.things.append": "self.things = self.things.append"}
      - {9: return}
    an attribute that hides a method:
      - {"self.size = size": "self.room = size", ">= self.size": ">= self.room", "self.size -": "self.room -"}
      - {3: variable}
    another exception: [{"ValueError": "KeyError"}, {8: return}]
    a list that all instances share:
      - {"        self.things = []\n": "", "class Locker:\n": "class Locker:\n    things = []\n"}
      - {2: shared}

receipt:
  exercise:
    solution: |
      price = float(input("Price? "))
      count = int(input("How many? "))
      if count >= 10:
          price = price * 0.9
      print(f"Total: {price * count:.2f}")
    generate: |
      def case(rng):
          return {"input": [rng.randint(10, 999) / 100, rng.randint(7, 12)]}
  faults:
    input that stays text: [{'int(input("How many? "))': 'input("How many? ")'}, {2: type}]
    a label in small letters: [{"Total:": "total"}, {5: text}]
    one decimal too few: [{".2f": ".1f"}, {5: rounding}]
    another layout altogether:
      - {'f"Total: {price * count:.2f}"': '"You pay", price * count, "pounds"'}
      - {5: text}
    a line of output too many: [{"if count": "print(count)\nif count"}, {3: extra-step}]

dips:
  exercise:
    solution: |
      def dips(levels):
          found = []
          for at in range(1, len(levels) - 1):
              if levels[at] < levels[at - 1] and levels[at] < levels[at + 1]:
                  found.append(at)
          return found
    generate: |
      def case(rng):
          return f"dips({[rng.randint(0, 6) for _ in range(rng.randint(2, 9))]})"
  faults:
    half of a test: [{" and levels[at] < levels[at + 1]": ""}, {4: missing-case}]
    the first result for all of them: [{"found.append(at)": "return [at]"}, {5: return}]
    the first copy of an item: [{"append(at)": "append(levels.index(levels[at]))"}, {5: call}]

unseen:
  exercise:
    solution: |
      def unseen(films, seen):
          left = []
          for film in films:
              for other in seen:
                  if film == other:
                      break
              else:
                  left.append(film)
          return left
    generate: |
      def case(rng):
          films, seen = (rng.choices(range(6), k=rng.randint(0, 5)) for _ in range(2))
          return f"unseen({films}, {seen})"
  faults:
    a step for each item that belongs after them all:
      - {"==": "!=", "break\n        else:\n            ": ""}
      - {5: loop}

digits:
  exercise:
    solution: |
      def digits(n):
          rest = n
          total = 0
          while rest > 0:
              total += rest % 10
              rest //= 10
          return total, n - total
    generate: |
      def case(rng):
          return f"digits({rng.randint(0, 999)})"
  faults:
    a value that the loop uses up:
      - {"    rest = n\n": "", "rest >": "n >", "rest %": "n %", "rest //": "n //"}
      - {5: shared, 6: shared}
    half of the result: [{"total, n - total": "total"}, {7: expression}]

hit-rate:
  exercise:
    solution: |
      import numpy as np

      def hit_rate(shots):
          hits = (shots > 0).sum(axis=1)
          tries = (shots >= 0).sum()
          return (hits / tries).max() if tries else 0.0
    setup: import numpy as np
    examples: ["hit_rate(np.array([[-1, -1]]))"]
    generate: |
      def case(rng):
          rows = [[rng.randint(-1, 2) for _ in range(3)] for _ in range(rng.randint(1, 3))]
          return f"hit_rate(np.array({rows}))"
  faults:
    the other axis: [{"axis=1": "axis=0"}, {4: argument}]
    nan from a zero denominator: [{" if tries else 0.0": ""}, {6: missing-case}]

votes:
  exercise:
    solution: |
      def votes_for(name, ballots):
          count = 0
          for ballot in ballots:
              if ballot[0] == name:
                  count += ballot[1]
          return count
      def elected(ballots, quota):
          names = []
          for ballot in ballots:
              if votes_for(ballot[0], ballots) >= quota and ballot[0] not in names:
                  names.append(ballot[0])
          return names
    examples: ["elected([], 1)", "votes_for('a', [])"]
    generate: |
      def case(rng):
          ballots = [(rng.choice("abc"), rng.randint(1, 4)) for _ in range(rng.randint(1, 5))]
          if rng.random() < 0.4:
              return f"votes_for({rng.choice('abc')!r}, {ballots})"
          return f"elected({ballots}, {rng.randint(2, 6)})"
  faults:
    a bracket that closes too late: [{"ballots) >= quota": "ballots >= quota)"}, {10: brackets}]
    a built-in name that is passed on: [{"0], ballots)": "0], list)"}, {10: variable}]
    faults in a function and in the one that calls it:
      - {"+= ballot[1]": "+= 1", "for(ballot[0]": "for(ballot"}
      - {5: expression, 10: expression}

stair-ways:
  exercise:
    solution: |
      def ways(steps):
          if steps < 2:
              return 1
          return ways(steps - 1) + 2 * ways(steps - 2)
    examples: [ways(0), ways(1), ways(2), ways(3), ways(4), ways(5), ways(7), ways(19), ways(21)]
  faults:
    an error that hides how many steps a case needs:
      - {"ways(steps - 1) + 2 * ways(": "Ways(steps - 1) + 2 * Ways("}
      - {4: variable}
    a function that is multiplied: [{"2 * ways(": "2 * ways * ("}, {4: brackets}]
    a return with no space: [{"return 1": "return1"}, {3: return}]
    a misspelt return: [{"return 1": "retrun(1)"}, {3: return}]

valid-age:
  exercise:
    solution: |
      def is_valid_age(age):
          if type(age) != int:
              return False
          return 0 <= age < 130
    generate: |
      def case(rng):
          age = rng.randint(-20, 160)
          return f"is_valid_age({rng.choice([age, age, age / 4, str(age)])!r})"
  faults:
    a value for its type: [{"type(age)": "age"}, {2: type}]
    a type's name for the type: [{"int:": "'int':"}, {2: type}]
    the type of a type: [{"type(age) != int": "age != type(int)"}, {2: type}]
    no test of the type: [{"    if type(age) != int:\n        return False\n": ""}, {2: missing-case}]

running-values:
  exercise:
    setup: |
      def double(x):
          return 2 * x
    solution: |
      def running_values(rule, count):
          values = []
          old, middle, new = 0, 1, 2
          for _ in range(count):
              values.append(rule(new))
              old, middle, new = middle, new, old + new
          return values
    generate: |
      def case(rng):
          rule = rng.choice(["double", "str", f"lambda x: x + {rng.randint(1, 9)}"])
          return f"running_values({rule}, {rng.randint(1, 9)})"
  faults:
    a function that was passed in, and is not used: [{"rule(new)": "new"}, {5: call}]
    a function that was passed in, under another name: [{"rule(new)": "f(new)"}, {5: variable}]
    items that are printed one by one:
      - {"    values = []\n": "", "values.append(": "print(", "    return values\n": ""}
      - {4: return}
    a value that is overwritten too soon:
      - {"old, middle, new = middle, new, old + new": "new=old+new\n        old=middle\n        middle=new"}
      - {6: order, 8: order}
