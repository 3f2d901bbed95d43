title: The parking fee
prompt: |
  Write `parking_fee(minutes, weekend)`, which returns the cost of a stay in a car park. A stay of
  20 minutes or less is free. Any longer stay is charged for every hour that was started, counted
  from arrival, so 61 minutes is two hours. An hour costs 3, or 2 if `weekend` is `True`. Nobody
  pays more than 16.
solution: |
  def parking_fee(minutes, weekend):
      if minutes <= 20:
          return 0
      hours = (minutes + 59) // 60
      rate = 2 if weekend else 3
      return min(hours * rate, 16)
examples:
  - call: parking_fee(135, False)
    returns: 9
  - call: parking_fee(15, False)
    returns: 0
  - call: parking_fee(220, True)
hidden:
  - call: parking_fee(20, False)
    about: the stay is as long as a free one can be
  - call: parking_fee(21, True)
  - call: parking_fee(120, False)
    about: the stay is a whole number of hours
  - call: parking_fee(61, False)
  - call: parking_fee(700, True)
    about: the stay is very long
  - call: parking_fee(350, False)
generate: |
  def case(rng):
      minutes = rng.choice([rng.randint(1, 60), 60 * rng.randint(1, 9), rng.randint(61, 600)])
      return f"parking_fee({minutes}, {rng.random() < 0.5})"
