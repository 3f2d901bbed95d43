title: Lending books
prompt: |
  The dict `shelf` is already there, and says how many copies of each title are in. Write `lend(title)`.
  If a copy is in, lower its count in `shelf` by 1 and return `True`. A title whose count reaches 0
  stays in the dict. If no copy is in, or the title is unknown, change nothing and return `False`.
setup: |
  shelf = {"Emma": 2, "Dracula": 1, "Ulysses": 0}
solution: |
  def lend(title):
      if shelf.get(title, 0) == 0:
          return False
      shelf[title] -= 1
      return True
examples:
  - call: lend("Dracula")
    returns: True
  - lend("Emma"); shelf
hidden:
  - lend("Dracula"), lend("Dracula"), shelf
  - lend("Ulysses")
  - lend("Heidi"), shelf
