title: Lap times
prompt: |
  Write a program that reads lap times in whole seconds, one on each line, until the line `done`.
  It then prints two lines, such as `Laps: 3` and `Fastest: 58`. If there were no laps, it prints only
  `No laps`. Any text that you pass to `input()` is fine, but print nothing else.
solution: |
  laps = []
  while (line := input("Lap? ")) != "done":
      laps.append(int(line))
  if laps:
      print("Laps:", len(laps))
      print("Fastest:", min(laps))
  else:
      print("No laps")
examples:
  - input: ["61", "58", "64", "done"]
    prints: ["Laps: 3", "Fastest: 58"]
hidden:
  - input: done
  - input: ["102", "99", "99", "110", "done"]
  - input: ["1200", "done"]
seconds: 1
