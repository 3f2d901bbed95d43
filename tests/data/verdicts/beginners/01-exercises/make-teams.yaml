title: Making teams
prompt: |
  Write a generator function `teams(names, size)`. It yields lists of `size` names from the list `names`,
  in order. The last team may be smaller, but is never empty. It must not change `names`.
solution: |
  def teams(names, size):
      for start in range(0, len(names), size):
          yield names[start : start + size]
examples:
  - call: list(teams(["Al", "Bo", "Cy"], 2))
    returns: [["Al", "Bo"], ["Cy"]]
hidden:
  - next(teams(["Al", "Bo", "Cy", "Di"], 3))
  - list(teams([], 2))
  - names = ["Al", "Bo", "Cy", "Di"]; list(teams(names, 2)), names
