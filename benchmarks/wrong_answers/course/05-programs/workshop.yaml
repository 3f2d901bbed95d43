title: A workshop with a waiting list
prompt: |
  Write a class `Workshop`. `Workshop(places)` makes a workshop with that many places, and with two
  empty lists of names, `booked` and `waiting`.

  - `join(name)` adds the name to the end of `booked` and returns `True` if there is a free place.
    If not, it adds the name to the end of `waiting` and returns `False`. Nobody joins twice.
  - `leave(name)` removes the name from whichever list it is in, and does nothing if it is in
    neither. If that frees a place, whoever has waited longest moves to the end of `booked`.
solution: |
  class Workshop:
      def __init__(self, places):
          self.places = places
          self.booked = []
          self.waiting = []

      def join(self, name):
          if len(self.booked) < self.places:
              self.booked.append(name)
              return True
          self.waiting.append(name)
          return False

      def leave(self, name):
          if name in self.booked:
              self.booked.remove(name)
              if self.waiting:
                  self.booked.append(self.waiting.pop(0))
          elif name in self.waiting:
              self.waiting.remove(name)
examples:
  - call: |
      pottery = Workshop(2)
      pottery.join("Uma"), pottery.join("Ben"), pottery.join("Kit"), pottery.booked, pottery.waiting
    returns: (True, True, False, ["Uma", "Ben"], ["Kit"])
  - call: |
      pottery = Workshop(1)
      pottery.join("Uma")
      pottery.join("Kit")
      pottery.join("Ben")
      pottery.leave("Uma")
      pottery.booked, pottery.waiting
hidden:
  - call: |
      pottery = Workshop(1)
      pottery.join("Uma")
      pottery.leave("Uma")
      pottery.join("Ben"), pottery.booked, pottery.waiting
    about: someone leaves while nobody is waiting
  - call: |
      pottery = Workshop(1)
      pottery.join("Uma")
      pottery.join("Kit")
      pottery.join("Ben")
      pottery.leave("Ben")
      pottery.leave("Zoe")
      pottery.booked, pottery.waiting
    about: those who leave have no place
  - call: |
      one, other = Workshop(1), Workshop(3)
      one.join("Uma")
      one.join("Kit")
      one.booked, one.waiting, other.booked, other.waiting
    about: there are two workshops
generate: |
  def case(rng):
      names = rng.sample(["Uma", "Ben", "Kit", "Zoe", "Ali", "Mei"], rng.randint(2, 6))
      lines = [f"pottery = Workshop({rng.randint(1, 3)})", "got = []"]
      for count, name in enumerate(names, 1):
          lines.append(f"got.append(pottery.join({name!r}))")
          if rng.random() < 0.15 * count:
              lines.append(f"pottery.leave({rng.choice(names[:count])!r})")
      return "\n".join([*lines, "got, pottery.booked, pottery.waiting"])
