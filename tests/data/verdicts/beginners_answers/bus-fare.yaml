# Written and labelled by a model, from the prompt.
- right: true
  note: prints at the bottom
  trials: [11, 12, 13]
  code: |
    def fare(age):
        if age < 5:
            return 0
        elif age <= 17:
            return 1.5
        elif age < 65:
            return 3
        else:
            return 1.5

    print(fare(3))
    print(fare(12))
    print(fare(70))
- right: true
  note: asks for the age above the function
  trials: [1, 12]
  code: |
    age = int(input("How old are you? "))

    def fare(age):
        if age < 5:
            price = 0
        elif age < 18 or age > 64:
            price = 1.50
        else:
            price = 3.00
        return price

    print("Your ticket costs", fare(age))
- right: true
  note: trial variable named list
  trials: [8, 9]
  code: |
    def fare(age):
        if age in range(5):
            return 0
        if age in range(18, 65):
            return 3
        return 1.5

    list = [2, 10, 40, 80]
    for i in list:
        print(i, fare(i))
- right: true
  note: keeps the trial's result under the function's name
  trials: [10, 11]
  code: |
    def fare(age):
        if age >= 65:
            return 1.5
        if age >= 18:
            return 3
        if age >= 5:
            return 1.5
        return 0

    fare = fare(20)
    print(fare)
- right: true
  note: menu that ends with quit()
  trials: [9]
  code: |
    FULL = 3
    HALF = FULL / 2

    def fare(age):
        if age < 5:
            return 0
        return FULL if 18 <= age < 65 else HALF

    while True:
        print("1) price of a ticket")
        print("2) quit")
        choice = input("> ")
        if choice == "1":
            print(fare(int(input("age: "))))
        elif choice == "2":
            quit()
- right: true
  note: unittest.main() with no guard
  trials: [1, 8, 14]
  code: |
    import unittest

    def fare(age):
        if age < 5: return 0
        if 5 <= age <= 17 or age >= 65: return 1.5
        return 3

    class TestFare(unittest.TestCase):
        def test_baby(self):
            self.assertEqual(fare(1), 0)
        def test_adult(self):
            self.assertEqual(fare(40), 3)

    unittest.main()
- right: true
  note: Chinese names, debug print, eval of input
  trials: [11, 12]
  code: |
    # 计算车票价格
    def fare(年龄):
        print("年龄是", 年龄)
        票价 = 3
        if 年龄 < 18 or 年龄 >= 65:
            票价 = 1.5  # 半价
        if 年龄 < 5:
            票价 = 0  # 免费
        return 票价

    a = eval(input("请输入年龄："))
    print("票价：{}元".format(fare(a)))
- right: true
  note: table filled by loops, with a print between them
  trials: [4, 13]
  code: |
    prices = {}
    for a in range(0, 5):
        prices[a] = 0
    print(prices)
    for a in range(5, 18):
        prices[a] = 1.5
    for a in range(18, 65):
        prices[a] = 3

    def fare(age):
        return prices.get(age, 1.5)

    assert fare(90) == 1.5
- right: true
  note: retry loop with a bare except
  trials: [8, 9, 15]
  code: |
    def fare(age):
        if age <= 4:
            return 0
        elif age >= 18 and age <= 64:
            return 3
        return 1.5

    ok = False
    while not ok:
        try:
            years = int(input("Age: "))
            ok = True
        except:
            print("That is not a number")
    print(fare(years))
- right: true
  note: second attempt below the first and its trial
  trials: [1, 4, 13]
  code: |
    def fare(age):
        return 3

    print(fare(10))  # no, should be 1.5

    def fare(age):
        if age < 5:
            return 0
        if age < 18 or age >= 65:
            return 1.5
        return 3

    print(fare(10))
- right: false
  note: prints in place of returning
  trials: [9]
  code: |
    def fare(age):
        if age < 5:
            print(0)
        elif age < 18 or age >= 65:
            print(1.5)
        else:
            print(3)

    fare(30)
- right: false
  note: 65 pays in full; its own asserts pass
  trials: [8, 9, 10]
  code: |
    def fare(age):
        if age < 5:
            return 0
        if age < 18 or age > 65:
            return 1.5
        return 3

    assert fare(2) == 0
    assert fare(70) == 1.5
    print("all tests passed")
- right: false
  note: reads the trial's variable, not the parameter
  trials: [8, 9]
  code: |
    def fare(a):
        if age < 5:
            return 0
        if age < 18 or age >= 65:
            return 1.5
        return 3

    age = 30
    print(fare(age))
- right: false
  note: returns text
  trials: [8]
  code: |
    def fare(age):
        if age < 5:
            return "0"
        elif age < 18 or age >= 65:
            return "1.5"
        return "3"

    print("Fare: " + fare(int(input("Age? "))))
- right: false
  note: asks for the age inside the function
  code: |
    def fare(age):
        age = int(input("Age? "))
        if age < 5:
            return 0
        if age < 18 or age >= 65:
            return 1.5
        return 3
- right: false
  note: tests in the wrong order, then exits
  trials: [1, 10, 11]
  code: |
    import sys

    def fare(age):
        if age < 18 or age >= 65:
            return 1.5
        elif age < 5:
            return 0
        return 3

    print(fare(30))
    sys.exit(0)
- right: false
  note: a wrong second attempt replaces a right first one
  trials: [8]
  code: |
    def fare(age):
        if age < 5:
            return 0
        if age < 18 or age >= 65:
            return 1.5
        return 3

    print(fare(66))

    # shorter version
    def fare(age):
        return 0 if age < 5 else 1.5 if age < 18 else 3
