wrong:
  - code: |
      total = 0
      dry = 0
      wettest = 0
      rain = int(input("Enter rain: "))
      while rain != -1:
          total = total + rain
          if rain == 0:
              dry = dry + 1
          if rain > wettest:
              wettest = rain
          rain = int(input("Enter rain: "))
      if total == 0:
          print("No data")
      else:
          print("Total:", total)
          print("Dry days:", dry)
          print("Wettest:", wettest)
    lines: [12]
    faults:
      - "all-dry days are taken for no data"
  - code: |
      values = []
      x = 0
      while x != -1:
          x = int(input())
          values.append(x)
      if len(values) == 0:
          print("No data")
      else:
          print("Total:", sum(values))
          print("Dry days:", values.count(0))
          print("Wettest:", max(values))
    lines: [5]
    faults:
      - "the -1 is stored"
  - code: |
      data = []
      while True:
          mm = input("mm? ")
          if mm == -1:
              break
          data.append(mm)
      if data == []:
          print("No data")
      print("Total:", sum(data))
      print("Dry days:", data.count(0))
      print("Wettest:", max(data))
    lines: [3, 9, 10, 11]
    faults:
      - "the input is not converted"
      - "the summary is printed even with no data"
  - code: |
      n = int(input("Rain: "))
      if n == -1:
          print("No data")
      else:
          t = 0
          d = 0
          w = 0
          while n != -1:
              n = int(input("Rain: "))
              t += n
              if n == 0:
                  d += 1
              if n > w:
                  w = n
          print(f"Total: {t}")
          print(f"Dry days: {d}")
          print(f"Wettest: {w}")
    lines: [9]
    faults:
      - "reads again before using the first value"
  - code: |
      rainfall = []
      r = int(input())
      while r > 0:
          rainfall.append(r)
          r = int(input())
      if not rainfall:
          print("No data")
      else:
          print("Total: ", sum(rainfall))
          print("Dry days: ", rainfall.count(0))
          print("Wettest: ", max(rainfall))
    lines: [3, 9, 10, 11]
    faults:
      - "a dry day ends the input"
      - "two spaces after each colon"
  - code: |
      a = int(input("Day 1: "))
      b = int(input("Day 2: "))
      c = int(input("Day 3: "))
      print("Total:", a + b + c)
      print("Dry days:", [a, b, c].count(0))
      print("Wettest:", max(a, b, c))
    lines: [1, 2, 3]
    faults:
      - "mistaken approach: reads exactly three days"
  - code: |
      total = 0
      days = 0
      dryDays = 0
      most = 0
      amount = int(input("How much rain? "))
      while amount != -1:
          days += 1
          total += amount
          if amount == 0:
              dryDays += 1
          elif amount > most:
              most = amount
      if days == 0:
          print("No data")
      else:
          print("Total:", total)
          print("Dry days:", dryDays)
          print("Wettest:", most)
    lines: [6]
    faults:
      - "the next day is never read"
  - code: |
      lst = []
      while True:
          v = float(input("rain "))
          if v < 0:
              break
          lst.append(v)
      if len(lst) > 0:
          print("Total:", sum(lst))
          print("Dry days:", lst.count(0))
          print("Wettest:", max(lst))
      else:
          print("No data")
    lines: [3]
    faults:
      - "floats print with .0"
  - code: |
      def main():
          readings = []
          entry = int(input("Reading: "))
          while entry != -1:
              readings.append(entry)
              entry = int(input("Reading: "))
          if len(readings) == 0:
              print("No data")
              return
          print("Total: " + sum(readings))
          print("Dry days: " + str(readings.count(0)))
          print("Wettest: " + str(max(readings)))

      main
    lines: [10, 14]
    faults:
      - "adds a number to text"
      - "main is not called"
  - code: |
      s = 0
      zero = 0
      prev = 0
      big = 0
      count = 0
      while True:
          num = int(input())
          if num == -1:
              break
          count += 1
          s += num
          if num == 0:
              zero += 1
          if num > prev:
              big = num
          prev = num
      if count == 0:
          print("No data")
      else:
          print("Total:", s)
          print("Dry days:", zero)
          print("Wettest:", big)
    lines: [14]
    faults:
      - "compares with the day before"
  - code: |
      rain = []
      while True:
          day = int(input("Rain today: "))
          if day == -1:
              break
          rain.append(day)
      print("Total:", sum(rain))
      print("Dry Days:", rain.count(0))
      print("Wettest:", rain.index(max(rain)))
    lines: [7, 8, 9]
    faults:
      - "no check for no data"
      - "a capital D"
      - "prints the day instead of the amount"
  - code: |
      nums = []
      while int(input()) != -1:
          nums.append(int(input()))
      if nums:
          print("Total:", sum(nums))
          print("Dry days:", nums.count(0))
          print("Wettest:", max(nums))
      else:
          print("No data")
    lines: [2, 3]
    faults:
      - "reads twice on each pass"
  - code: |
      def rain_report(days):
          if days == []:
              return "No data"
          return sum(days), days.count(0), max(days)

      print(rain_report([4, 0, 12]))
    lines: [1, 4, 6]
    faults:
      - "mistaken approach: a function that reads no input"
  - code: |
      total = 0
      dry = 0
      wet = 0
      entered = False
      while True:
          mm = int(input("mm: "))
          total += mm
          if mm == -1:
              break
          entered = True
          if mm == 0:
              dry = 1
          wet = max(wet, mm)
      if entered:
          print("Total:", total)
          print("Dry days:", dry)
          print("Wettest:", wet)
      else:
          print("No data")
    lines: [7, 12]
    faults:
      - "the -1 is added"
      - "sets the count to 1"
  - code: |
      days = []
      ans = input("Enter mm or -1: ")
      while ans != "-1":
          days.append(ans)
          ans = input("Enter mm or -1: ")
      if len(days) == 0:
          print("No data")
      else:
          total = 0
          for d in days:
              total += int(d)
          print("Total:", total)
          print("Dry days:", days.count(0))
          print("Wettest:", max(days))
    lines: [13, 14]
    faults:
      - "counts a number among texts"
      - "compares texts"
  - code: |
      l = []
      i = int(input())
      while i != -1:
          l.append(i)
          i = int(input())
          print("Total:", sum(l))
          print("Dry days:", l.count(0))
          print("Wettest:", max(l))
      if l == []:
          print("No data")
    lines: [6, 7, 8]
    faults:
      - "prints inside the loop"
  - code: |
      record = []
      while True:
          value = int(input("Rainfall? "))
          if value == -1:
              print("No data")
              break
          record.append(value)
      if record:
          record.sort()
          print("Total:", sum(record))
          print("Dry days:", record.count(0))
          print("Wettest:", record[0])
    lines: [5, 12]
    faults:
      - "printed whenever the input ends"
      - "takes the smallest"
  - code: |
      def read_days():
          days = []
          while True:
              n = int(input("> "))
              if n == -1:
                  return days
              days.append(n)

      def count_dry(days):
          c = 0
          for d in days:
              if d <= 1:
                  c += 1
          return c

      days = read_days()
      if len(days) == 0:
          print("No data")
      else:
          print("Total:", sum(days))
          print("Dry days:", count_dry(days))
          print("Wettest:", max(days))
    lines: [12]
    faults:
      - "1 mm counts as dry"
  - code: |
      line = input("Enter the rain: ")
      parts = line.split(",")
      total = 0
      for p in parts:
          total += int(p)
      print("Total:", total)
      print("Dry days:", parts.count("0"))
      print("Wettest:", max(parts))
    lines: [2, 8]
    faults:
      - "mistaken approach: expects all the days on one line"
  - code: |
      sum = 0
      allRain = []
      r = int(input("Rain? "))
      while r != -1:
          allRain.append(r)
          r = int(input("Rain? "))
      if len(allRain) <= 1:
          print("No data")
      else:
          print("Total:", sum(allRain))
          print("Dry days:", allRain.count(0))
          print("Wettest:", max(allRain))
    lines: [1, 7]
    faults:
      - "hides the built-in sum"
      - "one day is taken for no data"
  - code: |
      rain = int(input())
      days = 0
      while rain != -1:
          total = 0
          dry = 0
          total += rain
          if days == 0 or rain > top:
              top = rain
          if rain == 0:
              dry += 1
          days += 1
          rain = int(input())
      if days > 0:
          print("Total:", total)
          print("Dry days:", dry)
          print("Wettest:", top)
      else:
          print("No data")
    lines: [4, 5]
    faults:
      - "the total is reset on each pass"
      - "the dry days are reset on each pass"
  - code: |
      print("Welcome to the rain gauge")
      week = []
      done = False
      while not done:
          today = int(input("Today: "))
          if today == -1:
              done = True
          else:
              week.append(today)
      if len(week) != 0:
          print("Total:", sum(week))
          print("Dry days:", week.count(0))
          print("Wettest:", max(week))
      else:
          print("No data")
    lines: [1]
    faults:
      - "an extra line of output"
  - code: |
      tot = 0
      dry = 0
      hi = 0
      k = 0
      x = int(input())
      while x != -1:
          k += 1
          if x == 0:
              dry += 1
          elif x > hi:
              hi = x
          else:
              tot += x
          x = int(input())
      if k == 0:
          print("No data")
      else:
          print("Total:", tot)
          print("Dry days:", dry)
          print("Wettest:", hi)
    lines: [12]
    faults:
      - "record days are left out of the total"
  - code: |
      total = 0
      rain = int(input("Rain: "))
      while rain != -1:
          total += rain
          rain = int(input("Rain: "))
      print("Total:", total)
      print("Dry days:")
      print("Wettest:")
    lines: [7, 8]
    faults:
      - "unfinished: only the total is worked out"
  - code: |
      mylist = []
      finished = False
      while finished == False:
          n = int(input("number: "))
          if n == -1:
              finished == True
          else:
              mylist.append(n)
      if mylist == []:
          print("no data")
      else:
          print("Total:", sum(mylist))
          print("Dry days:", mylist.count(0))
          print("Wettest:", max(mylist))
    lines: [6, 10]
    faults:
      - "compares instead of assigning"
      - "a small n"
  - code: |
      amounts = []
      a = int(input())
      while a != -1:
          amounts.append(a)
          a = int(input())
      if len(amounts) == 0:
          print("No data")
      else:
          total = 0
          dry = 0
          for i in range(len(amounts)):
              total += i
              if i == 0:
                  dry += 1
          print("Total:", total)
          print("Dry days:", dry)
          print("Wettest:", max(amounts))
    lines: [12, 13]
    faults:
      - "adds the index"
      - "tests the index"
  - code: |
      first = int(input("Rain: "))
      if first == -1:
          print("No data")
      else:
          total = first
          wettest = first
          dry = 0
          nxt = int(input("Rain: "))
          while nxt != -1:
              total += nxt
              if nxt == 0:
                  dry += 1
              if nxt > wettest:
                  wettest = nxt
              nxt = int(input("Rain: "))
          print("Total:", total)
          print("Dry days:", dry)
          print("Wettest:", wettest)
    lines: [7]
    faults:
      - "a dry first day is not counted"
  - code: |
      n = int(input("How many days? "))
      days = []
      for i in range(n):
          days.append(int(input()))
      if n <= 0:
          print("No data")
      else:
          print("Total:", sum(days))
          print("Dry days:", days.count(0))
          print("Wettest:", max(days))
    lines: [1, 3]
    faults:
      - "mistaken approach: asks for the number of days first"
  - code: |
      log = []
      while True:
          y = int(input())
          if y == -1:
              break
          log = log + [y]
      wettest = max(log)
      if log:
          print("Total: {}".format(sum(log)))
          print("Dry days: {}".format(len(log) - log.count(0)))
          print("Wettest: {wettest}")
      else:
          print("No data")
    lines: [7, 10, 11]
    faults:
      - "max comes before the check for no data"
      - "counts the wet days"
      - "the f is missing"
  - code: |
      t = d = c = 0
      m = 0
      while True:
          r = int(input("mm "))
          if r == -1:
              break
          if r == 0:
              d += 1
              continue
          c += 1
          t += r
          if r < m:
              m = r
      if c == 0:
          print("No data")
      else:
          print("Total:", t)
          print("Dry days:", d)
          print("Wettest:", m)
    lines: [9, 12]
    faults:
      - "dry days are not counted as days"
      - "the comparison is reversed"
  - code: |
      rains = []
      inp = int(input())
      while inp != -1:
          rains.append(inp)
          inp = int(input())
      if len(rains) == 0:
          print("No data")
      else:
          print("Total:", sum(rains), "Dry days:", rains.count(0), "Wettest:", max(rains))
    lines: [9]
    faults:
      - "all on one line"
  - code: |
      numbers = []
      while True:
          numbers.append(int(input("Rain? ")))
          if numbers[-1] == -1:
              break
      numbers.pop(0)
      if numbers == None:
          print("No data")
      else:
          print("Total:", sum(numbers))
          print("Dry days:", numbers.count(0))
          print("Wettest:", max(numbers))
    lines: [6, 7]
    faults:
      - "removes the first day instead of the -1"
      - "an empty list is not None"
