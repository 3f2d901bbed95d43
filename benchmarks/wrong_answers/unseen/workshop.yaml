wrong:
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) <= self.places:
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              if name in self.waiting:
                  self.waiting.remove(name)
              if name in self.booked:
                  self.booked.remove(name)
                  if len(self.waiting) > 0:
                      first = self.waiting.pop(0)
                      self.booked.append(first)
    lines: [8]
    faults:
      - "one person too many is booked"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.booked = []
              self.waiting = []
              self.size = places
          def join(self, name):
              if len(self.booked) == self.size:
                  self.waiting.append(name)
                  return False
              self.booked.append(name)
              return True
          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  self.booked.append(self.waiting.pop())
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [15]
    faults:
      - "the newest in the queue moves up"
      - "an empty waiting list is not handled"
  - code: |
      class Workshop:
          booked = []
          waiting = []

          def __init__(self, places):
              self.places = places

          def join(self, name):
              if self.places > len(self.booked):
                  self.booked.append(name)
                  return True
              self.waiting.append(name)
              return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
              elif name in self.waiting:
                  self.waiting.remove(name)
              if len(self.booked) < self.places and self.waiting != []:
                  self.booked.append(self.waiting[0])
                  del self.waiting[0]
    lines: [2, 3]
    faults:
      - "the lists are shared by all workshops"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.free = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if self.free > 0:
                  self.booked.append(name)
                  self.free -= 1
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if self.waiting:
                      self.booked.append(self.waiting.pop(0))
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [19]
    faults:
      - "a place that nobody takes is not given back"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = list()
              self.waiting = list()

          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if len(self.waiting) != 0:
                      self.booked.append(self.waiting[0])
              else:
                  self.waiting.remove(name)

      w = Workshop(2)
      print(w.join("Uma"))
      print(w.booked)
    lines: [19, 20]
    faults:
      - "whoever moves up stays on the waiting list"
      - "an unknown name crashes"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < places:
                  self.booked.append(name)
                  return True
              self.waiting.append(name)
              return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if len(waiting) > 0:
                      person = self.waiting.pop(0)
                      self.booked.append(person)
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [8, 17]
    faults:
      - "self is missing before places"
      - "self is missing before waiting"
  - code: |
      class Workshop:
          def __init__(self, n):
              self.n = n
              self.booked, self.waiting = [], []

          def join(self, name):
              space = len(self.booked) < self.n
              if space:
                  self.booked.append(name)
              else:
                  self.waiting.append(name)
              return space

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
              elif name in self.waiting:
                  self.waiting.remove(name)
              if len(self.waiting) > 0:
                  self.booked.append(self.waiting.pop(0))
    lines: [19]
    faults:
      - "someone moves up even when no place was freed"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              # remove name, then move the first one up
              pass
    lines: [17]
    faults:
      - "unfinished: leave is not written"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.capacity = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) >= self.capacity:
                  return False
                  self.waiting.append(name)
              else:
                  self.booked.append(name)
                  return True

          def leave(self, name):
              if name in self.waiting:
                  self.waiting.pop(name)
              elif name in self.booked:
                  self.booked.pop(name)
                  if self.waiting:
                      self.booked.append(self.waiting.pop(0))
    lines: [9, 10, 17, 19]
    faults:
      - "returns before adding to the waiting list"
      - "pop is given a name"
  - code: |
      class Workshop():
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []
          def join(self, name):
              if self.booked < self.places:
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False
          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if self.waiting != None:
                      next = self.waiting[0]
                      self.waiting.remove(next)
                      self.booked.append(next)
              if name in self.waiting:
                  self.waiting.remove(name)
    lines: [7, 16]
    faults:
      - "the list is compared with a number"
      - "the test for an empty list is always true"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked += name
                  return True
              else:
                  self.waiting += name
                  return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  self.booked += self.waiting[:1]
                  self.waiting = self.waiting[1:]
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [9, 12]
    faults:
      - "+= adds the letters of the name"
  - code: |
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
                  while len(self.waiting) > 0:
                      self.join(self.waiting.pop(0))
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [17]
    faults:
      - "the loop over the waiting list never ends, since join puts people back"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.max_people = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < self.max_people:
                  self.booked.append(name)
                  print(True)
              else:
                  self.waiting.append(name)
                  print(False)

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if self.waiting != []:
                      self.booked.append(self.waiting[0])
                      self.waiting.pop(0)
    lines: [10, 13, 16]
    faults:
      - "join prints its result"
      - "someone who is waiting cannot leave"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = 0
              self.waiting = 0

          def join(self, name):
              self.name = name
              if self.booked < self.places:
                  self.booked += 1
                  return True
              self.waiting += 1
              return False

          def leave(self, name):
              if name == self.name:
                  self.booked -= 1
    lines: [4, 5, 10, 12, 16, 17]
    faults:
      - "mistaken approach: keeps counts in place of lists of names"
  - code: |
      class Workshop:
          def _init_(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) != self.places:
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  moved = self.waiting.pop(0)
                  self.booked.append(moved)
              elif name in self.waiting:
                  self.waiting.remove(name)
              else:
                  pass
    lines: [2, 18]
    faults:
      - "the constructor is misspelt"
      - "an empty waiting list is not handled"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def is_full(self):
              return len(self.booked) >= self.places

          def join(self, name):
              if self.is_full():
                  self.waiting.append(name)
                  return False
              self.booked.append(name)
              return True

          def leave(self, name):
              if name in self.booked:
                  i = self.booked.index(name)
                  if self.waiting:
                      self.booked[i] = self.waiting.pop(0)
                  else:
                      del self.booked[i]
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [21]
    faults:
      - "whoever moves up takes the leaver's position and not the end"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def has_room(self):
              return len(self.booked) < self.places

          def join(self, name):
              if self.has_room:
                  self.booked.append(name)
                  return True
              self.waiting.append(name)
              return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if len(self.waiting) >= 1:
                      self.waiting.pop(0)
                      self.booked.append(name)
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [11, 21, 22]
    faults:
      - "the helper method is not called"
      - "the leaver is booked again in place of the next person"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if self.places > 0:
                  self.booked.append(name)
                  self.places - 1
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if len(self.waiting) == 0:
                      self.places += 1
                  else:
                      self.booked.append(self.waiting.pop(0))
              elif name in self.waiting:
                  self.waiting.remove(name)

      pottery = Workshop(2)
      pottery.join("Uma")
      pottery.join("Ben")
      print(pottery.booked, pottery.waiting)
    lines: [10]
    faults:
      - "the places never go down"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []
          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked = self.booked.append(name)
                  return True
              else:
                  self.waiting = self.waiting.append(name)
                  return False
          def leave(self, name):
              if name in self.booked:
                  self.booked = self.booked.remove(name)
                  if len(self.waiting) > 0:
                      self.booked.append(self.waiting.pop(0))
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [8, 11, 15]
    faults:
      - "the lists are set to the result of append"
      - "the list is set to the result of remove"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) + 1 <= self.places:
                  self.booked.append(name)
                  return True
              self.waiting.append(name)
              return False

          def leave(self, name):
              for i in range(len(self.booked)):
                  if self.booked[i] == name:
                      del self.booked[i]
              for i in range(len(self.waiting)):
                  if self.waiting[i] == name:
                      del self.waiting[i]
    lines: [15, 17, 18]
    faults:
      - "the index runs past the list after a removal"
      - "nobody moves up"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.taken = 0
              self.booked = []
              self.waiting = []

          def join(self, name):
              if self.taken < self.places:
                  self.taken += 1
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  self.taken -= 1
                  if len(self.waiting) > 0:
                      self.booked.append(self.waiting[0])
                      self.waiting.remove(self.waiting[0])
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [22]
    faults:
      - "the count is not raised when someone moves up"
  - code: |
      class Workshop:
          def __init__(self, places):
              places = places
              booked = []
              waiting = []

          def join(name):
              booked = []
              if len(booked) < places:
                  booked.append(name)
                  return True
              else:
                  return False

          def leave(name):
              booked.remove(name)
    lines: [3, 4, 5, 7, 8, 9, 15, 16]
    faults:
      - "mistaken approach: the lists are local variables, made anew in each method"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.spots = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < self.spots:
                  self.booked.append(name)
                  return True
              self.waiting.append(name)

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if len(self.waiting) > 0:
                      del self.waiting[0]
                      self.booked.append(self.waiting[0])
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [11, 17, 18]
    faults:
      - "the first in the queue is deleted before being read"
      - "join returns nothing when full"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = self.waiting = []

          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              if name not in self.booked and name not in self.waiting:
                  return
              if name in self.waiting:
                  self.waiting.remove(name)
                  return
              self.booked.remove(name)
              if self.waiting:
                  self.join(self.waiting.pop(0))
    lines: [4]
    faults:
      - "both names refer to one list"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              free = self.places - len(self.booked)
              if free == 0:
                  self.waiting.append(name)
                  return False
              else:
                  self.booked.append(name)
                  return True

          def leave(self, name):
              if name in self.booked or self.waiting:
                  if name in self.booked:
                      self.booked.remove(name)
                      if self.waiting:
                          self.booked.append(self.waiting.pop(1))
                  else:
                      self.waiting.remove(name)
    lines: [17, 21]
    faults:
      - "the test of both lists is always true while anyone waits"
      - "the second in the queue moves up"
  - code: |
      class Workshop:
          def __init__(self, places, booked=[], waiting=[]):
              self.places = places
              self.booked = booked
              self.waiting = waiting

          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked.append(name)
                  return "True"
              else:
                  self.waiting.append(name)
                  return "False"

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if len(self.waiting) > 0:
                      self.booked.append(self.waiting.pop(0))
              if name in self.waiting:
                  self.waiting.remove(name)
    lines: [2, 10, 13]
    faults:
      - "the default lists are shared"
      - "join returns strings"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked.append(name)
                  result = True
              if len(self.booked) >= self.places:
                  self.waiting.append(name)
                  result = False
              return result

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
                  if not self.waiting == []:
                      longest = self.waiting[0]
                      self.booked.append(longest)
                      self.waiting.remove(longest)
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [11]
    faults:
      - "the last person to be booked is also put on the waiting list"
  - code: |
      class Workshop:
          def __init__(self, places, booked, waiting):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(name):
              if name in self.booked:
                  self.booked.remove(name)
                  if len(self.waiting) > 1:
                      self.booked.append(self.waiting.pop(0))
              elif name in self.waiting:
                  self.waiting.remove(name)
    lines: [2, 15, 18]
    faults:
      - "the constructor asks for the lists"
      - "self is missing from leave"
      - "a lone waiter does not move up"
  - code: |
      class Workshop:
          """A workshop with a waiting list"""

          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < self.places:
                  self.booked = self.booked + [name]
                  return True
              self.waiting = self.waiting + [name]
              return False

          def leave(self, name):
              if name in self.booked:
                  self.booked.remove(name)
              elif name in self.waiting:
                  self.waiting.remove(name)
              elif len(self.booked) < self.places and len(self.waiting) > 0:
                  self.booked.append(self.waiting.pop(0))
    lines: [21]
    faults:
      - "moving up is in an elif, so it never follows a removal"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.booked = [""] * places
              self.waiting = []

          def join(self, name):
              for i in range(len(self.booked)):
                  if self.booked[i] == "":
                      self.booked[i] = name
                      return True
              self.waiting.append(name)
              return False

          def leave(self, name):
              for i in range(len(self.booked)):
                  if self.booked[i] == name:
                      self.booked[i] = ""
    lines: [3, 7, 17]
    faults:
      - "mistaken approach: keeps the places as fixed slots that hold empty strings"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.limit = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              if len(self.booked) < self.limit:
                  self.booked.append(name)
                  return True
              else:
                  self.waiting.append(name)
                  return False

          def leave(self, name):
              if name in self.waiting:
                  self.waiting.remove(name)
              for person in self.booked:
                  if person == name:
                      self.booked.remove(person)
                      if len(self.waiting) > 0:
                          self.booked.insert(0, self.waiting.pop(0))
                  break
    lines: [22, 23]
    faults:
      - "the search stops at the first name"
      - "whoever moves up goes to the front"
  - code: |
      class Workshop:
          def __init__(self, places):
              self.places = places
              self.booked = []
              self.waiting = []

          def join(self, name):
              ok = False
              if len(self.booked) < self.places:
                  self.booked.append(name)
                  ok = True
              else:
                  self.waiting.append(name)
              return ok

          def leave(self, name):
              self.booked = [n for n in self.booked if n != name]
              self.waiting = [n for n in self.waiting if n != name]
              if len(self.booked) < self.places and len(self.waiting) > 0:
                  self.booked.append(self.waiting[0])
                  waiting = self.waiting[1:]
    lines: [21]
    faults:
      - "the shortened waiting list is kept in a local variable"
