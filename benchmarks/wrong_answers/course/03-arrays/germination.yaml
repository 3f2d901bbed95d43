title: Germination rates
prompt: |
  `sown` and `sprouted` are NumPy arrays of whole numbers, with a row for each tray and a column for
  each kind of seed. Write `germination(sown, sprouted)`, which returns an array with a rate for
  each kind: the total that sprouted, divided by the total sown. A kind of which nothing was sown
  has the rate 0.
setup: |
  import numpy as np
solution: |
  import numpy as np

  def germination(sown, sprouted):
      total_sown = sown.sum(axis=0)
      total_sprouted = sprouted.sum(axis=0)
      rates = np.zeros(len(total_sown))
      used = total_sown > 0
      rates[used] = total_sprouted[used] / total_sown[used]
      return rates
examples:
  - call: germination(np.array([[4, 10, 1], [6, 10, 3]]), np.array([[1, 9, 0], [4, 6, 1]]))
    returns: [0.5, 0.75, 0.25]
  - call: germination(np.array([[3, 0], [5, 0]]), np.array([[3, 0], [2, 0]]))
hidden:
  - call: germination(np.array([[0, 0]]), np.array([[0, 0]]))
    about: nothing was sown
  - call: germination(np.array([[1, 3], [0, 0], [0, 4]]), np.array([[1, 0], [0, 0], [0, 0]]))
generate: |
  def case(rng):
      trays, kinds = rng.randint(1, 3), rng.randint(1, 4)
      most = [rng.choice([0, 3, 9, 9]) for _ in range(kinds)]
      sown = [[rng.randint(0, top) for top in most] for _ in range(trays)]
      sprouted = [[rng.randint(0, seeds) for seeds in row] for row in sown]
      return f"germination(np.array({sown}), np.array({sprouted}))"
