title: Rainy days
prompt: |
  Write `wet_average(days)`. It takes a list of daily rainfalls, and returns the mean of those above 0,
  without rounding. If there are none, it returns 0. It must not change the list.
  The lists `april` and `august` are already there.
setup: |
  april = [4, 0, 0, 7, 2, 0]
  august = [0, 0, 0]
solution: |
  def wet_average(days):
      wet = [day for day in days if day > 0]
      return sum(wet) / len(wet) if wet else 0
examples:
  - wet_average(april)
  - call: wet_average(august)
    returns: 0
hidden:
  - wet_average(april + [11])
  - wet_average(april); len(april), sum(april)
