title: Word tiles
prompt: |
  Build a dict `POINTS` at the top level, which maps each of the 26 small letters to its place in the
  alphabet: 1 for `a`, up to 26 for `z`. Then write `word_score(word)`, which uses it and returns the
  sum of the word's points. Capitals count as small letters, and any other character counts 0.
solution: |
  POINTS = {}
  for place, letter in enumerate("abcdefghijklmnopqrstuvwxyz", 1):
      POINTS[letter] = place

  def word_score(word):
      return sum(POINTS.get(letter, 0) for letter in word.lower())
examples:
  - call: word_score("cab")
    returns: 6
hidden:
  - word_score("Zebra")
  - word_score("ice cream!")
  - len(POINTS), min(POINTS.values()), max(POINTS.values())
  - word_score("")
