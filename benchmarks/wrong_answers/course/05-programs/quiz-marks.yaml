title: Dropping the worst quiz
prompt: |
  `scores` is a NumPy array of whole numbers, with a row for each student and a column for each of
  two or more quizzes. Bonus questions can take a score above 10, but such a score counts as 10.
  Write `quiz_marks(scores)`, which returns an array with a mark for each student: the mean of their
  scores when the lowest one is left out. Leave out only one score, even if several are equally low.
  Do not change `scores`.
setup: |
  import numpy as np
solution: |
  import numpy as np

  def quiz_marks(scores):
      capped = np.minimum(scores, 10)
      kept = capped.sum(axis=1) - capped.min(axis=1)
      return kept / (scores.shape[1] - 1)
examples:
  - call: quiz_marks(np.array([[4, 9, 6], [12, 7, 2]]))
    returns: [7.5, 8.5]
  - call: quiz_marks(np.array([[5, 8, 5, 2], [3, 3, 9, 6]]))
hidden:
  - call: quiz_marks(np.array([[11, 13, 12]]))
    about: every score is above 10
  - call: quiz_marks(np.array([[0, 0], [7, 1], [6, 10]]))
  - call: |
      scores = np.array([[12, 3, 8], [9, 5, 1]])
      quiz_marks(scores)
      scores
    about: the scores are looked at afterwards
generate: |
  def case(rng):
      students, quizzes = rng.randint(1, 4), rng.randint(2, 5)
      scores = [[rng.randint(0, 13) for _ in range(quizzes)] for _ in range(students)]
      return f"quiz_marks(np.array({scores}))"
