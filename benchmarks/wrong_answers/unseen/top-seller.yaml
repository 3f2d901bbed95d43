wrong:
  - code: |
      def top_seller(sales):
          if len(sales) == 0:
              return None
          totals = {}
          for item, quantity in sales:
              if item in totals:
                  totals[item] += quantity
              else:
                  totals[item] = quantity
          return max(totals, key=totals.get)
    lines: [10]
    faults:
      - "a tie goes to the item that was seen first"
  - code: |
      def top_seller(sales):
          biggest = 0
          name = None
          for sale in sales:
              if sale[1] > biggest:
                  biggest = sale[1]
                  name = sale[0]
          return name
    lines: [4, 5]
    faults:
      - "mistaken approach: finds the largest single sale and adds nothing up"
  - code: |
      def top_seller(sales):
          d = {}
          for s in sales:
              d[s[0]] += s[1]
          m = max(d.values())
          winners = []
          for k in d:
              if d[k] == m:
                  winners.append(k)
          winners.sort()
          return winners[0]
    lines: [4, 5]
    faults:
      - "adds to a key that does not exist yet"
      - "no sales is not handled"
  - code: |
      def top_seller(sales):
          counts = {}
          for item, qty in sales:
              counts[item] = counts.get(item, 0) + 1
          top = None
          top_count = 0
          for item in sorted(counts):
              if counts[item] > top_count:
                  top = item
                  top_count = counts[item]
          return top
    lines: [4]
    faults:
      - "counts the sales and not the quantities"
  - code: |
      def top_seller(sales):
          if sales == []:
              return None
          stock = {}
          for pair in sales:
              stock[pair[0]] = pair[1]
          best = ""
          most = 0
          for key in sorted(stock.keys()):
              if stock[key] >= most:
                  most = stock[key]
                  best = key
          return best
    lines: [6, 10]
    faults:
      - "a later sale replaces the total"
      - "a tie goes to the last in the alphabet"
  - code: |
      def top_seller(sales):
          total = {}
          for name, num in sales:
              if name not in total:
                  total[name] = 0
              total[name] = total[name] + num
          highest = 0
          answer = ""
          for name in sorted(total):
              if total[name] > highest:
                  answer = name
          return answer
    lines: [8, 11]
    faults:
      - "the highest total is never updated"
      - "no sales gives an empty string"
  - code: |
      def top_seller(sales):
          if not sales:
              return None
          sold = {}
          for item, quantity in sales:
              sold[item] = sold.get(item, 0) + quantity
          maximum = max(sold.values())
          tied = [i for i in sold if sold[i] == maximum]
          sorted(tied)
          return tied[0]

      sales = [("jam", 3), ("bread", 5), ("jam", 4), ("tea", 1)]
      print(top_seller(sales))
    lines: [9]
    faults:
      - "the result of sorted is thrown away"
  - code: |
      def top_seller(sales):
          if len(sales) == 0:
              return "None"
          my_dict = {}
          for x, y in sales:
              if x in my_dict:
                  my_dict[x] += y
              else:
                  my_dict[x] = y
          return max(my_dict)
    lines: [3, 10]
    faults:
      - "max compares the names"
      - "returns the string None"
  - code: |
      def top_seller(sales):
          items = []
          for s in sales:
              if s[0] not in items:
                  items.append(s[0])
          items.sort()
          best = None
          best_total = 0
          total = 0
          for item in items:
              for s in sales:
                  if s[0] == item:
                      total += s[1]
              if total > best_total:
                  best_total = total
                  best = item
          return best
    lines: [9]
    faults:
      - "the total is not reset for each item"
  - code: |
      def top_seller(sales):
          totals = dict()
          for item, quantity in sales:
              totals[item] = totals.get(item, 0) + quantity
          winner = None
          high = 0
          for item, total in totals:
              if total > high:
                  winner = item
                  high = total
              elif total == high and item > winner:
                  winner = item
          return winner
    lines: [7, 11]
    faults:
      - "items() is missing"
      - "the tie is broken the wrong way"
  - code: |
      def top_seller(sales):
          if len(sales) < 1:
              return None
          t = {}
          for a, b in sales:
              t[a] = t.get(a, 0) + b
          pairs = []
          for a in t:
              pairs.append((t[a], a))
          pairs.sort(reverse=True)
          return pairs[0][1]
    lines: [10]
    faults:
      - "the reversed sort also reverses the names in a tie"
  - code: |
      def top_seller(sales):
          if sales == []:
              return None
          amounts = {}
          for item, amount in sales:
              if item in amounts:
                  amounts[item] += amount
              else:
                  amounts[item] = 0
          largest = 0
          for item in amounts:
              if amounts[item] > largest:
                  largest = amounts[item]
          return largest
    lines: [9, 11, 14]
    faults:
      - "the first sale of an item is not counted"
      - "returns the total and not the name"
      - "ties are not handled"
  - code: |
      def top_seller(sales):
          totals = {}
          for sale in sales:
              item = sale[0]
              quantity = sale[1]
              if item in totals:
                  totals[item] += quantity
              else:
                  totals[item] = quantity
          # now find the biggest one
          return totals
    lines: [11]
    faults:
      - "unfinished: the totals are made but no item is chosen"
  - code: |
      def top_seller(sales):
          if sales == None:
              return None
          result = {}
          for (item, n) in sales:
              result.setdefault(item, 0)
              result[item] += n
          ordered = sorted(result.items(), key=lambda p: (-p[1], p[0]))
          return ordered[0][0]
    lines: [2]
    faults:
      - "no sales is tested as None, so an empty list crashes"
  - code: |
      def top_seller(sales):
          if len(sales) == 0:
              return None
          names = []
          numbers = []
          i = 0
          while i < len(sales):
              if sales[i][0] in names:
                  pos = names.index(sales[i][0])
                  numbers[pos] += sales[i][1]
              else:
                  names.append(sales[i][0])
                  numbers.append(sales[i][1])
                  i += 1
          return names[numbers.index(max(numbers))]
    lines: [14, 15]
    faults:
      - "the index goes up only for a new item, so a repeat never ends"
      - "a tie goes to the item that was seen first"
  - code: |
      def top_seller(sales):
          tally = {}
          for item, q in sales:
              if item in sales:
                  tally[item] = tally[item] + q
              else:
                  tally[item] = q
          for item in sorted(tally):
              if tally[item] == max(tally.values()):
                  return item
          return None
    lines: [4]
    faults:
      - "looks for the item in the sales and not in the totals"
  - code: |
      def top_seller(sales):
          dic = {}
          for i in range(len(sales)):
              dic[sales[i][0]] = dic.get(sales[i][0], 0) + sales[i][1]
          mx = 0
          for k in sorted(dic):
              if dic[k] > mx:
                  mx = dic[k]
                  best = k
              return best
    lines: [5, 10]
    faults:
      - "returns inside the loop"
      - "best is not set when there are no sales"
  - code: |
      def top_seller(sales):
          top = sales[0][0]
          if len(sales) == 0:
              return None
          totals = {}
          for item, quantity in sales:
              if item not in totals.keys():
                  totals[item] = quantity
              else:
                  totals[item] += quantity
          for item in totals:
              if totals[item] > totals[top]:
                  top = item
          return top
    lines: [2, 12]
    faults:
      - "the first sale is read before the test for no sales"
      - "a tie goes to the item that was seen first"
  - code: |
      def top_seller(sales):
          if not sales:
              return None
          food = {}
          for f, n in sales:
              food[f] = food.get(f, 0) + n
          best = []
          for f, n in food.items():
              if n == max(food.values()):
                  best.append(f)
          if len(best) > 1:
              best = best.sort()
          return best[0]
    lines: [12]
    faults:
      - "the list is set to the result of sort"
  - code: |
      def top_seller(sales):
          if len(sales) == 0:
              return None
          d = dict(sales)
          l = list(d.items())
          l.sort()
          print(l)
          return l[-1][0]
    lines: [4, 6, 8]
    faults:
      - "mistaken approach: dict() drops repeats, and sorting the pairs orders them by name"
  - code: |
      def top_seller(sales):
          totals = {}
          for product, sold in sales:
              totals[product] = totals.get(product, 0) + sold
          record = 0
          leaders = []
          for product in totals:
              if totals[product] >= record:
                  record = totals[product]
                  leaders.append(product)
          return min(leaders)
    lines: [8, 10, 11]
    faults:
      - "earlier leaders stay in the list of ties"
      - "no sales is not handled"
  - code: |
      totals = {}

      def top_seller(sales):
          for item, quantity in sales:
              if item in totals:
                  totals[item] += quantity
              else:
                  totals[item] = quantity
          best = None
          n = 0
          for item in sorted(totals):
              if totals[item] > n:
                  n = totals[item]
                  best = item
          return best

      print(top_seller([("jam", 3), ("bread", 5), ("jam", 4), ("tea", 1)]))
    lines: [1]
    faults:
      - "the totals are shared between calls"
  - code: |
      def top_seller(sales):
          if sales == []:
              return None
          sums = {}
          for name, count in sales:
              if name in sums:
                  sums[name] += count
              else:
                  sums[name] = count
          ranking = sorted(sorted(sums.items()), key=lambda x: x[1])
          return ranking[0]
    lines: [10, 11]
    faults:
      - "sorts from the smallest total"
      - "returns the pair and not the name"
  - code: |
      def top_seller(sales):
          basket = {}
          for entry in sales:
              if entry[0] in basket:
                  basket[entry[0]] =+ entry[1]
              else:
                  basket[entry[0]] = entry[1]
          top_item = None
          top_qty = 0
          for key, value in basket.items():
              if value > top_qty or (value == top_qty and key < top_item):
                  top_item = key
                  top_qty = value
          return top_item
    lines: [5]
    faults:
      - "=+ in place of +="
  - code: |
      def top_seller(sales):
          best_item = None
          best_sum = 0
          for i in range(len(sales)):
              s = 0
              for j in range(len(sales) - 1):
                  if sales[j][0] == sales[i][0]:
                      s = s + sales[j][1]
              if s >= best_sum:
                  best_sum = s
                  best_item = sales[i][0]
          return best_item
    lines: [6, 9]
    faults:
      - "the last sale is left out"
      - "a tie goes to the item that was seen last"
  - code: |
      def top_seller(sales):
          totals = {}
          for item, quantity in sales:
              totals[item] = totals.get(item, 0) + quantity
          #print(totals)
          seller = None
          most = 0
          for item in sorted(totals):
              if quantity > most:
                  most = quantity
                  seller = item
          return seller
    lines: [9, 10]
    faults:
      - "compares the quantity left from the first loop"
  - code: |
      def top_seller(sales):
          if len(sales) == 0:
              return None
          items = {}
          for i in sales:
              if i[0] in items:
                  items[i[0]] += i[1]
              else:
                  items[i[0]] = i[1]
          max = max(items.values)
          for i in sorted(items):
              if items[i] == max:
                  return i
    lines: [10]
    faults:
      - "max is hidden by a variable"
      - "values is not called"
  - code: |
      def top_seller(sales):
          if sales == []:
              return None
          for i in range(len(sales)):
              if sales[i][0] == sales[i+1][0]:
                  total = sales[i][1] + sales[i+1][1]
              if sales[i][1] > sales[i+1][1]:
                  top = sales[i][0]
              else:
                  top = sales[i+1][0]
          return top
    lines: [4, 5, 6, 7]
    faults:
      - "mistaken approach: compares each sale only with the next one"
  - code: |
      def top_seller(sales):
          count = {}
          for thing, number in sales:
              count[thing] = count.get(thing, 0) + number
          for thing in count:
              if count[thing] == max(count.values()):
                  return thing
              else:
                  return None
    lines: [5, 8, 9]
    faults:
      - "gives up at the first item that is not the top one"
      - "ties are not handled"
  - code: |
      def top_seller(sales):
          if len(sales) == 0:
              return None
          totals = []
          for item, quantity in sales:
              if item in totals:
                  totals[item] += quantity
              else:
                  totals[item] = quantity
          names = sorted(totals)
          top = names[0]
          for n in names:
              if totals[n] > totals[top]:
                  top = n
          print(top)
    lines: [4, 15]
    faults:
      - "the totals are kept in a list"
      - "prints the name and returns nothing"
  - code: |
      def top_seller(sales):
          sales = sorted(sales)
          running = {}
          largest = 0
          name = None
          for item, quantity in sales:
              running[item] = running.get(item, 0) + quantity
              if running[item] > largest:
                  largest = running[item]
              name = item
          return name
    lines: [10]
    faults:
      - "the name is updated outside the if"
  - code: |
      def top_seller(sales):
          if not sales:
              return None
          d = {}
          for item, quantity in sales:
              if item not in d:
                  d[item] = quantity
              if item in d:
                  d[item] += quantity
          top = [k for k, v in d.items() if v == max(d.values())]
          if len(top) == 1:
              return top[0]
          else:
              return sorted(top)
    lines: [8, 14]
    faults:
      - "a first sale counts twice"
      - "a tie returns the whole list"
