title: Repaying a loan
prompt: |
  Write a program that reads a debt and then a monthly payment, both positive whole numbers. Each
  month, interest of a tenth of the debt, rounded down, is added first. Then the payment is taken
  off, though the debt never goes below 0. Print the debt after each month until it is 0, and then
  the total that was paid. For 100 and 45 it prints:

  ```text
  Month 1: 65
  Month 2: 26
  Month 3: 0
  Paid: 118
  ```

  If the payment is no more than the first month's interest, it prints only `Never`.
solution: |
  debt = int(input("Debt? "))
  payment = int(input("Payment? "))
  if payment <= debt // 10:
      print("Never")
  else:
      month = 0
      paid = 0
      while debt > 0:
          month += 1
          debt += debt // 10
          amount = min(payment, debt)
          debt -= amount
          paid += amount
          print(f"Month {month}: {debt}")
      print("Paid:", paid)
examples:
  - input: ["100", "45"]
    prints: ["Month 1: 65", "Month 2: 26", "Month 3: 0", "Paid: 118"]
  - input: ["200", "15"]
    prints: Never
hidden:
  - input: ["50", "5"]
    about: the payment equals the interest
  - input: ["30", "33"]
    about: the last payment is a full one
  - input: ["1", "20"]
  - input: ["19", "2"]
    about: the payment is just enough
generate: |
  def case(rng):
      debt = rng.randint(5, 150)
      payment = rng.randint(1, 12) if rng.random() < 0.2 else rng.randint(debt // 5 + 1, debt + 10)
      return {"input": [str(debt), str(payment)]}
