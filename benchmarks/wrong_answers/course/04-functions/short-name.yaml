title: A name for a badge
prompt: |
  Write `short_name(name)`, which shortens a name for a badge. Every word but the last becomes its
  first letter, as a capital, and a full stop. The last word is kept, with a capital first letter
  and the rest in lower case. The parts are separated by one space, so `"mary ann EVANS"` becomes
  `"M. A. Evans"`. A name has at least one word, and has only letters and spaces. It may have been
  typed with extra spaces.
solution: |
  def short_name(name):
      words = name.split()
      parts = []
      for word in words[:-1]:
          parts.append(word[0].upper() + ".")
      parts.append(words[-1].capitalize())
      return " ".join(parts)
examples:
  - call: short_name("mary ann EVANS")
    returns: "M. A. Evans"
  - call: short_name("Omar Khayyam")
hidden:
  - call: short_name("sappho")
    about: the name is one word
  - call: short_name(" li  bai ")
    about: there are extra spaces
  - call: short_name("ford madox ford")
    about: a word occurs twice
  - call: short_name("john ronald reuel tolkien")
generate: |
  def case(rng):
      names = ["ana", "Ben", "cho", "DIAZ", "ellis", "Femi", "gupta", "HAN", "ivy", "jo"]
      words = [rng.choice(names) for _ in range(rng.randint(1, 4))]
      name = rng.choice([" ", " ", "  "]).join(words) + rng.choice(["", "", " "])
      return f"short_name({name!r})"