right:
  - |
    def top_seller(sales):
        if sales == []:
            return None
        everything = []
        for s in sales:
            for i in range(s[1]):
                everything.append(s[0])
        everything.sort()
        best = everything[0]
        for e in everything:
            if everything.count(e) > everything.count(best):
                best = e
        return best
  - |
    def top_seller(sales):
        d = {}
        for i in range(0, len(sales)):
            try:
                d[sales[i][0]] = d[sales[i][0]] + sales[i][1]
            except:
                d[sales[i][0]] = sales[i][1]
        l = []
        for k in d.keys():
            if d[k] == max(d.values()):
                l.append(k)
        if len(l) == 0:
            return
        elif len(l) == 1:
            return l[0]
        else:
            return sorted(l)[0]

    print(top_seller([("jam", 3), ("bread", 5), ("jam", 4)]))
  - |
    def top_seller(sales):
        max = -1
        name = None
        for a in sales:
            sum = 0
            for b in sales:
                if a[0] == b[0]: sum += b[1]
            if sum > max:
                max = sum
                name = a[0]
            if sum == max:
                if a[0] < name:
                    name = a[0]
        return name
  - |
    def top_seller(sales):
        names = list(set([x[0] for x in sales]))
        names.sort()
        totals = [0] * len(names)
        for item, quantity in sales:
            totals[names.index(item)] += quantity
        # print(names, totals)
        if len(names) != 0:
            answer = names[totals.index(max(totals))]
        else:
            answer = None
        return answer
