wrong:
  - code: |
      def shopping_list(recipe, pantry):
          buy = {}
          for item in recipe:
              if recipe[item] > pantry[item]:
                  buy[item] = recipe[item] - pantry[item]
          return buy
    lines: [4, 5]
    faults:
      - "the item may not be in the pantry"
  - code: |
      def shopping_list(recipe, pantry):
          d = {}
          for k in recipe.keys():
              if k in pantry.keys():
                  if recipe[k] >= pantry[k]:
                      d[k] = recipe[k] - pantry[k]
              else:
                  d[k] = recipe[k]
          return d
    lines: [5]
    faults:
      - "lists items of which there is exactly enough"
  - code: |
      def shopping_list(recipe, pantry):
          needed = {}
          for food, amount in recipe.items():
              if food in pantry:
                  if amount > pantry[food]:
                      needed[food] = pantry[food] - amount
          return needed
    lines: [4, 6]
    faults:
      - "items absent from the pantry are left out"
      - "subtracts the wrong way"
  - code: |
      def shopping_list(recipe, pantry):
          for item in recipe:
              if item in pantry:
                  recipe[item] -= pantry[item]
              if recipe[item] <= 0:
                  del recipe[item]
          return recipe
    lines: [2, 6]
    faults:
      - "deletes from the dictionary being looped over"
  - code: |
      def shopping_list(recipe, pantry):
          result = {}
          for name, qty in recipe:
              have = pantry.get(name)
              if have < qty:
                  result[name] = qty - have
          return result
    lines: [3, 4]
    faults:
      - "items() is missing"
      - "gives None when absent"
  - code: |
      def shopping_list(recipe, pantry):
          missing = []
          for ingredient in recipe:
              if ingredient not in pantry:
                  missing.append(ingredient)
          return missing
    lines: [4, 5]
    faults:
      - "mistaken approach: lists absent names and ignores amounts"
  - code: |
      def shopping_list(recipe, pantry):
          toBuy = {}
          for r in recipe:
              for p in pantry:
                  if r == p:
                      if recipe[r] > pantry[p]:
                          toBuy[r] = recipe[r] - pantry[p]
                  else:
                      toBuy[r] = recipe[r]
          return toBuy
    lines: [8, 9]
    faults:
      - "any other pantry item counts as absence"
  - code: |
      def shopping_list(recipe, pantry):
          shop = {}
          for thing in recipe:
              if thing not in pantry:
                  shop[thing] = recipe[thing]
              elif pantry[thing] < recipe[thing]:
                  shop[thing] = recipe[thing]
          return shop

      r = {"eggs": 5}
      p = {}
      print(shopping_list(r, p))
    lines: [7]
    faults:
      - "buys the whole amount"
  - code: |
      def shopping_list(recipe, pantry):
          return {k: abs(v - pantry.get(k, 0)) for k, v in recipe.items() if v != pantry.get(k, 0)}
    lines: [2]
    faults:
      - "a surplus is listed too"
  - code: |
      def shopping_list(recipe, pantry):
          lst = []
          for i in recipe:
              diff = recipe[i] - pantry.get(i, 0)
              if diff > 0:
                  lst[i] = diff
              return lst
    lines: [2, 7]
    faults:
      - "a list instead of a dictionary"
      - "returns inside the loop"
  - code: |
      def how_much(item, pantry):
          if item in pantry:
              return pantry[item]

      def shopping_list(recipe, pantry):
          out = {}
          for item in recipe:
              gap = recipe[item] - how_much(item, pantry)
              if gap > 0:
                  out[item] = gap
          return out
    lines: [2]
    faults:
      - "gives None for an absent item"
  - code: |
      def shopping_list(recipe, pantry):
          final = {}
          for key in pantry:
              if key in recipe:
                  final[key] = recipe[key] - pantry[key]
          return final
    lines: [3, 5]
    faults:
      - "loops over the pantry"
      - "keeps items of which there is enough"
  - code: |
      def shopping_list(recipe, pantry):
          need = list(recipe.values())
          have = list(pantry.values())
          names = list(recipe.keys())
          ans = {}
          for i in range(len(need)):
              if need[i] > have[i]:
                  ans[names[i]] = need[i] - have[i]
          return ans
    lines: [7, 8]
    faults:
      - "mistaken approach: pairs the amounts by position"
  - code: |
      def shopping_list(recipe, pantry):
          basket = {}
          have = 0
          for item, amt in recipe.items():
              if item in pantry:
                  have = pantry[item]
              if amt > have:
                  basket[item] = amt - have
          return basket
    lines: [3]
    faults:
      - "the amount is not reset for each item"
  - code: |
      def shopping_list(recipe, pantry):
          buy = {}
          for x in recipe:
              if x in pantry:
                  if recipe[x] - pantry[x] > 0:
                      buy = {x: recipe[x] - pantry[x]}
              else:
                  buy[x] = 1
          return buy
    lines: [6, 8]
    faults:
      - "replaces the whole result"
      - "buys 1 of an absent item"
  - code: |
      def shopping_list(recipe, pantry):
          shopping = {}
          for ing in recipe:
              if ing in pantry.values():
                  left = recipe[ing] - pantry[ing]
              else:
                  left = recipe[ing]
              if left > 0:
                  shopping[ing] = left
          return shopping
    lines: [4]
    faults:
      - "looks among the amounts"
  - code: |
      def shopping_list(recipe, pantry):
          s = {}
          for a, b in recipe.items():
              if a not in pantry:
                  s[a] = b
              if b > pantry[a]:
                  s[a] = b - pantry[a]
          print(s)
    lines: [6, 8]
    faults:
      - "if instead of elif"
      - "prints instead of returning"
  - code: |
      def shopping_list(recipe, pantry):
          new = dict(recipe)
          for item, stock in pantry.items():
              if item in new:
                  new[item] = new[item] - stock
                  if new[item] < 0:
                      new[item] = 0
          return new
    lines: [6, 7]
    faults:
      - "exactly enough is kept"
      - "sets 0 instead of leaving the item out"
  - code: |
      def shopping_list(recipe, pantry):
          to_buy = {}
          for item in recipe:
              try:
                  amount = recipe[item] - pantry[item]
              except KeyError:
                  continue
              if amount > 0:
                  to_buy[item] = amount
          return to_buy
    lines: [7]
    faults:
      - "skips absent items"
  - code: |
      def shopping_list(recipe, pantry):
          return recipe - pantry
    lines: [2]
    faults:
      - "mistaken approach: subtracts dictionaries"
  - code: |
      def shopping_list(recipe, pantry):
          mydict = {}
          for key, value in recipe.items():
              if key in pantry and value > pantry[key]:
                  mydict["key"] = value - pantry[key]
              else:
                  mydict[key] = value
          return mydict
    lines: [5, 6]
    faults:
      - "the key is in quotes"
      - "also catches items of which there is enough"
  - code: |
      def shopping_list(recipe, pantry):
          buy = {}
          keys = list(recipe)
          i = 0
          while i < len(keys):
              k = keys[i]
              if pantry.get(k, 0) >= recipe[k]:
                  continue
              buy[k] = recipe[k] - pantry.get(k, 0)
              i += 1
          return buy
    lines: [8]
    faults:
      - "skips the step of the index"
  - code: |
      def shopping_list(recipe, pantry):
          order = {}
          for item in recipe:
              short = recipe[item] - pantry.get(item, 0)
              if short > 1:
                  order[item] += short
          return order
    lines: [5, 6]
    faults:
      - "misses a shortage of 1"
      - "adds to a key that is not there"
  - code: |
      def shopping_list(recipe, pantry):
          if pantry == {}:
              return recipe
          things = {}
          for t in recipe:
              if t not in pantry:
                  pantry[t] = 0
              if pantry[t] < recipe[t]:
                  things[t] = recipe[t] - pantry[t]
          if len(things) == 0:
              return "Nothing to buy"
          return things
    lines: [11]
    faults:
      - "returns a message instead of a dictionary"
  - code: |
      def shopping_list(recipe, pantry):
          result = {}
          for ingredient in recipe:
              if ingredient in pantry:
                  print("have", ingredient)
              else:
                  print("need", ingredient)
          return result
    lines: [5, 7]
    faults:
      - "unfinished: never records anything"
  - code: |
      def shopping_list(recipe, pantry):
          l = {}
          for f in recipe:
              want = recipe[f]
              got = pantry.get(f, 0)
              if want < got:
                  l.update(f, want - got)
          return l
    lines: [6, 7]
    faults:
      - "the comparison is reversed"
      - "update is called with a key and a value"
  - code: |
      def shopping_list(recipe, pantry):
          get = {}
          for item in recipe:
              if item in pantry:
                  difference = recipe[item] - pantry[item]
              else:
                  difference = recipe[item]
          if difference > 0:
              get[item] = difference
          return get
    lines: [8, 9]
    faults:
      - "the test is outside the loop"
  - code: |
      shopping = {}

      def shopping_list(recipe, pantry):
          for n in recipe:
              if n in pantry:
                  if pantry[n] >= recipe[n]:
                      break
                  shopping[n] = recipe[n] - pantry[n]
              else:
                  shopping[n] = pantry[n]
          return shopping
    lines: [7, 10]
    faults:
      - "having enough ends the loop"
      - "reads the pantry instead of the recipe"
  - code: |
      def shopping_list(recipe, pantry):
          pairs = []
          for name in sorted(recipe):
              more = recipe[name] - pantry.get(name, 0)
              if more:
                  pairs.append((name, more))
          return pairs
    lines: [5, 7]
    faults:
      - "a surplus passes the test"
      - "returns a list of pairs"
  - code: |
      def shopping_list(recipe, pantry):
          total_needed = sum(recipe.values())
          total_have = sum(pantry.values())
          if total_have >= total_needed:
              return {}
          return recipe
    lines: [2, 3, 4, 6]
    faults:
      - "mistaken approach: compares totals"
  - code: |
      def shopping_list(recipe, pantry):
          cart = {}
          for item in recipe:
              if item not in pantry:
                  cart[item] = recipe[item]
          for item in pantry:
              if recipe[item] > pantry[item]:
                  cart[item] = recipe[item] - pantry[item]
          return cart
    lines: [7]
    faults:
      - "a pantry item may not be in the recipe"
  - code: |
      def shopping_list(recipe, pantry):
          remaining = recipe.copy()
          for k in recipe:
              if k in pantry:
                  remaining[k] = recipe[k] + pantry[k]
                  if remaining[k] <= 0:
                      remaining.pop(k)
          return recipe
    lines: [5, 8]
    faults:
      - "adds the stock"
      - "returns the recipe"
right:
  - |
    def shopping_list(recipe, pantry):
        d = {}
        for r in recipe:
            found = False
            for p in pantry:
                if p == r:
                    found = True
                    if recipe[r] > pantry[p]:
                        d[r] = recipe[r] - pantry[p]
            if found == False:
                d[r] = recipe[r]
        return d
  - |
    def shopping_list(recipe, pantry):
        x = recipe.copy()
        for k in list(x.keys()):
            try:
                x[k] = x[k] - pantry[k]
            except:
                pass
            if x[k] < 1:
                del x[k]
        print(x)
        return x
  - |
    def shopping_list(recipe, pantry):
        l = []
        for i in recipe.items():
            if i[0] not in pantry.keys():
                l.append(i)
            elif i[1] <= pantry[i[0]]:
                pass
            else:
                l.append((i[0], i[1] - pantry[i[0]]))
        return dict(l)
  - |
    def shopping_list(recipe, pantry):
        buy = {}
        for food in recipe:
            have = pantry[food] if food in pantry else 0
            while have < recipe[food]:
                buy[food] = buy.get(food, 0) + 1
                have += 1
        return buy
    shopping_list({"a": 1}, {})
