title: Splitting the bill
prompt: |
  Write a program that reads three lines: the bill (which may have decimals), the tip as a whole
  percentage, and the number of people. It prints one line, such as `Each pays 11.00`: an equal share of
  the bill with its tip, with two decimals. Any text that you pass to `input()` is fine, but print
  nothing else.
solution: |
  bill = float(input("Bill? "))
  tip = int(input("Tip? "))
  people = int(input("People? "))
  print(f"Each pays {bill * (1 + tip / 100) / people:.2f}")
examples:
  - input: ["40", "10", "4"]
    prints: Each pays 11.00
hidden:
  - input: ["59.90", "15", "3"]
  - input: ["12.5", "0", "1"]
