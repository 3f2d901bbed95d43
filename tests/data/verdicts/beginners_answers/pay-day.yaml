# Written and labelled by a model, from the prompt.
- right: true
  note: prints before and after
  trials: [1, 6]
  code: |
    print(balance, bills)
    balance += 900
    balance -= sum(bills)
    paid = len(bills)
    bills = []
    print(balance, bills, paid)
- right: true
  note: pops in a while loop
  code: |
    balance = balance + 900
    paid = 0
    while bills:
        b = bills.pop(0)
        balance = balance - b
        paid += 1
        print("paid", b, "left", balance)
- right: true
  note: clear() and asserts
  trials: [7, 8]
  code: |
    wage = 900
    paid = len(bills)
    for bill in bills:
        balance -= bill
    balance += wage
    bills.clear()
    assert balance == 655
    assert bills == []
- right: true
  note: changes them inside a function that it calls
  trials: [8]
  code: |
    def pay_day():
        global balance, bills, paid
        balance += 900 - sum(bills)
        paid = len(bills)
        bills = []

    pay_day()
    print(balance)
- right: true
  note: pure function, tried on other numbers first
  trials: [4]
  code: |
    def settle(money, owed):
        return money + 900 - sum(owed), [], len(owed)

    print(settle(0, [100, 200]))
    balance, bills, paid = settle(balance, bills)
- right: true
  note: variable named sum, Chinese comments
  trials: [8]
  code: |
    sum = 0  # 账单总额
    paid = 0
    for x in bills:
        sum += x
        paid += 1
    balance = balance + 900 - sum  # 余额
    del bills[:]
    print("余额：", balance)
- right: true
  note: all under the main guard
  code: |
    if __name__ == "__main__":
        balance += 900
        paid = len(bills)
        for b in bills[:]:
            balance -= b
            bills.remove(b)
        print("Balance:", balance)
- right: true
  note: the work is done by bare calls of a helper
  trials: [11]
  code: |
    paid = 0

    def pay(amount):
        global balance, paid
        balance -= amount
        paid += 1

    balance += 900
    for _ in range(len(bills)):
        pay(bills.pop())
    input("Press Enter to close")
- right: true
  note: copies the given values first
  code: |
    balance = 250
    bills = [400, 65, 30]
    balance = balance + 900
    paid = len(bills)
    balance = balance - sum(bills)
    bills = list()
- right: true
  note: keeps the old values, ends with sys.exit()
  trials: [1, 7, 8]
  code: |
    import sys
    old_balance = balance
    old_bills = bills.copy()
    bills[:] = []
    balance = old_balance + 900 - sum(old_bills)
    paid = len(old_bills)
    sys.stdout.write("%d -> %d\n" % (old_balance, balance))
    sys.exit()
- right: false
  note: puts the result in a new variable
  trials: [4]
  code: |
    new_balance = balance + 900 - sum(bills)
    paid = len(bills)
    bills = []
    print(new_balance)
- right: false
  note: removes from the list while looping over it
  code: |
    balance += 900
    paid = 0
    for b in bills:
        balance -= b
        bills.remove(b)
        paid += 1
- right: false
  note: counts after emptying
  trials: [4]
  code: |
    balance += 900 - sum(bills)
    bills.clear()
    paid = len(bills)
    print(balance)
- right: false
  note: changes only a function's parameters
  code: |
    def pay_day(balance, bills):
        balance += 900 - sum(bills)
        bills = []
        print(balance, bills)

    paid = len(bills)
    pay_day(balance, bills)
- right: false
  note: adds the wage twice
  trials: [2]
  code: |
    balance += 900
    print(balance)
    paid = len(bills)
    balance = balance + 900 - sum(bills)
    bills = []
- right: false
  note: starts from a balance of its own
  code: |
    balance = 0
    balance += 900
    for b in bills:
        balance -= b
    paid = len(bills)
    bills = []
- right: false
  note: clear is never called
  trials: [4, 5]
  code: |
    balance = balance + 900 - sum(bills)
    paid = len(bills)
    bills.clear
    print("all paid")
    quit()
