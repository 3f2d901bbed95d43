title: Boxes in boxes
prompt: |
  A box is a list that holds weights (whole numbers) and other boxes, to any depth. Write a recursive
  function `weight(box)`, which returns the sum of all the weights inside. An empty box weighs 0.
solution: |
  def weight(box):
      return sum(weight(item) if isinstance(item, list) else item for item in box)
examples:
  - call: weight([1, [2, 3]])
    returns: 6
hidden:
  - weight([])
  - box = [[4, [5, []]], 6, [[[7]]]]; weight(box)
  - weight([2, 2]), weight([[3], [3]])
  - |
    box = [1]
    for _ in range(60):
        box = [box, 1]
    weight(box)
