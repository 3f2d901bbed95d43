title: Countdown
prompt: |
  Write `countdown(n)`. It prints the whole numbers from `n` down to 1, each on its own line, and then
  the line `Lift off!`. If `n` is 0, it prints only that last line. It prints nothing else, and
  returns nothing.
solution: |
  def countdown(n):
      for number in range(n, 0, -1):
          print(number)
      print("Lift off!")
examples:
  - call: countdown(3)
    prints: ["3", "2", "1", "Lift off!"]
hidden:
  - countdown(0)
  - countdown(11)
  - countdown(1); countdown(2)
