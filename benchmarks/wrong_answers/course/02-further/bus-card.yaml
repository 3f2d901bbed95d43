title: A bus card
prompt: |
  Write a class `BusCard`. `BusCard(balance)` makes a card with that `balance`, and with `rides`
  set to 0.

  - `top_up(amount)` adds to the balance. A top-up of 20 or more earns a bonus of 2.
  - `ride(fare)` takes the fare from the balance, counts the ride and returns `True`. If the balance
    is too small, it changes nothing and returns `False`.
solution: |
  class BusCard:
      def __init__(self, balance):
          self.balance = balance
          self.rides = 0

      def top_up(self, amount):
          self.balance += amount
          if amount >= 20:
              self.balance += 2

      def ride(self, fare):
          if fare > self.balance:
              return False
          self.balance -= fare
          self.rides += 1
          return True
examples:
  - call: |
      card = BusCard(10)
      card.ride(3), card.ride(8), card.balance, card.rides
    returns: (True, False, 7, 1)
  - call: |
      card = BusCard(4)
      card.top_up(25)
      card.balance
    returns: 31
hidden:
  - call: |
      card = BusCard(5)
      card.ride(5), card.balance
    about: the fare is the whole balance
  - call: |
      card = BusCard(0)
      card.top_up(20)
      card.top_up(5)
      card.balance
  - call: |
      one, other = BusCard(9), BusCard(6)
      one.ride(2)
      one.ride(3)
      one.balance, one.rides, other.balance, other.rides
    about: there are two cards
generate: |
  def case(rng):
      lines = [f"card = BusCard({rng.randint(0, 12)})", "paid = []"]
      for _ in range(rng.randint(1, 5)):
          if rng.random() < 0.35:
              lines.append(f"card.top_up({rng.choice([5, 10, 19, 20, 40])})")
          else:
              lines.append(f"paid.append(card.ride({rng.randint(1, 8)}))")
      return "\n".join([*lines, "paid, card.balance, card.rides"])
