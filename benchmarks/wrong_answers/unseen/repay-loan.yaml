wrong:
  - code: |
      debt = int(input("Enter the debt: "))
      payment = int(input("Enter the payment: "))
      month = 0
      total = 0
      if payment <= debt // 10:
          print("Never")
      else:
          while debt > 0:
              debt = debt + debt // 10
              debt = debt - payment
              total = total + payment
              if debt < 0:
                  debt = 0
              month = month + 1
              print("Month " + str(month) + ": " + str(debt))
          print("Paid: " + str(total))
    lines: [11]
    faults:
      - "the last payment is counted in full"
  - code: |
      debt = input("Debt: ")
      pay = input("Monthly payment: ")
      if pay <= debt // 10:
          print("Never")
      else:
          m = 1
          paid = 0
          while debt > 0:
              debt += debt // 10
              if pay > debt:
                  pay = debt
              debt -= pay
              paid += pay
              print("Month", m, ":", debt)
              m += 1
          print("Paid:", paid)
    lines: [1, 2, 14]
    faults:
      - "the inputs are not converted to numbers"
      - "a space is printed before the colon"
  - code: |
      d = int(input())
      p = int(input())
      if p < d // 10:
          print("Never")
      else:
          n = 0
          t = 0
          while d > 0:
              n += 1
              d = d + d // 10
              if d >= p:
                  d = d - p
                  t = t + p
              else:
                  t = t + d
                  d = 0
              print(f"Month {n}: {d}")
          print(f"Paid: {t}")
    lines: [3]
    faults:
      - "a payment equal to the interest never ends"
  - code: |
      debt = int(input("debt? "))
      monthly = int(input("payment? "))
      interest = debt // 10
      month = 1
      total_paid = 0
      if monthly <= interest:
          print("Never")
      else:
          while debt > 0:
              debt = debt + interest
              this_month = min(monthly, debt)
              debt = debt - this_month
              total_paid += this_month
              print(f"Month {month}: {debt}")
              month += 1
      print(f"Paid: {total_paid}")
    lines: [3, 10, 16]
    faults:
      - "the interest is worked out only once"
      - "the total is printed after Never"
  - code: |
      loan = int(input("How much do you owe? "))
      payment = int(input("How much per month? "))

      if payment <= loan // 10:
          print("Never")

      count = 0
      paid = 0
      while loan > 0:
          count += 1
          loan += loan // 10
          if loan < payment:
              paid += loan
              loan = 0
          else:
              paid += payment
              loan -= payment
          print("Month {}: {}".format(count, loan))
      print("Paid: {}".format(paid))
    lines: [5, 9]
    faults:
      - "the program goes on after Never"
  - code: |
      debt = int(input("Debt: "))
      payment = int(input("Payment: "))
      months = 0
      total = 0
      if payment > debt / 10:
          while debt > 0:
              debt = debt * 1.1
              months += 1
              if debt > payment:
                  debt -= payment
                  total += payment
              else:
                  debt = 0
                  total += debt
              print(f"Month {months}: {int(debt)}")
          print(f"Paid: {total}")
      else:
          print("Never")
    lines: [7, 13, 14]
    faults:
      - "the interest is not rounded down"
      - "the debt is set to 0 before it is added to the total"
  - code: |
      debt = int(input("Debt? "))
      payment = int(input("Payment? "))
      total = debt + debt // 10
      months = total // payment
      if payment <= debt // 10:
          print("Never")
      else:
          for i in range(1, months + 1):
              print(f"Month {i}: {total - payment * i}")
          print("Paid:", total)
    lines: [3, 4, 8, 9]
    faults:
      - "mistaken approach: works out the number of months by dividing, with interest added once"
  - code: |
      owed = int(input("Owed: "))
      repay = int(input("Repayment: "))
      if repay <= owed // 10:
          print("Never")
      else:
          month = 0
          spent = 0
          while owed != 0:
              owed = owed + owed // 10
              if repay >= owed:
                  spent = spent + owed
                  owed = 0
              else:
                  spent = spent + repay
                  owed = owed - repay
              print("Month " + str(month) + ":", owed)
              month = month + 1
          print("Paid:", spent)
    lines: [6]
    faults:
      - "the months start at 0"
  - code: |
      debt = int(input("Enter debt: "))
      payment = int(input("Enter monthly payment: "))
      i = 0
      if payment <= debt // 10:
          print("Never")
      else:
          while debt > 0:
              interest = debt // 10
              debt = debt + interest - payment
              i += 1
              print(f"Month {i}: {debt}")
          print(f"Paid: {i * payment}")
    lines: [9, 12]
    faults:
      - "the debt goes below 0"
      - "the last payment is counted in full"
  - code: |
      balance = int(input("Balance: "))
      instalment = int(input("Instalment: "))
      month = 1
      paid = 0
      if instalment <= balance // 10:
          print("Never")
      else:
          while balance >= 0:
              balance += balance // 10
              amount = min(balance, instalment)
              balance -= amount
              paid += amount
              print(f"Month {month}: {balance}")
              month += 1
          print(f"Paid: {paid}")
    lines: [8]
    faults:
      - "the loop goes on at a debt of 0"
  - code: |
      debt = int(input("debt "))
      pay = int(input("pay "))
      if pay <= int(debt / 10):
          print("Never")
      else:
          total = 0
          month = 0
          while debt > 0:
              month += 1
              if pay > debt:
                  total += debt
                  debt = 0
              else:
                  total += pay
                  debt -= pay
              debt += int(debt / 10)
              print(f"Month {month}: {debt}")
          print("Paid:", total)
    lines: [16]
    faults:
      - "the payment is taken before the interest is added"
  - code: |
      debt = int(input("What is the debt? "))
      payment = int(input("What is the payment? "))
      month = 0
      paid = 0
      if payment <= round(debt * 0.1):
          print("Never")
      else:
          while debt > 0:
              month = month + 1
              debt = debt + round(debt * 0.1)
              if payment > debt:
                  payment = debt
              debt = debt - payment
              paid = paid + payment
              print("Month " + month + ": " + debt)
          print("Paid: " + paid)
    lines: [5, 10, 15, 16]
    faults:
      - "a number is joined to a string"
      - "the interest is rounded to the nearest"
  - code: |
      debt = int(input())
      payment = int(input())
      if debt // 10 >= payment:
          print("Never")
      else:
          month = 1
          total = 0
          while True:
              debt += debt // 10
              if debt <= payment:
                  total += debt
                  break
              debt -= payment
              total += payment
              print(f"Month {month}: {debt}")
              month += 1
          print(f"Paid: {total}")
    lines: [12]
    faults:
      - "the last month is not printed"
  - code: |
      debt = int(input("Debt: "))
      payment = int(input("Payment: "))
      month = 0
      total = 0
      if payment <= debt // 10:
          print("Never")
      else:
          while debt > 0:
              new_debt = debt + debt // 10 - payment
              if new_debt < 0:
                  new_debt = 0
              month += 1
              total += payment
              print(f"Month {month}: {new_debt}")
          print(f"Paid: {total}")
    lines: [9, 13]
    faults:
      - "the new debt is never carried to the next month"
      - "the last payment is counted in full"
  - code: |
      debt = int(input("Debt: "))
      payment = int(input("Payment: "))
      interest = debt // 10
      if payment <= interest:
          print("Never")
      else:
          debt = debt + interest - payment
          print("Month 1:", debt)
          # repeat until 0
    lines: [7, 8]
    faults:
      - "unfinished: only one month is worked out, and there is no total"
  - code: |
      def main():
          debt = int(input("Debt: "))
          payment = int(input("Payment: "))
          if payment <= debt // 10:
              print("Never")
              return
          month = 0
          total = 0
          while debt > 0:
              month += 1
              debt += debt // 10
              total += min(debt, payment)
              debt = max(0, debt - payment)
              print(f"Month {month}: {debt}")
              print(f"Paid: {total}")
    lines: [1, 15]
    faults:
      - "main is never called"
      - "the total is printed inside the loop"
  - code: |
      import math

      debt = float(input("Enter your debt: "))
      payment = float(input("Enter your payment: "))
      month = 0
      paid = 0

      if payment <= math.floor(debt / 10):
          print("Never")
      else:
          while debt > 0:
              debt += math.floor(debt / 10)
              paid += min(payment, debt)
              debt -= min(payment, debt)
              month += 1
              print(f"Month {month}: {debt}")
          print(f"Paid: {paid}")
    lines: [3, 4]
    faults:
      - "floats are read, so the amounts are printed with .0"
  - code: |
      x = int(input("debt"))
      y = int(input("payment"))
      month = 1
      paid = 0
      if y <= x // 10:
          print("Never")
      else:
          while x > 0:
              x = x + x // 10 - y
              paid = paid + y
              if x < 0:
                  paid = paid - x
                  x = 0
              print(f"Month {month}: {x}")
          print(f"Paid: {paid}")
    lines: [12, 14]
    faults:
      - "the overpayment is added to the total"
      - "the month never goes up"
  - code: |
      debt = int(input("Debt? "))
      payment = int(input("Payment? "))
      total = 0
      month = 0
      while debt > 0:
          interest = debt // 10
          if payment <= interest:
              print("Never")
              break
          debt += interest
          month += 1
          if debt - payment < 0:
              total += debt
              debt = 0
          else:
              total += payment
              debt -= payment
          print("Month", str(month) + ":", debt)
      print("Paid:", total)
    lines: [19]
    faults:
      - "the total is printed after Never"
  - code: |
      debt = int(input("Debt: "))
      monthly_payment = int(input("Payment: "))
      if monthly_payment <= debt % 10:
          print("never")
      else:
          k = 0
          s = 0
          while debt > 0:
              k += 1
              debt = debt + debt % 10
              p = min(debt, monthly_payment)
              s += p
              debt -= p
              print(f"Month {k}: {debt}")
          print(f"Paid: {s}")
    lines: [3, 4, 10]
    faults:
      - "% in place of // for the interest"
      - "Never is printed in lower case"
  - code: |
      debt = int(input("Loan amount: "))
      payment = int(input("Monthly: "))
      if payment <= debt // 10:
          print("Never")
      else:
          for month in range(1, 13):
              total = 0
              debt = debt + debt // 10
              if debt <= payment:
                  total += debt
                  print(f"Month {month}: 0")
                  break
              debt = debt - payment
              total += payment
              print(f"Month {month}: {debt}")
          print("Paid:", total)
    lines: [6, 7]
    faults:
      - "the loop stops after 12 months"
      - "the total is reset each month"
  - code: |
      debt = int(input("Debt "))
      payment = int(input("Payment "))
      if payment <= debt // 10:
          print("Never")
      else:
          month = 1
          paid = 0
          while debt + debt // 10 > payment:
              debt = debt + debt // 10 - payment
              paid += payment
              print(f"Month {month}: {debt}")
              month += 1
          # last month
          paid += debt
          print(f"Month {month}: 0")
          print(f"Paid: {paid}")
    lines: [14]
    faults:
      - "the last payment has no interest"
  - code: |
      debt = int(input("Enter the debt: "))
      month = 1
      while debt > 0:
          payment = int(input("Enter this month's payment: "))
          debt = debt + debt // 10 - payment
          print("Month", month, ":", debt)
          month += 1
      print("Paid")
    lines: [4, 5, 6, 8]
    faults:
      - "mistaken approach: asks for a new payment every month, with no total and no test for Never"
  - code: |
      debt = int(input("debt: "))
      payment = int(input("payment: "))
      month = 0
      while debt > 0:
          month += 1
          interest = debt // 10
          debt += interest
          if debt > payment:
              debt -= payment
              total += payment
          else:
              total += debt
              debt = 0
          print(f"Month {month}: {debt}")
      print(f"Paid: {total}")
    lines: [4, 10]
    faults:
      - "Never is not handled"
      - "the total is not set before it is added to"
  - code: |
      amount = int(input("Amount: "))
      pay = int(input("Pay: "))
      num = 0
      interest_total = 0
      start = amount
      if pay <= amount // 10:
          print("Never")
      else:
          while amount > 0:
              interest_total += amount // 10
              amount = amount + amount // 10 - pay
              if amount < 0:
                  amount == 0
              num += 1
              print(f"Month {num}: {amount}")
          print("Paid: {start + interest_total}")
    lines: [13, 16]
    faults:
      - "the f is missing before a string"
      - "== in place of = leaves the debt negative"
  - code: |
      def add_interest(d):
          return d + d // 10

      debt = int(input("Debt: "))
      payment = int(input("Payment: "))

      if add_interest(debt) - payment >= debt:
          print("Never")
      else:
          month = 0
          paid = 0
          while debt > 0:
              month += 1
              debt = add_interest(debt)
              debt = max(debt - payment, 0)
              paid += min(payment, debt)
              print(f"Month {month}: {debt}")
          print(f"Paid: {paid}")
    lines: [16]
    faults:
      - "the total is worked out after the debt has been lowered"
  - code: |
      debt = int(input("Debt: "))
      payment = int(input("Payment: "))
      print(debt, payment)
      if payment <= debt // 10:
          print("Never")
      else:
          counter = 1
          total = 0
          while debt > 0:
              debt = debt // 10
              if debt < payment:
                  total = total + debt
                  debt = 0
              else:
                  total = total + payment
                  debt = debt - payment
              print("Month " + str(counter) + ": " + str(debt))
              counter = counter + 1
          print("Paid: " + str(total))
    lines: [3, 10]
    faults:
      - "the debt is replaced by its interest"
      - "a trial print is left in"
  - code: |
      debt = int(input("Your debt: "))
      payment = int(input("Your payment: "))
      months = 0
      paid = 0
      if debt // 10 > payment:
          print("Never")
      else:
          while debt != 0:
              debt += debt // 10
              debt -= payment
              paid += payment
              months += 1
              print(f"Month {months}: {debt}")
          print(f"Paid: {paid}")
    lines: [5, 8, 10, 11]
    faults:
      - "the loop misses 0 and never ends"
      - "a payment equal to the interest never ends"
      - "the last payment is counted in full"
  - code: |
      debt = int(input("Debt: "))
      payment = int(input("Payment: "))
      history = []
      payments = []
      if payment <= debt // 10:
          print("Never")
      else:
          while debt > 0:
              debt = debt + debt // 10
              payments.append(min(debt, payment))
              debt = debt - payments[-1]
              history.append(debt)
          for i in range(1, len(history) + 1):
              print(f"Month {i}: {history[i]}")
          print("Paid:", sum(history))
    lines: [14, 15]
    faults:
      - "the list is read from its second item"
      - "the total adds the debts and not the payments"
  - code: |
      debt = int(input("Enter debt "))
      payment = int(input("Enter payment "))
      never = payment <= debt // 10
      if never == True:
          print("Never")
      if never == False:
          m = 0
          total = 0
          while debt > 0:
              m = m + 1
              debt = debt + (debt // 10)
              if debt <= payment:
                  total = total + debt
                  debt = 0
              else:
                  total = total + payment
                  debt = debt - payment
                  print(f"Month {m}: {debt}")
          print(f"Paid: {total}")
    lines: [18]
    faults:
      - "the month is printed only while some debt remains"
  - code: |
      def repay(debt, payment):
          month = 0
          if payment <= debt / 10:
              return "Never"
          while debt > 0:
              month += 1
              debt = debt * 1.1 - payment
              return "Month", month, debt

      repay(100, 45)
    lines: [1, 4, 7, 8, 10]
    faults:
      - "mistaken approach: a function that returns text, with nothing read or printed"
  - code: |
      debt = int(input("Debt: "))
      payment = int(input("Payment: "))
      first_month = debt + debt // 10

      if payment <= first_month:
          print("Never")
      else:
          month = 0
          total = 0
          while debt > 0:
              month += 1
              owing = debt + debt // 10
              debt = owing - payment
              if debt <= 0:
                  debt = 0
              total += owing - debt
              print("Month %d: %d" % (month, debt))
          print("Paid: %d" % total)
    lines: [3, 5]
    faults:
      - "the payment is compared with the debt plus interest"
right:
  - |
    debt = input("Debt: ")
    payment = input("Payment: ")
    debt = int(debt)
    payment = int(payment)
    month = 0
    total = 0
    ok = True
    if payment <= int(debt / 10):
        ok = False
        print("Never")
    while ok == True and debt > 0:
        month = month + 1
        debt = debt + int(debt / 10)
        debt = debt - payment
        total = total + payment
        if debt < 0:
            total = total + debt
            debt = 0
        print("Month " + str(month) + ": " + str(debt))
    if ok == True:
        print("Paid: " + str(total))
  - |
    import math
    def main():
        d = int(input()); p = int(input())
        if not p > math.floor(d/10):
            print('Never')
            return
        start = d
        extra = []
        while True:
            extra.append(math.floor(d/10))
            d = d + extra[-1] - p
            if d <= 0:
                print('Month', str(len(extra)) + ':', 0)
                break
            print('Month', str(len(extra)) + ':', d)
        print('Paid:', start + sum(extra))
    main()
  - |
    Debt = int(input("enter debt"))
    Pay = int(input("enter payment"))
    Total = 0
    if Pay > Debt // 10:
        for i in range(1, 10000):
            Debt += Debt // 10
            #print(Debt)
            if Debt > Pay:
                Debt -= Pay
                Total += Pay
                print("Month ", i, ": ", Debt, sep="")
            else:
                Total += Debt
                print("Month ", i, ": 0", sep="")
                print("Paid:", Total)
                break
    elif Pay <= Debt // 10:
        print("Never")
  - |
    debt = int(input("debt? "))
    payment = int(input("payment? "))
    lines = []
    sum = 0
    month = 1
    while debt != 0:
        interest = (debt - debt % 10) // 10
        if interest >= payment:
            break
        before = debt + interest
        debt = max(before - payment, 0)
        sum += before - debt
        lines.append(f"Month {month}: {debt}")
        month += 1
    if lines == []:
        print("Never")
    else:
        for l in lines:
            print(l)
        print(f"Paid: {sum}")
