title: The rain gauge
prompt: |
  Write a program that reads each day's rain in whole millimetres, one day to a line, until the
  user types `-1`. It then prints three lines: the total, the number of dry days (0 mm), and the
  most that fell in a day. For 4, 0 and 12 it prints:

  ```text
  Total: 16
  Dry days: 1
  Wettest: 12
  ```

  If no day is entered, it prints only `No data`.
solution: |
  days = []
  rain = int(input("Rain? "))
  while rain != -1:
      days.append(rain)
      rain = int(input("Rain? "))
  if days:
      print("Total:", sum(days))
      print("Dry days:", days.count(0))
      print("Wettest:", max(days))
  else:
      print("No data")
examples:
  - input: ["4", "0", "12", "-1"]
    prints: ["Total: 16", "Dry days: 1", "Wettest: 12"]
  - input: ["-1"]
    prints: No data
hidden:
  - input: ["0", "0", "-1"]
    about: every day is dry
  - input: ["7", "-1"]
  - input: ["15", "1", "9", "-1"]
generate: |
  def case(rng):
      days = [rng.choice([0, rng.randint(1, 9), rng.randint(1, 30)]) for _ in range(rng.randint(1, 6))]
      return {"input": [str(rain) for rain in [*days, -1]]}
