# Written and labelled by a model, from the prompt.
- right: true
  note: tries it on today
  trials: [11]
  code: |
    from datetime import date, timedelta

    def due_date(borrowed):
        d = date.fromisoformat(borrowed) + timedelta(14)
        if d.weekday() == 5:
            d += timedelta(2)
        elif d.weekday() == 6:
            d += timedelta(1)
        return str(d)

    print(due_date(str(date.today())))
- right: true
  note: trial variable named date hides the import
  trials: [10, 11]
  code: |
    from datetime import date, timedelta

    def due_date(borrowed):
        y, m, d = borrowed.split("-")
        due = date(int(y), int(m), int(d)) + timedelta(weeks=2)
        while due.isoweekday() > 5:
            due = due + timedelta(days=1)
        return due.isoformat()

    date = due_date("2024-03-05")
    print(date)
- right: true
  note: input above the import
  trials: [1, 11]
  code: |
    borrowed = input("When did you borrow it? ")
    import datetime

    def due_date(borrowed):
        day = datetime.datetime.strptime(borrowed, "%Y-%m-%d")
        day += datetime.timedelta(days=14)
        while day.strftime("%A") in ("Saturday", "Sunday"):
            day += datetime.timedelta(days=1)
        return day.strftime("%Y-%m-%d")

    print("Bring it back by", due_date(borrowed))
- right: true
  note: import is below the function, among the trials
  trials: [6, 8]
  code: |
    def due_date(borrowed):
        start = dt.date.fromisoformat(borrowed)
        extra = {5: 2, 6: 1}.get(start.weekday(), 0)
        return f"{start + dt.timedelta(days=14 + extra)}"

    print("testing")
    import datetime as dt
    print(due_date("2024-01-06"))
- right: true
  note: time module, at local noon
  trials: [10, 11]
  code: |
    import time

    def due_date(borrowed):
        seconds = time.mktime(time.strptime(borrowed + " 12", "%Y-%m-%d %H"))
        seconds += 14 * 86400
        while time.localtime(seconds).tm_wday >= 5:
            seconds += 86400
        return time.strftime("%Y-%m-%d", time.localtime(seconds))

    print(due_date("2024-03-05"))
    time.sleep(0.1)
- right: true
  note: calendar by hand, Chinese comments
  trials: [8]
  code: |
    import calendar

    def 明天(y, m, d):
        if d < calendar.monthrange(y, m)[1]:
            return y, m, d + 1
        return (y, m + 1, 1) if m < 12 else (y + 1, 1, 1)

    print(明天(2024, 2, 28))

    def due_date(borrowed):
        日期 = tuple(map(int, borrowed.split("-")))
        for i in range(14):
            日期 = 明天(*日期)
        while calendar.weekday(*日期) > 4:  # 周末顺延
            日期 = 明天(*日期)
        return "%04d-%02d-%02d" % 日期
- right: true
  note: star import, trial changes its own constant
  trials: [10, 11, 12]
  code: |
    from datetime import *
    LOAN = 14

    def due_date(borrowed):
        due = datetime.fromisoformat(borrowed) + timedelta(days=LOAN)
        if due.weekday() > 4:
            due += timedelta(days=7 - due.weekday())
        return str(due)[:10]

    print(due_date("2024-03-05"))
    LOAN = 7  # what about a short loan?
    print(due_date("2024-03-05"))
- right: true
  note: a later import for a trial replaces datetime
  trials: [9, 10, 11]
  code: |
    import datetime

    def due_date(borrowed):
        n = datetime.date.fromisoformat(borrowed).toordinal() + 14
        while n % 7 in (6, 0):
            n += 1
        return datetime.date.fromordinal(n).isoformat()

    print(due_date("2024-03-09"))
    from datetime import datetime
    print("checked at", datetime.now())
- right: true
  note: table of shifts from a loop, lru_cache, debug print
  trials: [13]
  code: |
    from datetime import date, timedelta
    from functools import lru_cache
    SHIFT = []
    for day in range(7):
        SHIFT.append(14 if day < 5 else 21 - day)

    @lru_cache(maxsize=None)
    def due_date(borrowed):
        d = date.fromisoformat(borrowed)
        print("weekday", d.weekday())
        return format(d + timedelta(SHIFT[d.weekday()]), "%Y-%m-%d")

    assert due_date("2024-03-05") == "2024-03-19"
- right: true
  note: trial reads a file that is not here
  trials: [8]
  code: |
    def due_date(borrowed):
        from datetime import date, timedelta
        d = date(*map(int, borrowed.split("-"))) + timedelta(days=14)
        while d.weekday() in [5, 6]:
            d += timedelta(days=1)
        return d.isoformat()

    for line in open("my_loans.txt"):
        print(due_date(line.strip()))
- right: false
  note: returns a date, which prints like the text
  trials: [9]
  code: |
    from datetime import date, timedelta

    def due_date(borrowed):
        d = date.fromisoformat(borrowed) + timedelta(days=14)
        while d.weekday() >= 5:
            d += timedelta(days=1)
        return d

    print(due_date("2024-03-05"))
- right: false
  note: takes weekday() to start at 1
  trials: [11]
  code: |
    from datetime import *

    def due_date(borrowed):
        d = date.fromisoformat(borrowed) + timedelta(days=14)
        if d.weekday() == 6:
            d += timedelta(days=2)
        elif d.weekday() == 7:
            d += timedelta(days=1)
        return str(d)

    assert due_date("2024-03-05") == "2024-03-19"
- right: false
  note: no leading zeros
  trials: [9]
  code: |
    import datetime

    def due_date(borrowed):
        d = datetime.date.fromisoformat(borrowed) + datetime.timedelta(14)
        while d.weekday() > 4:
            d += datetime.timedelta(1)
        return f"{d.year}-{d.month}-{d.day}"

    print(due_date(input("日期：")))
- right: false
  note: every month has 30 days, and no weekends
  trials: [9, 10]
  code: |
    def due_date(borrowed):
        y, m, d = map(int, borrowed.split("-"))
        d += 14
        if d > 30:
            d -= 30
            m += 1
        return "%d-%02d-%02d" % (y, m, d)

    print(due_date("2024-03-05"))
    input("Press Enter to exit")
- right: false
  note: tests the weekday of its trial's date
  trials: [9, 10]
  code: |
    from datetime import date, timedelta

    def due_date(borrowed):
        due = date.fromisoformat(borrowed) + timedelta(days=14)
        if d.weekday() >= 5:
            due += timedelta(days=7 - d.weekday())
        return due.isoformat()

    d = date(2024, 3, 9)
    print(due_date(d.isoformat()))
- right: false
  note: formats minutes in place of the month
  trials: [9]
  code: |
    from datetime import datetime, timedelta

    def due_date(borrowed):
        d = datetime.strptime(borrowed, "%Y-%M-%d") + timedelta(days=14)
        while d.weekday() >= 5:
            d += timedelta(days=1)
        return d.strftime("%Y-%M-%d")

    print(due_date("2024-03-05"))
- right: false
  note: the weekend loop never ends
  trials: [9]
  code: |
    from datetime import date, timedelta

    def due_date(borrowed):
        d = date.fromisoformat(borrowed) + timedelta(days=14)
        while d.weekday() >= 5:
            d + timedelta(days=1)
        return d.isoformat()

    if __name__ == "__main__":
        print(due_date("2024-03-05"))
