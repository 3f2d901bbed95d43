title: Bus fare
prompt: |
  Write `fare(age)`, which returns the price of a ticket as a number. Children under 5 pay 0.
  People from 5 to 17, and people of 65 or more, pay 1.5. Everyone else pays 3.
solution: |
  def fare(age):
      if age < 5:
          return 0
      if age < 18 or age >= 65:
          return 1.5
      return 3
examples:
  - call: fare(30)
    returns: 3
hidden:
  - fare(4)
  - fare(5)
  - list(map(fare, [17, 18]))
  - "[fare(age) for age in (64, 65)]"
