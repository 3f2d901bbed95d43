wrong:
  - code: |
      import numpy as np

      def above_average(scores):
          avg = np.mean(scores)
          return np.sum(scores > avg, axis=1)
    lines: [4]
    faults:
      - "one mean for all the tests"
  - code: |
      import numpy as np

      def above_average(scores):
          m = scores.mean(axis=0)
          better = scores >= m
          return better.sum(axis=0)
    lines: [5, 6]
    faults:
      - "equal scores count"
      - "counts for each test"
  - code: |
      import numpy as np

      def above_average(scores):
          means = np.mean(scores, axis=1)
          counts = []
          for row in scores:
              c = 0
              for j in range(len(row)):
                  if row[j] > means[j]:
                      c += 1
              counts.append(c)
          return np.array(counts)
    lines: [4]
    faults:
      - "takes the students' means"
  - code: |
      import numpy as np

      def above_average(scores):
          averages = scores.mean(axis=0)
          result = []
          count = 0
          for i in range(scores.shape[0]):
              for j in range(scores.shape[1]):
                  if scores[i, j] > averages[j]:
                      count += 1
              result.append(count)
          return np.array(result)
    lines: [6]
    faults:
      - "the count is not reset for each student"
  - code: |
      import numpy as np

      def above_average(scores):
          student_avg = scores.mean(axis=1)
          overall = scores.mean()
          return student_avg > overall
    lines: [4, 5, 6]
    faults:
      - "mistaken approach: compares each student's mean with the overall mean"
  - code: |
      import numpy as np

      def above_average(scores):
          mean = scores.sum(axis=0) / len(scores[0])
          return (scores > mean).sum(axis=1)

      print(above_average(np.array([[1, 2], [3, 4]])))
    lines: [4]
    faults:
      - "divides by the number of tests"
  - code: |
      import numpy as np

      def above_average(scores):
          mu = scores.mean(axis=0)
          out = np.zeros(len(scores))
          for s in range(len(scores)):
              if scores[s] > mu:
                  out[s] += 1
          return out
    lines: [7, 8]
    faults:
      - "tests a whole array with if"
  - code: |
      import numpy as np

      def above_average(scores):
          test_means = np.round(scores.mean(axis=0))
          above = np.where(scores > test_means, scores, 0)
          return above.sum(axis=1)
    lines: [4, 5]
    faults:
      - "rounds the means"
      - "keeps the scores instead of 1"
  - code: |
      import numpy as np

      def above_average(scores):
          a = np.average(scores, axis=0)
          ans = []
          for student in scores:
              ans.append(len(student > a))
          return np.array(ans)
    lines: [7]
    faults:
      - "takes the mask's length"
  - code: |
      import numpy as np

      def above_average(scores):
          rows, cols = scores.shape
          totals = np.zeros(cols, dtype=int)
          for c in range(cols):
              mean = np.mean(scores[c])
              for r in range(rows):
                  if scores[r][c] > mean:
                      totals[r] += 1
          return totals
    lines: [5, 7]
    faults:
      - "has a place for each test"
      - "takes a row instead of a column"
  - code: |
      import numpy as np

      def above_average(scores):
          diff = scores - scores.mean(axis=0)
          return np.count_nonzero(diff, axis=1)
    lines: [5]
    faults:
      - "scores below the mean count too"
  - code: |
      import numpy as np

      def above_average(scores):
          return scores[scores > scores.mean()]
    lines: [4]
    faults:
      - "mistaken approach: picks out the high scores"
  - code: |
      import numpy as np

      def column_mean(scores, j):
          total = 0
          for row in scores:
              total += row[j]
              return total / len(scores)

      def above_average(scores):
          res = []
          for row in scores:
              n = 0
              for j, mark in enumerate(row):
                  if mark >= column_mean(scores, j):
                      n += 1
              res.append(n)
          return np.array(res)
    lines: [7, 14]
    faults:
      - "returns inside the loop"
      - "equal scores count"
  - code: |
      import numpy as np

      def above_average(scores):
          middle = np.median(scores, axis=0)
          higher = scores > middle
          return np.sum(higher, axis=1)
    lines: [4]
    faults:
      - "the median instead of the mean"
  - code: |
      import numpy as np

      def above_average(scores):
          means = scores.mean(axis=0)
          final = []
          for i in range(len(scores)):
              k = 0
              for j in range(len(scores)):
                  if scores[i][j] > means[i]:
                      k = k + 1
              final.append(k)
          return np.array(final)
    lines: [8, 9]
    faults:
      - "counts students instead of tests"
      - "uses the student's index for the mean"
  - code: |
      import numpy as np

      def above_average(scores):
          col_means = scores.mean(axis=0)
          mask = scores > col_means
          return sum(mask)
    lines: [6]
    faults:
      - "the built-in sum adds the rows together"
  - code: |
      import numpy as np

      def above_average(scores):
          avg = scores.mean(axis=0)
          lst = []
          for person in scores:
              good = 0
              for x, y in zip(person, avg):
                  if x < y:
                      good += 1
                  lst.append(good)
          return np.array(lst)
    lines: [9, 11]
    faults:
      - "the comparison is reversed"
      - "appends after every test"
  - code: |
      import numpy as np

      def above_average(scores):
          means = []
          for j in range(scores.shape[1]):
              means.append(scores[:, j].mean())
          print(means)
          # now compare each student
          return np.array(means)
    lines: [9]
    faults:
      - "unfinished: returns the means"
  - code: |
      import numpy as np

      def above_average(scores):
          m = scores.mean(axis=1, keepdims=True)
          print((scores > m).sum(axis=1))
    lines: [4, 5]
    faults:
      - "takes the students' means"
      - "prints instead of returning"
  - code: |
      import numpy as np

      def above_average(scores):
          counts = np.zeros(len(scores), dtype=int)
          for test in scores.T:
              counts[test > test.mean()] = 1
          return counts
    lines: [6]
    faults:
      - "sets the count to 1"
  - code: |
      import numpy as np

      def above_average(scores):
          means = scores.mean(axis=0)
          for i in range(scores.shape[0]):
              for j in range(scores.shape[1]):
                  if scores[i, j] > scores[:, j].mean():
                      scores[i, j] = 1
                  else:
                      scores[i, j] = 0
          return scores.sum()
    lines: [7, 11]
    faults:
      - "the mean changes as scores are overwritten"
      - "sums everything"
  - code: |
      import numpy as np

      def above_average(scores):
          result = np.array([])
          avgs = np.mean(scores, axis=0)
          for s in scores:
              result.append(np.sum(s > avgs))
          return result
    lines: [7]
    faults:
      - "arrays have no append method"
  - code: |
      import numpy as np

      def above_average(scores):
          n_students = scores.shape[1]
          average = scores.sum(axis=0) / n_students
          beat = scores > average
          return beat.any(axis=1)
    lines: [4, 7]
    faults:
      - "takes the number of tests"
      - "says whether instead of how many"
  - code: |
      import numpy as np

      def above_average(scores):
          passes = []
          for student in scores:
              passes.append(sum(1 for mark in student if mark > 5))
          return np.array(passes)
    lines: [6]
    faults:
      - "mistaken approach: uses a fixed pass mark"
  - code: |
      import numpy as np

      def above_average(scores):
          means = scores.mean(axis=0)
          answer = []
          i = 0
          while i < len(scores):
              n = int((scores[i] > means).sum())
              if n > 0:
                  answer.append(n)
                  i += 1
          return np.array(answer)
    lines: [9, 11]
    faults:
      - "students with none are left out"
      - "the index does not move past them"
  - code: |
      import numpy as np

      def above_average(scores):
          gap = (scores - np.mean(scores, axis=0)).astype(int)
          return (gap > 0).sum(axis=1)
    lines: [4]
    faults:
      - "drops gaps below 1"
  - code: |
      import numpy as np

      def above_average(scores):
          avg = scores.mean
          rows, cols = np.where(scores > avg)
          return np.bincount(rows)
    lines: [4, 6]
    faults:
      - "mean is not called"
      - "the last students are missing if they have none"
  - code: |
      import numpy as np

      def above_average(scores):
          students, tests = scores.shape
          tally = [0] * students
          for t in range(1, tests):
              total = 0
              for s in range(students):
                  total += scores[s][t]
              for s in range(students):
                  if scores[s][t] > total:
                      tally[s] += 1
          return np.array(tally)
    lines: [6, 11]
    faults:
      - "skips the first test"
      - "compares with the total"
  - code: |
      import numpy as np

      def above_average(scores):
          mean_per_test = scores.mean(axis=0)
          above = scores > mean_per_test
          return above.mean(axis=1)
    lines: [6]
    faults:
      - "gives a share instead of a count"
  - code: |
      import numpy as np

      def above_average(scores):
          best = np.argmax(scores, axis=0)
          counts = np.zeros(len(scores))
          for b in best:
              counts[b] += 1
          return counts
    lines: [4, 7]
    faults:
      - "mistaken approach: counts the tests that each student won"
  - code: |
      import numpy as np

      def above_average(scores):
          ms = scores.mean(axis=0)
          output = []
          for row in scores:
              number = 0
              for score in row:
                  for m in ms:
                      if score > m:
                          number += 1
          output.append(number)
          return np.array(output)
    lines: [9, 12]
    faults:
      - "compares each score with every mean"
      - "appends only the last student"
  - code: |
      import numpy as np

      def above_average(scores):
          means = np.mean(scores, axis=0)
          wins = []
          for i in range(len(scores) - 1):
              wins.append(len(np.where(scores[i] > means)))
          return np.array(wins)
    lines: [6, 7]
    faults:
      - "misses the last student"
      - "measures the tuple that where returns"
right:
  - |
    import numpy as np
    def above_average(scores):
        ans = []
        for i in range(len(scores)):
            c = 0
            for j in range(len(scores[i])):
                t = 0
                for k in range(len(scores)):
                    t += scores[k][j]
                if scores[i][j] > t / len(scores):
                    c += 1
            ans.append(c)
        return np.array(ans)
  - |
    import numpy as np
    def above_average(scores):
        z = np.zeros(scores.shape[0])
        for col in scores.T:
            z = z + np.where(col > np.mean(col), 1, 0)
            print(z)
        return z
  - |
    import numpy as np
    def above_average(scores):
        d = scores - np.average(scores, 0)
        d[d > 0] = 1
        d[d < 0] = 0
        return d.sum(1).astype(int)
    test = np.array([[1, 2], [3, 0]])
    print(above_average(test))
  - |
    import numpy as np
    def above_average(scores):
        n, m = scores.shape
        totals = sum(scores)
        return np.array([len(row[row * n > totals]) for row in scores])
