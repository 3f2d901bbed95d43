wrong:
  - code: |
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          hours = minutes // 60
          if weekend == True:
              cost = hours * 2
          else:
              cost = hours * 3
          if cost > 16:
              cost = 16
          return cost
    lines: [4]
    faults:
      - "a started hour is rounded down"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes < 20:
              fee = 0
          elif weekend:
              fee = (minutes // 60 + 1) * 2
          else:
              fee = (minutes // 60 + 1) * 3
          return min(fee, 16)
    lines: [2, 5, 7]
    faults:
      - "exactly 20 minutes is charged"
      - "a whole number of hours is charged one more"
  - code: |
      def parking_fee(minutes, weekend):
          hrs = math.ceil(minutes / 60)
          price = 3
          if weekend:
              price = 2
          if minutes <= 20:
              return 0
          elif hrs * price >= 16:
              return 16
          else:
              return hrs * price
    lines: [2]
    faults:
      - "math is not imported"
  - code: |
      def parking_fee(minutes, weekend):
          # work out the hours first
          h = round(minutes / 60)
          if minutes <= 20:
              return 0
          if weekend == True:
              return h * 2
          if weekend == False:
              return h * 3

      print(parking_fee(135, False))
    lines: [3, 7, 9]
    faults:
      - "rounds to the nearest hour"
      - "the limit of 16 is missing"
  - code: |
      import math

      def parking_fee(minutes, weekend):
          if minutes <= 20:
              total = 0
          else:
              hours = math.ceil(minutes/60)
              if weekend == "True":
                  total = 2*hours
              else:
                  total = 3*hours
          if total > 16:
              total = 16
          return total
    lines: [8]
    faults:
      - "compares weekend with a string"
  - code: |
      def parking_fee(minutes, weekend):
          cost = 0
          if minutes <= 20:
              return cost
          while minutes > 0:
              if weekend:
                  cost += 2
              else:
                  cost += 3
                  minutes -= 60
          if cost > 16:
              return 16
          return cost
    lines: [10]
    faults:
      - "the minutes go down only on weekdays, so a weekend never ends"
  - code: |
      import math
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          paid_time = minutes - 20
          hours = math.ceil(paid_time / 60)
          rate = 2 if weekend else 3
          fee = hours * rate
          return fee if fee < 16 else 16
    lines: [5]
    faults:
      - "the free minutes are taken off a longer stay"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          elif minutes <= 60 and weekend:
              return 2
          elif minutes <= 60:
              return 3
          elif minutes <= 120 and weekend:
              return 4
          elif minutes <= 120:
              return 6
          elif minutes <= 180 and weekend:
              return 6
          elif minutes <= 180:
              return 9
          else:
              return 16
    lines: [16, 17]
    faults:
      - "mistaken approach: a branch for each length of stay, which stops at three hours"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          hours = minutes / 60
          if minutes % 60 != 0:
              hours = hours + 1
          if weekend:
              pay = hours * 2
          else:
              pay = hours * 3
          return max(pay, 16)
    lines: [4, 11]
    faults:
      - "true division leaves a part of an hour"
      - "max in place of min"
  - code: |
      def parking_fee(minutes, weekend):
          hours = minutes // 60
          extra = minutes % 60
          if extra > 0:
              hours += 1
          if minutes <= 20:
              fee = 0
          elif weekend == True:
              fee = hours * 2
          elif weekend == False:
              fee = hours * 3
          elif fee > 16:
              fee = 16
          return fee
    lines: [12]
    faults:
      - "the limit is in an elif that is never reached"
  - code: |
      def parking_fee(minutes, weekend):
          hours = int(minutes / 60) + 1
          if weekend:
              cost = hours * 2
          else:
              cost = hours * 3
          if minutes <= 20:
              cost = 0
          if cost > 16:
              cost = 16
          print(cost)

      parking_fee(135, False)
      parking_fee(15, False)
    lines: [2, 11]
    faults:
      - "prints the cost and returns nothing"
      - "a whole number of hours is charged one more"
  - code: |
      from math import ceil

      def parking_fee(minutes, weekend):
          if minutes <= 20:
              charge = 0
          if weekend:
              charge = ceil(minutes / 60) * 2
          else:
              charge = ceil(minutes / 60) * 3
          if charge > 16:
              charge == 16
          return charge
    lines: [6, 11]
    faults:
      - "the free stay is overwritten"
      - "== in place of = for the limit"
  - code: |
      import math

      def parking_fee(minutes, weekend):
          MAX_FEE = 16
          if minutes > 20:
              started = math.ceil(minutes // 60)
              if not weekend:
                  return min(started * 3, MAX_FEE)
              return min(started * 2, MAX_FEE)
          return 0
    lines: [6]
    faults:
      - "ceil is applied after floor division"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes < 20:
              return 0
          count = 0
          left = minutes
          while left >= 0:
              left = left - 60
              count = count + 1
          if weekend == True:
              money = count * 2
          else:
              money = count * 3
          if money >= 16:
              money = 16
          return money
    lines: [2, 6]
    faults:
      - "the loop charges another hour at 0 minutes left"
      - "exactly 20 minutes is charged"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          if minutes % 60 == 0:
              hour = minutes // 60
          else:
              hour = minutes // 60 + 1
          if weekend:
              fee = 2 * hour
          else:
              fee = 3 * hour
              if fee > 16:
                  fee = 16
          return fee
    lines: [12, 13]
    faults:
      - "the limit is applied only on weekdays"
  - code: |
      def parking_fee(minutes, weekend):
          cost = 0
          if minutes <= 20:
              return cost
          else:
              hours = minutes / 60
              # need to round up somehow
              print(hours)
    lines: [6, 8]
    faults:
      - "unfinished: a longer stay is never priced"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes < 20:
              return 0
          if minutes > 60:
              hours = minutes // 60 + 1
          if weekend:
              price = hours * 2
          else:
              price = hours * 3
          if price > 16:
              price = 16
          return price
    lines: [2, 4, 5]
    faults:
      - "hours is not set for a stay under an hour"
      - "exactly 20 minutes is charged"
      - "a whole number of hours is charged one more"
  - code: |
      def parking_fee(minutes, weekend):
          rate = 3
          if weekend is True:
              rate = 2
          if minutes <= 20:
              return 0
          ans = minutes // 60 + 1 * rate
          if ans > 16:
              return 16
          else:
              return ans
    lines: [7]
    faults:
      - "brackets are missing around the hours"
      - "a whole number of hours is charged one more"
  - code: |
      import math
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          else:
              t = math.ceil(minutes/60)
              if weekend == False:
                  c = t*3
              else:
                  c = t*2
              if c > 16:
                  c = 16
                  return c
    lines: [13]
    faults:
      - "nothing is returned below the limit"
  - code: |
      import math

      def parking_fee(minutes, weekend):
          hours = math.ceil(minutes / 60)
          if minutes <= 20:
              return 0
          elif hours > 16:
              return 16
          elif weekend:
              return hours * 3
          else:
              return hours * 2
    lines: [7, 9]
    faults:
      - "the rates are swapped"
      - "the limit is tested on the hours"
  - code: |
      def parking_fee(minutes, weekend):
          if weekend:
              per_minute = 2 / 60
          else:
              per_minute = 3 / 60
          total = 0
          for m in range(minutes):
              if m > 20:
                  total += per_minute
          if total > 16:
              total = 16
          return round(total)
    lines: [3, 5, 7, 8, 9, 12]
    faults:
      - "mistaken approach: charges by the minute and rounds the price"
  - code: |
      def parking_fee(minutes, weekend):
          fee = 0
          if minutes > 20:
              for i in range(minutes / 60):
                  if weekend:
                      fee = fee + 2
                  else:
                      fee = fee + 3
          if fee > 16:
              fee = 16
          return fee
    lines: [4]
    faults:
      - "range is given a float"
      - "the started hour is not charged"
  - code: |
      def parking_fee(minutes, weekend):
          hours, mins = divmod(minutes, 60)
          if mins > 20:
              hours += 1
          #print(hours, mins)
          if weekend:
              total = hours * 2
          else:
              total = hours * 3
          return min(total, 16)

      print(parking_fee(135, False))
      print(parking_fee(61, True))
    lines: [3]
    faults:
      - "the free 20 minutes are given in every hour"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          hours = minutes % 60 + 1
          if weekend == True:
              cost = hour * 2
          else:
              cost = hours * 3
          if cost > 16:
              cost = 16
          return cost
    lines: [4, 6]
    faults:
      - "% in place of // for the hours"
      - "a misspelt name"
      - "a whole number of hours is charged one more"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          hours = 0
          while minutes != 0:
              minutes -= 60
              hours += 1
          if weekend:
              return hours * 2
          return hours * 3
    lines: [5, 9, 10]
    faults:
      - "the loop ends only on a whole number of hours"
      - "the limit of 16 is missing"
  - code: |
      def get_hours(minutes):
          if minutes % 60 == 0:
              return minutes // 60
          return minutes // 60 + 1

      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return "free"
          get_hours(minutes)
          if weekend:
              cost = hours * 2
          else:
              cost = hours * 3
          return min(16, cost)
    lines: [8, 9]
    faults:
      - "the helper's result is not kept"
      - "the free stay returns a word"
  - code: |
      import math

      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          if minutes > 300:  # over 5 hours is more than 16
              return 16
          if weekend:
              return math.ceil(minutes / 60) * 2
          else:
              return math.ceil(minutes / 60) * 3
    lines: [6]
    faults:
      - "the limit is reached at the same time on weekends"
  - code: |
      def parking_fee(minutes, weekend):
          weekday = 3
          weekend = 2
          hours = int(minutes / 60)
          if minutes <= 20:
              fee = 0
          elif weekend == True:
              fee = hours * weekend
          else:
              fee = hours * weekday
          if fee > 16:
              fee = 16
          return fee
    lines: [3, 4, 8]
    faults:
      - "the parameter weekend is overwritten"
      - "a started hour is rounded down"
  - code: |
      def parking_fee(minutes, weekend):
          minutes = int(input("How many minutes? "))
          weekend = input("Is it the weekend? ")
          if minutes <= 20:
              print("Parking is free")
          elif weekend == "yes":
              print("You pay", minutes / 60 * 2)
          else:
              print("You pay", minutes / 60 * 3)
    lines: [2, 3, 5, 6, 7, 9]
    faults:
      - "mistaken approach: asks for input and prints a message, with hours not rounded up and no limit"
  - code: |
      def parking_fee(minutes, weekend):
          if minutes <= 20:
              return 0
          if weekend:
              rate = 2
          else:
              rate = 3
          total = 0
          for start in range(0, minutes, 60):
              total += rate
              return total
    lines: [11]
    faults:
      - "returns inside the loop"
      - "the limit of 16 is missing"
  - code: |
      def parking_fee(minutes, weekend):
          hours = minutes // 60
          if minutes % 60 >= 1:
              hours = hours + 1
          if minutes <= 20:
              cost = 0
          elif weekend:
              cost += hours * 2
          else:
              cost += hours * 3
          if cost > 16:
              cost = 16
          return cost
    lines: [8, 10]
    faults:
      - "the cost is not set before it is added to"
  - code: |
      def parking_fee(minutes, weekend):
          fee = 0
          if minutes > 20 or minutes <= 60:
              full = minutes // 60
              if weekend:
                  fee = full * 2
              else:
                  fee = full * 3
              if minutes % 60 > 0:
                  fee = fee + 3
          if fee > 16:
              fee = 16
          return fee
    lines: [3, 10]
    faults:
      - "or in place of and, so no stay is free"
      - "the started hour always costs 3"
right:
  - |
    def parking_fee(minutes, weekend):
        cost = 0
        if minutes > 20:
            while minutes > 0:
                if weekend == True:
                    cost = cost + 2
                if weekend == False:
                    cost = cost + 3
                minutes = minutes - 60
        if cost >= 16:
            cost = 16
        else:
            cost = cost
        return cost
  - |
    import math
    def parking_fee(minutes, weekend):
        h = math.ceil(minutes/60)
        if minutes < 21: return 0
        elif weekend and h >= 8: return 16
        elif weekend: return h*2
        elif h > 5: return 16
        else: return h*3

    print(parking_fee(135, False))
    print(parking_fee(15, False))
  - |
    def parking_fee(minutes, weekend):
        hours = minutes / 60
        if hours != int(hours):
            hours = int(hours) + 1
        fee = hours * 3
        if weekend:
            fee = fee - hours
        if minutes <= 20:
            fee = 0
        #print(fee)
        return int(min([fee, 16]))
  - |
    def parking_fee(minutes, weekend):
        prices = {True: 2, False: 3}
        total = 0
        free = False
        for m in range(minutes):
            if m % 60 == 0:
                total += prices[weekend]
        if not minutes > 20:
            free = True
        if free == True:
            return 0
        if total > 16:
            return 16
        return total
