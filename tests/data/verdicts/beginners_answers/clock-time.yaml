# Written and labelled by a model, from the prompt.
- right: true
  note: last trial raises on purpose
  trials: [11, 12]
  code: |
    def to_minutes(text):
        h, m = text.split(":")
        h = int(h)
        m = int(m)
        if h < 0 or h > 23:
            raise ValueError("bad hour")
        if m < 0 or m > 59:
            raise ValueError("bad minute")
        return h * 60 + m

    print(to_minutes("07:30"))
    print(to_minutes("25:00"))  # should give an error
- right: true
  note: trials catch the error
  trials: [9]
  code: |
    def to_minutes(text):
        parts = text.split(":")
        if len(parts) != 2 or not parts[0].isdigit() or not parts[1].isdigit():
            raise ValueError
        if int(parts[0]) >= 24 or int(parts[1]) >= 60:
            raise ValueError
        return int(parts[0]) * 60 + int(parts[1])

    for text in ["01:01", "noon", "9:99"]:
        try:
            print(to_minutes(text))
        except ValueError as e:
            print("error", e)
- right: true
  note: own subclass of ValueError
  code: |
    class BadTime(ValueError):
        pass

    def to_minutes(text):
        try:
            hour, min = [int(x) for x in text.split(":")]
        except Exception:
            raise BadTime(text) from None
        if hour not in range(24) or min not in range(60):
            raise BadTime(text)
        return hour * 60 + min
- right: true
  note: strptime, retry loop
  trials: [7]
  code: |
    from datetime import datetime

    def to_minutes(text):
        t = datetime.strptime(text, "%H:%M")
        return t.hour * 60 + t.minute

    while True:
        try:
            print(to_minutes(input("Time? ")))
            break
        except ValueError:
            print("Try again")
- right: true
  note: two inputs above, Chinese messages
  trials: [1, 2, 12]
  code: |
    开始 = input("开始时间：")
    结束 = input("结束时间：")

    def to_minutes(text):
        if text.count(":") != 1:
            raise ValueError("格式不对")
        时, 分 = map(int, text.split(":"))
        if 0 <= 时 <= 23 and 0 <= 分 <= 59:
            return 时 * 60 + 分
        raise ValueError("没有这个时间")

    print(to_minutes(结束) - to_minutes(开始), "分钟")
- right: true
  note: unittest with assertRaises
  trials: [2, 11, 16]
  code: |
    import re
    import unittest
    PATTERN = re.compile(r"(\d+):(\d+)")

    def to_minutes(text):
        found = PATTERN.fullmatch(text)
        if not found or int(found[1]) > 23 or int(found[2]) > 59:
            raise ValueError(f"{text!r} is not a time")
        return 60 * int(found[1]) + int(found[2])

    class T(unittest.TestCase):
        def test_bad(self):
            with self.assertRaises(ValueError):
                to_minutes("x")

    if __name__ == "__main__":
        unittest.main(verbosity=2)
- right: true
  note: table of every time
  trials: [5]
  code: |
    TIMES = {}
    for h in range(24):
        for m in range(60):
            TIMES[h, m] = len(TIMES)
    print(len(TIMES))

    def to_minutes(text):
        key = tuple(int(part) for part in text.split(":"))
        if key not in TIMES:
            raise ValueError("no such time")
        return TIMES[key]
- right: true
  note: prints before it raises again; trial variable named int
  trials: [11, 12, 13]
  code: |
    def to_minutes(text):
        try:
            h, _, m = text.partition(":")
            if not (-1 < int(h) < 24 and -1 < int(m) < 60):
                raise ValueError("out of range")
        except ValueError as error:
            print("Problem:", error)
            raise
        return int(h) * 60 + int(m)

    str = "10:15"
    int = to_minutes(str)
    print(str, int)
- right: true
  note: trial reads sys.argv
  trials: [1, 12, 15]
  code: |
    import sys

    def check(value, top):
        if not 0 <= value <= top:
            raise ValueError(value)
        return value

    def to_minutes(text):
        a, b = text.split(":")
        return check(int(a), 23) * 60 + check(int(b), 59)

    if len(sys.argv) < 2:
        print("usage: clock.py HH:MM")
        sys.exit(1)
    print(to_minutes(sys.argv[1]))
- right: true
  note: trial reads all of stdin
  trials: [7, 8]
  code: |
    def to_minutes(text):
        import datetime
        hour, minute = text.split(":")
        t = datetime.time(int(hour), int(minute))
        return t.minute + 60 * t.hour

    import sys
    for line in sys.stdin:
        print(to_minutes(line.strip()))
- right: false
  note: returns the error
  trials: [7]
  code: |
    def to_minutes(text):
        h, m = map(int, text.split(":"))
        if h > 23 or m > 59 or h < 0 or m < 0:
            return ValueError("bad time")
        return h * 60 + m

    print(to_minutes("24:00"))
- right: false
  note: catches its own error
  trials: [10]
  code: |
    def to_minutes(text):
        try:
            h, m = map(int, text.split(":"))
            if not (0 <= h < 24 and 0 <= m < 60):
                raise ValueError
            return h * 60 + m
        except ValueError:
            print("ValueError")

    to_minutes("99:99")
- right: false
  note: its own error class is no ValueError
  code: |
    class TimeError(Exception):
        pass

    def to_minutes(text):
        if ":" not in text:
            raise TimeError("no colon")
        h, m = map(int, text.split(":"))
        if not (0 <= h <= 23 and 0 <= m <= 59):
            raise TimeError("out of range")
        return h * 60 + m
- right: false
  note: IndexError with no colon
  trials: [8]
  code: |
    def to_minutes(text):
        parts = text.split(":")
        h, m = int(parts[0]), int(parts[1])
        if not 0 <= h <= 23 or not 0 <= m <= 59:
            raise ValueError("bad time")
        return h * 60 + m

    try:
        to_minutes("1230")
    except:
        print("raises, good")
- right: false
  note: asserts in place of raising
  trials: [7]
  code: |
    def to_minutes(text):
        h, m = map(int, text.split(":"))
        assert 0 <= h <= 23, ValueError
        assert 0 <= m <= 59, ValueError
        return h * 60 + m

    print(to_minutes(input("Time: ")))
- right: false
  note: allows 60 minutes; its last trial raises a ValueError
  trials: [7]
  code: |
    def to_minutes(text):
        h, m = map(int, text.split(":"))
        if h < 0 or h > 23 or m < 0 or m > 60:
            raise ValueError("bad time")
        return h * 60 + m

    print(to_minutes("12:75"))
- right: false
  note: exits in place of raising
  code: |
    import sys

    def to_minutes(text):
        h, m = map(int, text.split(":"))
        if h not in range(24) or m not in range(60):
            sys.exit("ValueError: 时间不对")
        return h * 60 + m
