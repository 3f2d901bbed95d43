title: Squeezing a knitting pattern
prompt: |
  A row of knitting is a string of letters, one for each stitch. Write `squeeze(row)`, which
  replaces each run of the same letter by that letter and the length of the run. A letter that
  stands alone gets no number.
solution: |
  def squeeze(row):
      result = ""
      start = 0
      while start < len(row):
          end = start
          while end < len(row) and row[end] == row[start]:
              end += 1
          result += row[start]
          if end - start > 1:
              result += str(end - start)
          start = end
      return result
examples:
  - call: squeeze("kkkppk")
    returns: "k3p2k"
  - call: squeeze("pyy")
hidden:
  - call: squeeze("")
    about: the row is empty
  - call: squeeze("k")
  - call: squeeze("pppppppppppp")
    about: a run is long
generate: |
  def case(rng):
      row = "".join(rng.choice("kpy") * rng.randint(1, 3) for _ in range(rng.randint(1, 5)))
      return f"squeeze({row!r})"
