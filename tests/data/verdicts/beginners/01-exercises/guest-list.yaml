title: The guest list
prompt: |
  The file `guests.txt` has one name on each line, and may have empty lines. Write a program that writes
  the names to `out.txt` in alphabetical order, one on each line, numbered from 1 like `1. Ada`.
  Leave out the empty lines, and do not change `guests.txt`. You may print what you like.
solution: |
  with open("guests.txt") as file:
      names = sorted(line.strip() for line in file if line.strip())
  with open("out.txt", "w") as file:
      for number, name in enumerate(names, 1):
          file.write(f"{number}. {name}\n")
examples:
  - call: open('out.txt').readline().strip()
    returns: "1. Ada"
hidden:
  - open('out.txt').read().splitlines()
  - open('guests.txt').read()
