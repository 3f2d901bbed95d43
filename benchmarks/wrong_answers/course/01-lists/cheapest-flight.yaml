title: The cheapest flight
prompt: |
  A flight is a tuple `(code, city, price)`. Write `cheapest_flight(flights, city)`, which returns
  the code of the cheapest flight to that city. If several cost the same, choose the first in the
  list. Return `None` if no flight goes there.
solution: |
  def cheapest_flight(flights, city):
      best_code = None
      best_price = None
      for code, destination, price in flights:
          if destination == city and (best_price is None or price < best_price):
              best_code = code
              best_price = price
      return best_code
examples:
  - call: cheapest_flight([("K1", "Oslo", 120), ("B7", "Rome", 60), ("T4", "Oslo", 95)], "Oslo")
    returns: "T4"
  - call: cheapest_flight([("K1", "Oslo", 120)], "Lima")
hidden:
  - call: cheapest_flight([("T4", "Rome", 80), ("B7", "Rome", 80), ("K1", "Rome", 200)], "Rome")
    about: two flights cost the same
  - call: cheapest_flight([], "Rome")
    about: there are no flights
  - call: cheapest_flight([("A2", "Lima", 1400), ("C9", "Lima", 1150)], "Lima")
  - call: cheapest_flight([("A2", "Oslo", 300), ("C9", "Oslo", 70), ("F3", "Oslo", 150)], "Oslo")
generate: |
  def case(rng):
      cities = ["Oslo", "Rome", "Lima"]
      codes = rng.sample(["A2", "B7", "C9", "F3", "K1", "M8", "T4", "W5"], rng.randint(1, 7))
      flights = [(c, rng.choice(cities), rng.choice([45, 80, 120, 300, 1250])) for c in codes]
      return f"cheapest_flight({flights}, {rng.choice(cities)!r})"