right:
  - |
    class Workshop:
        def __init__(self, places):
            self.places = places
            self.booked = []
            self.waiting = []
        def join(self, name):
            if self.places == 0:
                self.waiting.append(name)
                return False
            elif self.places > 0:
                self.places = self.places - 1
                self.booked.append(name)
                return True
        def leave(self, name):
            if name in self.booked:
                self.booked.remove(name)
                self.places = self.places + 1
                if len(self.waiting) != 0:
                    x = self.waiting[0]
                    self.waiting.remove(x)
                    self.join(x)
            elif name in self.waiting:
                self.waiting.remove(name)
            else:
                pass
  - |
    class Workshop:
        def __init__(self, places):
            self.p = places
            self.everyone = []
            self.update()

        def update(self):
            self.booked = self.everyone[0:self.p]
            self.waiting = self.everyone[self.p:]

        def join(self, name):
            self.everyone.append(name)
            self.update()
            if name in self.booked:
                return True
            else:
                return False

        def leave(self, name):
            if self.everyone.count(name) > 0:
                self.everyone.remove(name)
            self.update()

    w = Workshop(1)
    print(w.join("a"), w.join("b"))
  - |
    class Workshop():
        booked = []
        waiting = []
        def __init__(self, places):
            self.places = places
            self.booked = []
            self.waiting = []
        def join(self, name):
            if len(self.booked) + 1 > self.places:
                self.waiting += [name]
                return False
            self.booked += [name]
            return True
        def leave(self, name):
            try:
                self.booked.remove(name)
                self.booked.append(self.waiting.pop(0))
            except:
                if name in self.waiting: self.waiting.remove(name)
  - |
    class Workshop:
        def __init__(self, places):
            self.booked = list()
            self.waiting = list()
            self.max = int(places)

        def join(self, name):
            full = len(self.booked) == self.max
            if full == False:
                self.booked.append(name)
            if full == True:
                self.waiting.append(name)
            return not full

        def leave(self, name):
            for l in [self.booked, self.waiting]:
                if name in l:
                    del l[l.index(name)]
            # fill up
            while len(self.booked) < self.max and self.waiting != []:
                self.booked.append(self.waiting[0])
                self.waiting = self.waiting[1:]
