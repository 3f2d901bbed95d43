title: The top seller
prompt: |
  A market stall records its `sales` as a list of pairs `(item, quantity)`. An item can occur many
  times, and each quantity is at least 1. Write `top_seller(sales)`, which returns the name of the
  item with the largest total quantity. If several tie, return the first in alphabetical order. If
  there were no sales, return `None`.
solution: |
  def top_seller(sales):
      totals = {}
      for item, quantity in sales:
          totals[item] = totals.get(item, 0) + quantity
      best = None
      for item in sorted(totals):
          if best is None or totals[item] > totals[best]:
              best = item
      return best
examples:
  - call: 'top_seller([("jam", 3), ("bread", 5), ("jam", 4), ("tea", 1)])'
    returns: "jam"
  - call: 'top_seller([("tea", 2), ("honey", 2), ("cake", 1)])'
hidden:
  - call: top_seller([])
    about: there were no sales
  - call: 'top_seller([("soap", 1)])'
  - call: 'top_seller([("cake", 1), ("cake", 2), ("tea", 4)])'
  - call: 'top_seller([("bread", 6), ("soap", 2), ("soap", 4)])'
    about: two items tie
  - call: 'top_seller([("tea", 5)]), top_seller([("cake", 2), ("soap", 3)])'
    about: the function is called twice
generate: |
  def case(rng):
      items = rng.sample(["bread", "cake", "honey", "jam", "soap", "tea"], rng.randint(2, 4))
      sales = [(rng.choice(items), rng.randint(1, 5)) for _ in range(rng.randint(1, 7))]
      return f"top_seller({sales})"