right:
  - |
    l = []
    x = 0
    while x != -1:
        x = int(input("rain: "))
        l.append(x)
    l.remove(-1)
    l.sort()
    if l == []:
        print("No data")
    if l != []:
        print("Total: " + str(sum(l)))
        print("Dry days: " + str(l.count(0)))
        print("Wettest: " + str(l[len(l)-1]))
  - |
    total = 1
    dry = 0
    big = -1
    while True:
        n = int(input())
        total = total + n
        if n > big: big = n
        if n == 0: dry = dry + 1
        if n == -1: break
    #print(total, dry, big)
    if big == -1:
        print("No data")
    else:
        print(f"Total: {total}\nDry days: {dry}\nWettest: {big}")
  - |
    def main():
        days = []
        s = input("Day 1: ")
        while s != "-1":
            days += [s]
            s = input("Day " + str(len(days) + 1) + ": ")
        if len(days) < 1:
            print("No data")
            return
        nums = [int(d) for d in days]
        average = sum(nums) / len(nums)
        print("Total:", sum(nums))
        print("Dry days:", days.count("0"))
        print("Wettest:", max(nums))
    main()
  - |
    wet = []
    dry = []
    go = True
    while go == True:
        r = int(input("mm? "))
        if r < 0:
            go = False
        elif r == 0:
            dry.append(r)
        else:
            wet.append(r)
    if len(wet) + len(dry) == 0:
        print("No data")
    else:
        print("Total: %d" % sum(wet))
        print("Dry days: %d" % len(dry))
        print("Wettest: %d" % max(wet + dry))
