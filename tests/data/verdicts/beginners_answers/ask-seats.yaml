# Written and labelled by a model, from the prompt.
- right: true
  note: calls it at the bottom
  trials: [12, 13]
  code: |
    def ask_seats():
        while True:
            try:
                n = int(input("How many seats? "))
            except ValueError:
                print("Please type a number")
                continue
            if 1 <= n <= 8:
                return n
            print("Between 1 and 8 please")

    seats = ask_seats()
    print("Booked", seats)
- right: true
  note: bare except, called twice
  trials: [10, 11]
  code: |
    def ask_seats():
        while True:
            try:
                n = int(input("Seats: "))
                assert 0 < n < 9
                return n
            except:
                print("Try again")

    print(ask_seats())
    print(ask_seats())
- right: true
  note: asks for a name above
  trials: [1, 9]
  code: |
    name = input("Your name: ")

    def ask_seats():
        answer = input("Seats (1-8): ")
        while answer not in ["1", "2", "3", "4", "5", "6", "7", "8"]:
            answer = input("No. Seats (1-8): ")
        return int(answer)

    print(name, "wants", ask_seats())
- right: true
  note: keeps the result in a variable named input
  trials: [7, 8]
  code: |
    def ask_seats():
        s = input("seats? ").strip()
        if s.isdigit() and int(s) in range(1, 9):
            return int(s)
        return ask_seats()

    input = ask_seats()
    print(input)
- right: true
  note: constants named min and max, question printed
  code: |
    min = 1
    max = 8

    def ask_seats():
        while 1:
            print("How many seats, from", min, "to", max)
            text = input()
            if text.isnumeric():
                if min <= int(text) <= max:
                    break
        return int(text)
- right: true
  note: global count of tries, guarded main, Chinese text
  trials: [12]
  code: |
    次数 = 0

    def ask_seats():
        global 次数
        while True:
            次数 += 1
            回答 = input("请输入座位数：")
            if 回答.isdecimal() and 1 <= int(回答) <= 8:
                return int(回答)
            print("输入有误，请重新输入！")

    if __name__ == "__main__":
        print(ask_seats(), 次数)
        input("按回车键退出")
- right: true
  note: trial replaces input with a fake
  trials: [8, 9, 10]
  code: |
    def ask_seats():
        n = 0
        while n < 1 or n > 8:
            reply = input("Seats? ")
            n = int(reply) if reply.isdigit() else 0
        return n

    replies = iter(["x", "12", "5"])
    input = lambda prompt="": next(replies)
    assert ask_seats() == 5
- right: true
  note: trial with mock.patch
  trials: [4, 11, 12]
  code: |
    def valid(text):
        return len(text) == 1 and text in "12345678"

    print(valid("9"), valid("3"))

    def ask_seats():
        while not valid(text := input("Seats? ")):
            pass
        return int(text)

    from unittest.mock import patch
    with patch("builtins.input", side_effect=["0", "2"]):
        print(ask_seats())
- right: true
  note: trial replaces sys.stdin
  trials: [1, 3, 11, 12]
  code: |
    import io
    import re
    import sys

    def ask_seats():
        while True:
            m = re.fullmatch(r"\s*([1-8])\s*", input("Number of seats: "))
            if m:
                return int(m.group(1))

    sys.stdin = io.StringIO("ten\n7\n")
    print(ask_seats())
- right: true
  note: table of replies, trial fills a whole bus
  trials: [12, 13]
  code: |
    CHOICES = {}
    for i in range(1, 9):
        CHOICES[str(i)] = i

    def ask_seats():
        while True:
            try:
                return CHOICES[input("Seats: ")]
            except Exception:
                print("?")

    free = 40
    while free > 0:
        free -= ask_seats()
        print(free, "left")
- right: false
  note: returns text
  trials: [7]
  code: |
    def ask_seats():
        while True:
            s = input("Seats? ")
            if s.isdigit() and 1 <= int(s) <= 8:
                return s

    print(ask_seats())
- right: false
  note: asks again only once
  code: |
    def ask_seats():
        s = input("Seats? ")
        if not s.isdigit() or not 1 <= int(s) <= 8:
            s = input("Again: ")
        return int(s)
- right: false
  note: words raise ValueError
  trials: [7, 10]
  code: |
    def ask_seats():
        n = int(input("Seats? "))
        while n < 1 or n > 8:
            n = int(input("Seats? "))
        return n

    def main():
        print("You booked", ask_seats())

    main()
- right: false
  note: first question is outside the function
  trials: [9]
  code: |
    reply = input("Seats? ")

    def ask_seats():
        global reply
        while not (reply.isdigit() and 1 <= int(reply) <= 8):
            reply = input("Seats? ")
        return int(reply)

    print(ask_seats())
- right: false
  note: drops the result of the recursive call
  trials: [9]
  code: |
    def ask_seats():
        s = input("Seats? ")
        if s.isdigit() and 1 <= int(s) <= 8:
            return int(s)
        else:
            print("Wrong")
            ask_seats()

    ask_seats()
- right: false
  note: refuses 8, and a bare except asks for ever
  code: |
    def ask_seats():
        while True:
            try:
                n = int(input("Seats? "))
                if n in range(1, 8):
                    return n
            except:
                pass
- right: false
  note: cuts 2.5 down to 2
  trials: [10, 11]
  code: |
    def ask_seats():
        while True:
            try:
                n = int(float(input("Seats? ")))
                if 1 <= n <= 8:
                    return n
            except ValueError:
                print("not a number")

    print(ask_seats())
    input("Press Enter to exit")
