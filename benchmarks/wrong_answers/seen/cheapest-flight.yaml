wrong:
  - code: |
      def cheapest_flight(flights, city):
          cheapest = 0
          answer = None
          for f in flights:
              if f[1] == city:
                  if f[2] < cheapest:
                      cheapest = f[2]
                      answer = f[0]
          return answer
    lines: [2]
    faults:
      - "the lowest price starts at 0"
  - code: |
      def cheapest_flight(flights, city):
          lst = []
          for i in range(len(flights)):
              if flights[i][1] == city:
                  lst.append(flights[i])
          if len(lst) == 0:
              return None
          low = lst[0]
          for i in range(len(lst)):
              if lst[i][2] <= low[2]:
                  low = lst[i]
          return low[0]
    lines: [10]
    faults:
      - "a tie goes to the last flight"
  - code: |
      def cheapest_flight(flights, city):
          minPrice = 999
          minCode = None
          for (code, dest, price) in flights:
              if dest == city and price < minPrice:
                  minPrice = price
                  minCode = code
          return minCode

      print(cheapest_flight([("K1", "Oslo", 120), ("T4", "Oslo", 95)], "Oslo"))
    lines: [2]
    faults:
      - "the starting price is below real fares"
  - code: |
      def cheapest_flight(flights, city):
          options = [x for x in flights if x[1] == city]
          options.sort(key=lambda x: x[2])
          return options[0][0]
    lines: [4]
    faults:
      - "no check for no flights"
  - code: |
      def cheapest_flight(flights, city):
          best = None
          for code, city, price in flights:
              if city == city:
                  if best == None or price < best[1]:
                      best = (code, price)
          return best[0]
    lines: [3, 4, 7]
    faults:
      - "the loop variable hides the parameter"
      - "indexes None when nothing was found"
  - code: |
      def cheapest_flight(flights, city):
          for flight in flights:
              if city in flight:
                  return flight[0]
              else:
                  return None
    lines: [4, 6]
    faults:
      - "mistaken approach: returns the first match without comparing prices"
      - "gives up after the first flight"
  - code: |
      def get_prices(flights, city):
          prices = []
          for f in flights:
              if f[1] == city:
                  prices.append(f[2])
          return prices

      def cheapest_flight(flights, city):
          prices = get_prices(flights, city)
          if prices == []:
              return None
          m = min(prices)
          for f in flights:
              if f[2] == m:
                  return f[0]
    lines: [14]
    faults:
      - "matches the price in any city"
  - code: |
      def cheapest_flight(flights, city):
          prices = []
          codes = []
          for a in flights:
              if a[1] == city:
                  prices.append(a[2])
              codes.append(a[0])
          if len(prices) == 0:
              return "None"
          pos = prices.index(min(prices))
          return codes[pos]
    lines: [7, 9]
    faults:
      - "the code is added for every city"
      - "returns the text None"
  - code: |
      def cheapest_flight(flights, city):
          i = 0
          price = float("inf")
          code = None
          while i < len(flights):
              if flights[i][1] == city:
                  if flights[i][2] < price:
                      price = flights[i][2]
                      code = flights[i][0]
                  i += 1
          return code
    lines: [10]
    faults:
      - "the index moves only on a match"
  - code: |
      def cheapest_flight(flights, city):
          cheapest = flights[0]
          for flight in flights:
              if flight[1] == city and flight[2] < cheapest[2]:
                  cheapest = flight
          return cheapest[0]
    lines: [2, 6]
    faults:
      - "starts from a flight that may go elsewhere"
      - "fails on an empty list"
      - "never returns None"
  - code: |
      def cheapest_flight(flights, city):
          # find all the ones going to the city
          found = []
          for t in flights:
              if t[1] == city:
                  found.append((t[2], t[0]))
          # smallest first
          found.sort()
          if found:
              return found[0][1]
          return None
    lines: [8]
    faults:
      - "ties are ordered by code"
  - code: |
      def cheapest_flight(flights, city):
          lowest = 100000
          for flight in flights:
              code = flight[0]
              place = flight[1]
              cost = flight[2]
              if place == city and cost < lowest:
                  lowest = cost
          if lowest == 100000:
              return None
          return code
    lines: [11]
    faults:
      - "returns the last code seen"
  - code: |
      def cheapest_flight(flights, city):
          p = 10000
          for x in flights:
              if x[1] == city:
                  if x[2] <= p:
                      p = x[2]
                      c = x[0]
          print(c)
    lines: [5, 8]
    faults:
      - "a tie goes to the last flight"
      - "prints instead of returning"
      - "c is unset when nothing matches"
  - code: |
      def cheapest_flight(flights, city):
          result = None
          for i in range(len(flights) - 1):
              if flights[i][1] == city:
                  if flights[i][2] < flights[i+1][2]:
                      result = flights[i][0]
                  else:
                      result = flights[i+1][0]
          return result
    lines: [5, 8]
    faults:
      - "mistaken approach: compares only neighbours"
  - code: |
      def cheapest_flight(flights, city):
          matching = list(filter(lambda f: f[1] == city, flights))
          if not matching:
              return None
          return min(matching)[0]
    lines: [5]
    faults:
      - "min compares the codes"
  - code: |
      def cheapest_flight(flights, city):
          for f in flights:
              if f[1] != city:
                  flights.remove(f)
          if flights == []:
              return None
          flights = sorted(flights, key=lambda f: f[2])
          return flights[0]
    lines: [4, 8]
    faults:
      - "removes from the list being looped over"
      - "returns the whole tuple"
  - code: |
      def cheapest_flight(flights, city):
          best_price = None
          best = None
          for fl in flights:
              if fl[1] == city:
                  if best_price is None:
                      best_price = fl[2]
                      best = fl[0]
                  elif fl[2] < best_price:
                      best = fl[0]
          return best
    lines: [10]
    faults:
      - "the best price is not updated"
  - code: |
      def cheapest_flight(flights, city):
          d = {}
          for code, c, price in flights:
              if c == city:
                  d[price] = code
          #print(d)
          if len(d) > 0:
              return d[max(d)]
          else:
              return None
    lines: [5, 8]
    faults:
      - "a later tie overwrites the first"
      - "takes the dearest"
  - code: |
      def cheapest_flight(flights, city):
          code = flights[0]
          price = flights[2]
          if flights[1] == city:
              return min(price)
          # not sure how to get the code
    lines: [2, 3, 4, 5]
    faults:
      - "unfinished: treats the list as one flight"
  - code: |
      def cheapest_flight(flights, city):
          ans = None
          low = 99999
          for i in range(1, len(flights)):
              if flights[i][1] == city and flights[i][2] < low:
                  low = flights[i][2]
                  ans = flights[i][0]
              return ans
    lines: [4, 8]
    faults:
      - "skips the first flight"
      - "returns inside the loop"
  - code: |
      def cheapest_flight(flights, city):
          temp = ()
          for flight in flights:
              if flight[1] == city:
                  temp += flight
          if temp == ():
              return None
          best = temp[0]
          for t in temp:
              if t[2] < best[2]:
                  best = t
          return best[0]
    lines: [5]
    faults:
      - "joins the fields instead of adding a tuple"
  - code: |
      def cheapest_flight(flights, city):
          flights.sort(key=lambda x: x[1])
          for x in flights:
              if x[1] == city:
                  return x[2]
          return None
    lines: [2, 5]
    faults:
      - "sorts by city"
      - "returns the price"
  - code: |
      def cheapest_flight(flights, city):
          by_price = flights.sort(key=lambda fl: fl[2])
          for fl in by_price:
              if fl[1] == city:
                  return fl[0]
    lines: [2]
    faults:
      - "sort returns None"
  - code: |
      def cheapest_flight(flights, city):
          name = ""
          for item in flights:
              smallest = 5000
              if item[1] == city:
                  if item[2] < smallest:
                      smallest = item[2]
                      name = item[0]
                      print("new cheapest", name)
          return name
    lines: [2, 4]
    faults:
      - "gives an empty text when nothing matches"
      - "the lowest price is reset on each pass"
  - code: |
      def cheapest_flight(flights, city):
          if city not in flights:
              return None
          cheap = []
          for f in flights:
              if f[1] == city:
                  if cheap == [] or f[2] > cheap[2]:
                      cheap = f
          return cheap[0]
    lines: [2, 7]
    faults:
      - "looks for the city among the tuples"
      - "the comparison is reversed"
  - code: |
      def cheapest_flight(flights, city):
          best = min(flights, key=lambda f: f[2])
          if best[1] == city:
              return best[0]
          else:
              return None
    lines: [2, 3]
    faults:
      - "mistaken approach: finds the cheapest of all before looking at the city"
  - code: |
      def cheapest_flight(flights, city):
          count = 0
          index = 0
          lowest = 1000000
          while count <= len(flights):
              if flights[count][1] == city and flights[count][2] < lowest:
                  lowest = flights[count][2]
                  index = count
              count = count + 1
          return flights[index][0]
    lines: [5, 10]
    faults:
      - "runs one past the end"
      - "returns the first flight when nothing matches"
  - code: |
      def cheapest_flight(flights, city):
          code = None
          price = None
          for c, d, p in flights:
              if d == city and price is None or p < price:
                  code, price = c, p
          return code
    lines: [5]
    faults:
      - "brackets are missing round the or"
  - code: |
      def cheapest_flight(flights, city):
          prices = []
          for i in flights:
              if flights[i][1] == city:
                  prices.append(flights[i][2])
          if len(prices) == 0:
              return None
          return min(prices)
    lines: [4, 5, 8]
    faults:
      - "uses the tuple as an index"
      - "returns the price"
  - code: |
      def cheapest_flight(flights, city):
          cheapest_so_far = 9999
          flight_code = None
          for flight in flights:
              if flight[1] == city:
                  if flight[2] < cheapest_so_far:
                      cheapest_so_far == flight[2]
                      flight_code = flight[0]
              else:
                  flight_code = None
          return flight_code
    lines: [7, 10]
    faults:
      - "compares instead of assigning"
      - "another city wipes the answer"
  - code: |
      def cheapest_flight(flights, city):
          if city == "Oslo":
              return "T4"
          elif city == "Rome":
              return "B7"
          return None
    lines: [2, 3, 5]
    faults:
      - "mistaken approach: copies the examples' results"
  - code: |
      def price(flight):
          return flight[2]

      def cheapest_flight(flights, city):
          going = []
          for flight in flights:
              if flight[1] == city:
                  going.append(flight)
                  break
          if len(going) > 1:
              return sorted(going, key=price)[0][0]
          return None
    lines: [9, 10]
    faults:
      - "stops at the first match"
      - "one match is treated as none"
right:
  - |
    def cheapest_flight(flights, city):
        l = []
        for i in range(0, len(flights)):
            if flights[i][1] == city:
                l = l + [flights[i]]
        print(l)
        if len(l) == 0:
            return None
        else:
            for a in l:
                ok = True
                for b in l:
                    if b[2] < a[2]:
                        ok = False
                if ok == True:
                    return a[0]
  - |
    def cheapest_flight(flights, city):
        for x in sorted(flights, key=lambda x: x[2]):
            if city in x:
                return x[0]
    print(cheapest_flight([], "x"))
  - |
    def cheapest_flight(flights, city):
        i = len(flights) - 1
        p = 99999999
        c = None
        while i >= 0:
            if flights[i][1] == city and flights[i][2] <= p:
                p = flights[i][2]; c = flights[i][0]
            i = i - 1
        return c
  - |
    def cheapest_flight(flights, city):
        codes = [f[0] for f in flights if f[1] == city]
        prices = [f[2] for f in flights if f[1] == city]
        try:
            return codes[prices.index(min(prices))]
        except:
            return None
        return codes
