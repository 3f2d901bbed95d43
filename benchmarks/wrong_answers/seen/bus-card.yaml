wrong:
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount > 20:
                  amount = amount + 2
              self.balance = self.balance + amount
          def ride(self, fare):
              if self.balance > fare:
                  self.balance = self.balance - fare
                  self.rides = self.rides + 1
                  return True
              else:
                  return False
    lines: [6, 10]
    faults:
      - "exactly 20 earns no bonus"
      - "refuses a fare equal to the balance"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0

          def top_up(self, amount):
              if amount >= 20:
                  self.balance += amount + 2

          def ride(self, fare):
              if self.balance < fare:
                  return False
              self.balance -= fare
              self.rides += 1
              return True
    lines: [8]
    faults:
      - "small top-ups are ignored"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              rides = 0
          def top_up(self, amount):
              self.balance += amount
              if self.balance >= 20:
                  self.balance += 2
          def ride(self, fare):
              if fare <= self.balance:
                  self.balance -= fare
                  self.rides += 1
                  return True
              return False
    lines: [4, 7]
    faults:
      - "self is missing from rides"
      - "tests the balance instead of the amount"
  - code: |
      class BusCard():
          def __init__(self, b):
              self.balance = b
              self.rides = 0
          def top_up(self, a):
              self.balance += a + (2 if a >= 20 else 0)
          def ride(self, f):
              self.balance -= f
              if self.balance < 0:
                  return False
              self.rides += 1
              return True

      c = BusCard(10)
      print(c.ride(3))
    lines: [8]
    faults:
      - "takes the fare before checking"
  - code: |
      class BusCard:
          rides = 0

          def __init__(self, balance):
              self.balance = balance

          def top_up(self, amount):
              bonus = 0
              if amount >= 20:
                  bonus = 2
              self.balance += amount + bonus

          def ride(self, fare):
              if self.balance - fare >= 0:
                  self.balance -= fare
                  BusCard.rides += 1
                  return True
              return False
    lines: [16]
    faults:
      - "all cards share the count"
  - code: |
      class BusCard:
          def _init_(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount >= 20:
                  self.balance += 2
              self.balance += amount
          def ride(self, fare):
              if self.balance >= fare:
                  self.balance -= fare
                  self.rides += 1
                  print("True")
              else:
                  print("False")
    lines: [2, 13, 15]
    faults:
      - "single underscores"
      - "prints instead of returning"
  - code: |
      class BusCard:
          balance = 0
          rides = 0
          def top_up(amount):
              balance = balance + amount
          def ride(fare):
              if balance > fare:
                  balance = balance - fare
                  return True
              return False
    lines: [4, 5, 6, 7, 8]
    faults:
      - "mistaken approach: uses no self and no constructor"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount < 20:
                  self.balance += amount
              else:
                  self.balance += amount + 2
          def ride(self, fare):
              self.rides += 1
              if fare > self.balance:
                  return False
              else:
                  self.balance -= fare
                  return True
    lines: [11]
    faults:
      - "counts refused rides"
  - code: |
      class BusCard:
          def __init__(self, balance, rides):
              self.balance = balance
              self.rides = rides
          def top_up(self, amount):
              self.balance += amount
              if amount >= 20:
                  self.balance += 2
              return self.balance
          def ride(self, fare):
              if self.balance >= fare:
                  self.balance -= fare
                  return True
                  self.rides += 1
              return False
    lines: [2, 4, 14]
    faults:
      - "asks for rides"
      - "the count comes after the return"
  - code: |
      class BusCard:
          """A card for the bus"""
          def __init__(self, balance=0):
              self.balance = 0
              self.rides = 0

          def top_up(self, amount):
              self.balance += amount
              if amount >= 20:
                  self.balance += 2

          def ride(self, fare):
              ok = self.balance >= fare
              if ok:
                  self.balance -= fare
                  self.rides += 1
              return ok
    lines: [4]
    faults:
      - "ignores the starting balance"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount >= 20:
                  return self.balance + amount + 2
              return self.balance + amount
          def ride(self, fare):
              if self.balance >= fare:
                  self.balance - fare
                  self.rides += 1
                  return True
              return False
    lines: [7, 8, 11]
    faults:
      - "returns the new balance without storing it"
      - "the subtraction is not stored"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def can_pay(self, fare):
              return self.balance >= fare
          def top_up(self, amount):
              if amount >= 20:
                  amount += 2
              self.balance += amount
          def ride(self, fare):
              if self.can_pay:
                  self.balance -= fare
                  self.rides += 1
                  return True
              return False
    lines: [12]
    faults:
      - "the method is not called"
  - code: |
      class BusCard:
          def __init__(self, money):
              self.money = money
              self.rides = 0
          def balance(self):
              return self.money
          def top_up(self, amount):
              self.money += amount
              if amount >= 20:
                  self.money += 2
          def ride(self, fare):
              if self.money < fare:
                  return False
              self.money -= fare
              self.rides += 1
    lines: [3, 5, 15]
    faults:
      - "the attribute is not called balance"
      - "nothing is returned after a ride"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              self.balance += amount
          def ride(self, fare):
              pass
    lines: [6, 8]
    faults:
      - "unfinished: no bonus and no ride"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount >= 20:
                  self.balance = self.balance + amount + 2
              self.balance = self.balance + amount
          def ride(self, fare):
              if self.balance >= fare:
                  self.balance = self.balance - fare
                  self.rides = self.rides + 1
                  return True
              elif self.balance < fare:
                  return False
    lines: [8]
    faults:
      - "a large top-up is added twice"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              self.balance = amount
              if amount >= 20:
                  self.balance += 2
          def ride(self, fare):
              if self.balance > 0:
                  self.balance -= fare
                  self.rides =+ 1
                  return True
              return False
    lines: [6, 10, 12]
    faults:
      - "replaces the balance"
      - "only checks that the card is not empty"
      - "=+ sets the count to 1"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount >= 20:
                  bonus = 2
              self.balance += amount + bonus
          def ride(self, fare):
              if fare > self.balance:
                  return "False"
              self.rides += 1
              self.balance -= fare
              return "True"
    lines: [8, 11, 14]
    faults:
      - "the bonus is unset for small top-ups"
      - "returns text"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0

          def top_up(self, amount):
              self.balance += amount
              self.balance += 2 * (amount // 20)

          def ride(self, fare):
              if not self.balance < fare:
                  self.balance -= fare
                  self.rides += 1
                  return True
              return False
    lines: [8]
    faults:
      - "gives a bonus for every 20"
  - code: |
      def BusCard(balance):
          rides = 0
          return balance, rides

      def top_up(amount):
          if amount >= 20:
              return amount + 2
          return amount

      def ride(fare):
          return fare <= balance
    lines: [1, 3, 5, 10]
    faults:
      - "mistaken approach: functions instead of a class"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              self.balance += amount
              if amount >= 20:
                  amount += 2
          def ride(self, fare):
              if self.balance >= fare:
                  self.balance -= fare
                  self.rides += 1
              if self.balance >= fare:
                  return True
              else:
                  return False
    lines: [8, 13]
    faults:
      - "the bonus comes after the balance was changed"
      - "tests again after paying"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount >= 20:
                  self.balance += amount + 2
              else:
                  self.balance += amount
          def ride(self, fare):
              if balance >= fare:
                  self.balance -= fare
                  self.rides += 1
                  return True
              else:
                  return False
    lines: [11]
    faults:
      - "self is missing"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = []
          def top_up(self, amount):
              if amount == 20:
                  self.balance += 22
              else:
                  self.balance += amount
          def ride(self, fare):
              if self.balance >= fare:
                  self.rides.append(fare)
                  self.balance -= fare
                  return True
              return False
    lines: [4, 6, 12]
    faults:
      - "keeps a list instead of a count"
      - "only exactly 20 earns the bonus"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              self.balance += amount
              while amount >= 20:
                  self.balance += 2
          def ride(self, fare):
              if self.balance < fare:
                  print("Not enough money")
                  return False
              self.balance -= fare
              self.rides += 1
              return True
    lines: [7]
    faults:
      - "while instead of if"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount >= 20:
                  self.balance += amount * 2
              else:
                  self.balance += amount
          def ride(self, fare):
              if fare >= self.balance:
                  self.balance -= fare
                  self.rides += 1
                  return True
              return False
    lines: [7, 11]
    faults:
      - "doubles instead of adding 2"
      - "the test is reversed"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
              self.top_up = 0
              self.ride = True
              if self.top_up >= 20:
                  self.balance += 2
    lines: [5, 6, 7]
    faults:
      - "mistaken approach: makes attributes instead of methods"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              extra = 2 if amount >= 20 else 0
              self.balance = self.balance + amount + extra
          def ride(self, fare):
              left = self.balance - fare
              if left < 0:
                  self.balance = 0
                  return False
              self.balance = left
              self.rides += 1
              return True
    lines: [11]
    faults:
      - "a refused ride empties the card"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              self.balance += amount
              if amount >= 20:
                  self.balence = self.balance + 2
          def ride(self, fare):
              if self.balance >= fare:
                  self.balance -= fare
                  self.ride += 1
                  return True
              return False
    lines: [8, 12]
    faults:
      - "the attribute is misspelt"
      - "adds to the method instead of rides"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0

          def top_up(self, amount):
              if amount >= 20:
                  amount = amount + 2
              self.balance += amount

              def ride(self, fare):
                  if self.balance >= fare:
                      self.balance -= fare
                      self.rides += 1
                      return True
                  return False
    lines: [11]
    faults:
      - "ride is indented inside top_up"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              self.balance += amount
              if amount >= 20:
                  self.balance += 2
          def ride(self, fare):
              if self.balance <= fare:
                  return false
              self.balance -= fare
              self.rides += 1
              return true
    lines: [10, 11, 14]
    faults:
      - "refuses a fare equal to the balance"
      - "lower-case booleans"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              return BusCard(self.balance + amount)
          def ride(self, fare):
              if self.balance >= fare:
                  return BusCard(self.balance - fare)
              return False
    lines: [6, 9]
    faults:
      - "mistaken approach: makes new cards instead of changing this one"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def bonus(self, amount):
              if amount >= 20:
                  return 2
              return 0
          def top_up(self, amount):
              self.balance += amount + bonus(amount)
          def ride(self, fare):
              paid = False
              if self.balance >= fare:
                  self.balance -= fare
                  self.rides += 1
                  paid = True
              return paid
    lines: [10]
    faults:
      - "the method is called without self"
  - code: |
      class BusCard:
          def __init__(self, balance):
              self.balance = balance
              self.rides = 0
          def top_up(self, amount):
              if amount >= 20:
                  self.balance += 2
              else:
                  self.balance += amount
          def ride(self, fare):
              if self.balance < fare:
                  return False
              else:
                  self.balance -= fare
                  self.rides += fare
                  return True
    lines: [8, 15]
    faults:
      - "a large top-up adds only the bonus"
      - "counts the fare instead of the ride"
right:
  - |
    class BusCard():
        rides = 0
        def __init__(self, b):
            self.balance = b
        def top_up(self, a):
            if a > 19:
                self.balance = self.balance + a + 2
            if a <= 19:
                self.balance = self.balance + a
            print("balance is", self.balance)
        def ride(self, f):
            if self.balance - f < 0:
                return False
            else:
                self.rides = self.rides + 1
                self.balance = self.balance - f
                return True
  - |
    class BusCard:
        def __init__(self, balance, rides=0):
            self.balance = balance
            self.rides = rides
        def top_up(self, amount):
            if amount >= 20: amount += 2
            self.balance += amount
            return self.balance
        def ride(self, fare):
            self.balance -= fare
            if self.balance < 0:
                self.balance += fare
                return False
            self.rides += 1
            return True
    mine = BusCard(3)
    mine.ride(1)
  - |
    class BusCard:
        def __init__(self, balance):
            self.balance = balance
            self.trips = []
            self.rides = 0
        def get_balance(self):
            return self.balance
        def top_up(self, amount):
            self.balance = self.get_balance() + amount
            if amount > 20 or amount == 20:
                self.top_up(2)
        def ride(self, fare):
            if self.get_balance() >= fare:
                self.trips.append(fare)
                self.rides = len(self.trips)
                self.balance -= fare
                return True
            return False
  - |
    class BusCard(object):
        def __init__(card, balance):
            card.rides, card.balance = 0, balance
        def ride(card, fare):
            ok = False
            if fare <= card.balance:
                ok = True
            if ok == True:
                card.balance -= fare
                card.rides += 1
            return ok
        def top_up(card, amount):
            bonus = 0
            if not amount < 20:
                bonus = 2
            card.balance += bonus + amount
