title: Above the average
prompt: |
  `scores` is a NumPy array with a row for each student and a column for each test. Write
  `above_average(scores)`, which returns an array that says, for each student, in how many tests
  they scored strictly more than that test's mean.
setup: |
  import numpy as np
solution: |
  import numpy as np

  def above_average(scores):
      means = scores.mean(axis=0)
      return (scores > means).sum(axis=1)
examples:
  - call: above_average(np.array([[8, 3, 9], [4, 6, 5]]))
    returns: [2, 1]
  - call: above_average(np.array([[1, 9], [2, 7], [9, 2]]))
hidden:
  - call: above_average(np.array([[5, 2], [5, 4], [5, 6]]))
    about: a score equals the mean
  - call: above_average(np.array([[7, 1, 4]]))
    about: there is one student
generate: |
  def case(rng):
      students, tests = rng.randint(2, 4), rng.randint(1, 4)
      scores = [[rng.randint(0, 10) for _ in range(tests)] for _ in range(students)]
      return f"above_average(np.array({scores}))"
