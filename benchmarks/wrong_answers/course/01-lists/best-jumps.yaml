title: The best jumps
prompt: |
  A long jumper's distances are recorded in centimetres, with 0 for a foul. Write
  `best_jumps(jumps, n)`, which returns a list of the `n` longest jumps, longest first. Leave out
  fouls, and keep equal jumps. If there are fewer than `n` good jumps, return all of them.
solution: |
  def best_jumps(jumps, n):
      good = [jump for jump in jumps if jump > 0]
      return sorted(good, reverse=True)[:n]
examples:
  - call: best_jumps([510, 0, 575, 498, 560], 3)
    returns: [575, 560, 510]
  - call: best_jumps([0, 430], 2)
hidden:
  - call: best_jumps([500, 520, 520, 480], 2)
    about: two jumps are equal
  - call: best_jumps([], 3)
    about: there are no jumps
  - call: best_jumps([0, 0, 0], 1)
    about: every jump is a foul
generate: |
  def case(rng):
      jumps = rng.choices([0, 0, 455, 480, 505, 530, 562, 610], k=rng.randint(1, 8))
      return f"best_jumps({jumps}, {rng.randint(1, 5)})"
