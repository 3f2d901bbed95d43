title: Reading the clock
prompt: |
  Write `to_minutes(text)`, which turns a time such as `"07:30"` into the number of minutes since
  midnight. Raise `ValueError` if the text is not two whole numbers with a colon between them, if the
  hour is not from 0 to 23, or if the minute is not from 0 to 59.
solution: |
  def to_minutes(text):
      hour, minute = map(int, text.split(":"))
      if not (0 <= hour <= 23 and 0 <= minute <= 59):
          raise ValueError("no such time")
      return 60 * hour + minute
examples:
  - call: to_minutes("07:30")
    returns: 450
  - call: to_minutes("24:00")
    raises: ValueError
hidden:
  - to_minutes("00:00"), to_minutes("23:59")
  - call: to_minutes("12:60")
    raises: ValueError
  - call: to_minutes("1230")
    raises: ValueError
