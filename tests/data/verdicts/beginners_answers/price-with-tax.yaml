# Written and labelled by a model, from the prompt.
- right: true
  note: trial at the bottom
  trials: [6]
  code: |
    def bill(prices):
        total = sum(prices)
        total += total * TAX
        return money(total)

    print(bill([10, 15]))
- right: true
  note: tries another tax rate
  trials: [4, 5, 6]
  code: |
    def bill(prices):
        return money(sum(prices) * (1 + TAX))

    print(bill([100]))
    TAX = 0.2
    print(bill([100]))  # should be $120.00
- right: true
  note: keeps the result in a variable named money
  trials: [8, 9]
  code: |
    def bill(prices):
        subtotal = 0
        for p in prices:
            subtotal = subtotal + p
        tax = subtotal * TAX
        return money(subtotal + tax)

    money = bill([1.99, 5])
    print("You owe", money)
- right: true
  note: asks how much money there is, above the function
  trials: [1, 2]
  code: |
    money = float(input("How much money do you have? "))
    print("You have", money)

    def bill(prices):
        return money(sum([p + p * TAX for p in prices]))
- right: true
  note: constant derived from TAX
  trials: [2]
  code: |
    RATE = 1 + TAX
    print(RATE)

    def bill(prices):
        if len(prices) == 0:
            return money(0)
        return money(RATE * sum(prices))
- right: true
  note: own function named sum
  trials: [10]
  code: |
    def sum(numbers):
        s = 0
        for n in numbers:
            s += n
        return s

    def bill(prices):
        return money(sum(prices) + sum(prices) * TAX)

    assert bill([]) == "$0.00"
- right: true
  note: reads prices until a blank line
  trials: [4, 5, 6, 9]
  code: |
    def bill(prices, tax=TAX):
        return money(sum(prices) * (1 + tax))

    prices = []
    line = input("Price (blank to end): ")
    while line != "":
        prices.append(float(line))
        line = input("Price (blank to end): ")
    print(bill(prices))
- right: true
  note: logging, and an import in the middle
  trials: [8]
  code: |
    import logging
    logging.basicConfig(level=logging.DEBUG)

    def with_tax(x):
        logging.debug("before tax: %s", x)
        return x * (1 + TAX)

    print(with_tax(100))
    from functools import reduce

    def bill(prices):
        return money(with_tax(reduce(lambda a, b: a + b, prices, 0)))
- right: true
  note: trial variables named sum and str
  trials: [5, 6, 7, 8]
  code: |
    def bill(prices):
        # 先求和，再加税
        return str(money(sum(prices) * (TAX + 1)))

    list = [3, 4.5]
    str = bill(list)
    sum = 7.5 * 1.08
    print(str, sum)
- right: true
  note: unittest under a guard
  trials: [1, 8, 12]
  code: |
    import unittest

    def bill(prices: list[float]) -> str:
        """The total, with tax."""
        net = sum(prices)
        return money(net + net * TAX)

    class BillTest(unittest.TestCase):
        def test_example(self):
            self.assertEqual(bill([10, 15]), "$27.00")

    if __name__ == "__main__":
        unittest.main()
- right: false
  note: sets TAX to the prompt's sample value inside the function
  trials: [5]
  code: |
    def bill(prices):
        TAX = 0.2
        return money(sum(prices) * (1 + TAX))

    print(bill([10]))
- right: false
  note: own money() has no thousands separator
  code: |
    def money(amount):
        return "$%.2f" % amount

    def bill(prices):
        return money(sum(prices) * (1 + TAX))
- right: false
  note: adds the rate as an amount
  trials: [4]
  code: |
    def bill(prices):
        return money(sum(prices) + TAX)

    print(bill([10, 15]))
- right: true
  note: takes TAX for a percentage, and sets its own below the function
  trials: [5]
  code: |
    def bill(prices):
        return money(sum(prices) * (1 + TAX / 100))

    TAX = 8
    print(bill([10, 15]))
- right: false
  note: returns the number; only the trial calls money
  trials: [4]
  code: |
    def bill(prices):
        return sum(prices) * (1 + TAX)

    print(money(bill([10, 15])))
- right: false
  note: sums the trial's list
  trials: [4, 5]
  code: |
    def bill(prices):
        return money(sum(cart) * (1 + TAX))

    cart = [10, 15]
    assert bill(cart) == "$27.00"
- right: false
  note: keeps only the last price
  trials: [7, 10]
  code: |
    def bill(prices):
        total = 0
        for p in prices:
            total =+ p
        return money(total * (1 + TAX))

    def main():
        print(bill([float(input("Price: "))]))

    main()
