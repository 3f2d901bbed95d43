title: What to buy
prompt: |
  `recipe` and `pantry` are dictionaries from an ingredient to an amount. Write
  `shopping_list(recipe, pantry)`, which returns a dictionary of how much more of each ingredient
  you must buy. Leave out anything of which you have enough. An ingredient may not be in the pantry
  at all.
solution: |
  def shopping_list(recipe, pantry):
      to_buy = {}
      for item, needed in recipe.items():
          short = needed - pantry.get(item, 0)
          if short > 0:
              to_buy[item] = short
      return to_buy
examples:
  - call: 'shopping_list({"eggs": 5, "milk": 1, "figs": 4}, {"eggs": 2, "milk": 3, "rice": 6})'
    returns: {"eggs": 3, "figs": 4}
  - call: 'shopping_list({"rice": 2}, {"rice": 7})'
hidden:
  - call: 'shopping_list({"eggs": 3}, {"eggs": 3})'
    about: there is exactly enough
  - call: 'shopping_list({"eggs": 3, "oats": 1}, {})'
    about: the pantry is empty
  - call: 'shopping_list({}, {"oats": 2})'
generate: |
  def case(rng):
      foods = ["eggs", "milk", "figs", "rice", "oats"]
      recipe = {food: rng.randint(1, 6) for food in rng.sample(foods, rng.randint(1, 4))}
      pantry = {food: rng.randint(0, 6) for food in rng.sample(foods, rng.randint(0, 5))}
      return f"shopping_list({recipe}, {pantry})"
