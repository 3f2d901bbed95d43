wrong:
  - code: |
      import numpy as np

      def quiz_marks(scores):
          scores[scores > 10] = 10
          total = np.sum(scores, axis=1)
          lowest = np.min(scores, axis=1)
          return (total - lowest) / (scores.shape[1] - 1)
    lines: [4]
    faults:
      - "the scores are changed"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          marks = []
          for row in scores:
              marks.append((sum(row) - min(row)) / len(row))
          return np.array(marks)
    lines: [5, 6]
    faults:
      - "divides by the number of all quizzes"
      - "scores above 10 are not lowered"
  - code: |
      import numpy as np
      def quiz_marks(scores):
          s = np.clip(scores, 0, 10)
          worst = s.min()
          n = s.shape[1]
          return (s.sum(axis=1) - worst) / (n - 1)

      print(quiz_marks(np.array([[4, 9, 6], [12, 7, 2]])))
    lines: [4]
    faults:
      - "takes the lowest score of the whole class"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          result = np.zeros(len(scores))
          for i in range(len(scores)):
              student = np.minimum(scores[i], 10)
              rest = student[student != student.min()]
              result[i] = rest.mean()
          return result
    lines: [7]
    faults:
      - "every score equal to the lowest is left out"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          new_scores = scores
          new_scores[new_scores > 10] = 10
          ordered = np.sort(new_scores, axis=0)
          return np.mean(ordered[1:], axis=0)
    lines: [4, 6, 7]
    faults:
      - "works down the columns"
      - "the copy is only another name"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          a = np.where(scores > 10, 10, scores)
          a = np.sort(a, axis=1)
          a = a[1:]
          return a.mean(axis=1)
    lines: [6]
    faults:
      - "drops the first student and not the first column"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          means = []
          for student in scores.copy():
              for s in student:
                  if s > 10:
                      s = 10
              student.remove(min(student))
              means.append(np.mean(student))
          return np.array(means)
    lines: [8, 9]
    faults:
      - "an array has no remove"
      - "the loop variable is changed in place of the score"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          average = np.mean(scores, axis=1)
          lowest = np.min(scores, axis=1)
          final = average - lowest
          if final > 10:
              final = 10
          return final
    lines: [4, 6, 7, 8]
    faults:
      - "mistaken approach: takes the lowest score away from the mean, and limits the mark and not the scores"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          capped = scores.copy()
          capped[capped > 10] = 10
          num_quizzes = len(capped)
          sums = capped.sum(axis=1) - capped.min(axis=1)
          return sums / (num_quizzes - 1)
    lines: [6]
    faults:
      - "divides by the number of students"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          rows, cols = scores.shape
          x = np.maximum(scores, 10)
          return (np.sum(x, 1) - np.min(x, 1)) / cols - 1
    lines: [5, 6]
    faults:
      - "maximum in place of minimum"
      - "brackets are missing around the divisor"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          marks = np.array([0] * len(scores))
          for i, row in enumerate(scores):
              values = sorted([min(v, 10) for v in row])
              marks[i] = sum(values[1:]) / len(values[1:])
          return marks
    lines: [4]
    faults:
      - "the marks are stored in an array of whole numbers"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          out = []
          for r in np.clip(scores, None, 10):
              low = np.min(r)
              np.delete(r, low)
              out.append(r.mean())
          return np.array(out)
    lines: [6, 7]
    faults:
      - "the result of np.delete is thrown away"
      - "the lowest score is used as its index"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          answer = []
          total = 0
          for i in range(scores.shape[0]):
              lowest = 0
              for j in range(scores.shape[1]):
                  mark = scores[i][j]
                  if mark > 10:
                      mark = 10
                  total += mark
                  if mark < lowest:
                      lowest = mark
              answer.append((total - lowest) / (scores.shape[1] - 1))
          return np.array(answer)
    lines: [5, 7]
    faults:
      - "the total is not reset for each student"
      - "the lowest starts at 0"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          fixed = np.minimum(scores, 10)
          totals = fixed.sum(axis=1)
          worst = scores.min(axis=1)
          count = scores.shape[1] - 1
          marks = (totals - worst) / count
          return marks
    lines: [6]
    faults:
      - "the lowest is taken from the scores before they are lowered to 10"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          copy = np.copy(scores)
          if copy > 10:
              copy = 10
          copy.sort()
          best = copy[:, 1:]
          return np.mean(best)
    lines: [5, 6, 9]
    faults:
      - "if is used on a whole array"
      - "the mean is of the whole class"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          s = scores.copy()
          s[s > 10] = 10
          lowest = np.argmin(s, axis=1)
          print(lowest)
          # not sure how to delete one from each row
          return s.mean(axis=1)
    lines: [9]
    faults:
      - "unfinished: the lowest scores are found but not left out"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          final = []
          for student in scores:
              lst = []
              for q in student:
                  if q >= 10:
                      lst.append(10)
                  else:
                      lst.append(q)
              lst.remove(min(lst))
              final.append(sum(lst) / len(lst))
              return np.array(final)
    lines: [14]
    faults:
      - "returns inside the loop"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          marks = np.array([])
          for row in scores:
              row = np.sort(np.minimum(row, 10))
              avg = np.average(row[:-1])
              np.append(marks, avg)
          return marks
    lines: [7, 8]
    faults:
      - "the result of np.append is thrown away"
      - "the highest score is left out"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          sorted_scores = np.sort(scores, axis=1)
          without_lowest = sorted_scores[:, 1:]
          means = without_lowest.mean(axis=1)
          means[means > 10] = 10
          return means

      test = np.array([[4, 9, 6], [12, 7, 2]])
      print(quiz_marks(test))
      print(test)
    lines: [4, 7]
    faults:
      - "the mark is limited to 10 and not each score"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          temp = scores[:]
          temp[temp > 10] = 10
          temp = temp.sort(axis=1)
          return temp[:, 1:].mean(axis=1)
    lines: [4, 6]
    faults:
      - "the array is set to the result of sort"
      - "a slice is not a copy"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          arr = np.array(scores)
          arr[arr > 10] = 10
          for i in range(len(arr)):
              pos = np.argmin(arr[i])
              arr[i, pos] = 0
          return np.mean(arr, axis=1)
    lines: [9]
    faults:
      - "the lowest score becomes a 0 that still counts in the mean"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          n = len(scores)
          res = np.zeros(n)
          i = 0
          while i < n:
              row = np.clip(scores[i], 0, 10)
              res[i] = (row.sum() - row.min()) // (len(row) - 1)
          return res
    lines: [9]
    faults:
      - "the index never goes up"
      - "floor division drops the fraction"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          capped = np.clip(scores, 0, 10)
          worst_quiz = np.argmin(capped, axis=1)
          remaining = np.delete(capped, worst_quiz, axis=1)
          return np.mean(remaining, axis=1)
    lines: [5, 6]
    faults:
      - "mistaken approach: deletes whole columns, the same for every student"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          np.clip(scores, 0, 10)
          top = np.sum(scores, axis=1) - np.amin(scores, axis=1)
          return top / 2
    lines: [4, 6]
    faults:
      - "the result of clip is thrown away"
      - "always divides by 2"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          for i in range(len(scores)):
              for j in range(len(scores)):
                  if scores[i][j] > 10:
                      scores[i][j] = 10
          avgs = []
          for i in range(len(scores)):
              t = sum(scores[i]) - min(scores[i])
              avgs.append(t / (len(scores[i]) - 1))
          return np.array(avgs)
    lines: [5, 7]
    faults:
      - "the inner loop runs over the number of students"
      - "the scores are changed"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          # anything over 10 counts as 10
          real = np.where(scores > 10, scores, 10)
          # sort so that the worst is first
          real = np.sort(real)
          return np.mean(real[:, 1:], axis=1)
    lines: [5]
    faults:
      - "the arguments of np.where are swapped"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          students, quizzes = scores.shape()
          c = scores.clip(max=10)
          total = c.sum(axis=1)
          low = c.min(axis=1)
          mark = total - low / (quizzes - 1)
          return mark
    lines: [4, 8]
    faults:
      - "shape is called"
      - "brackets are missing around the difference"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          all_marks = []
          for person in scores.tolist():
              person.sort()
              kept = []
              for score in person[1:]:
                  kept.append(min(score, 10))
                  all_marks.append(round(np.mean(kept), 1))
          return np.array(all_marks)
    lines: [10]
    faults:
      - "the marks are rounded"
      - "the mark is appended for each score"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          valid = scores[scores <= 10]
          valid = valid[valid > valid.min()]
          marks = []
          for student in valid:
              marks.append(np.mean(student))
          return np.array(marks)
    lines: [4, 5, 7]
    faults:
      - "mistaken approach: filters with masks, which flattens the rows and drops the high scores"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          data = scores.astype(float)
          data[data > 10] = 10
          row_sum = np.sum(data, axis=1)
          row_min = np.min(data, axis=0)
          #print(row_sum, row_min)
          return (row_sum - row_min) / (len(data[0]) - 1)
    lines: [7]
    faults:
      - "the lowest is taken down the columns"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          s2 = scores.copy
          s2[s2 > 10] = 10
          s2 = np.sort(s2, axis=1)
          kept = s2[:, 1]
          return kept.mean(axis=1)
    lines: [4, 7]
    faults:
      - "copy is not called"
      - "the slice keeps one column only"
  - code: |
      import numpy as np

      def quiz_marks(scores):
          limited = np.min(scores, 10)
          dropped = limited.sum(axis=1) - limited.argmin(axis=1)
          result = dropped / (limited.shape[1] - 1)
          print(result)
    lines: [4, 5, 7]
    faults:
      - "np.min in place of np.minimum"
      - "argmin in place of min"
      - "prints the marks and returns nothing"
right:
  - |
    import numpy as np

    def quiz_marks(scores):
        marks = []
        for i in range(len(scores)):
            l = []
            for j in range(len(scores[i])):
                if scores[i][j] > 10:
                    l.append(10)
                else:
                    l.append(scores[i][j])
            l.sort()
            l.pop(0)
            total = 0
            for x in l:
                total = total + x
            marks.append(total / len(l))
        marks = np.array(marks)
        return marks
  - |
    import numpy as np
    def quiz_marks(scores):
        a = scores.copy().T
        a[a >= 11] = 10
        b = np.sort(a, axis=0)
        c = np.delete(b, 0, 0)
        #print(c)
        return np.array(np.mean(c, axis=0))

    print(quiz_marks(np.array([[4, 9, 6], [12, 7, 2]])))
  - |
    import numpy as np

    def quiz_marks(scores):
        result = np.array([])
        for row in scores:
            over = row > 10
            row = row - over * (row - 10)
            row = np.delete(row, np.argmin(row))
            result = np.append(result, np.average(row))
        return result
  - |
    import numpy
    import numpy as np

    def one_student(row):
        sum = 0
        low = 999
        for s in row:
            if s > 10: s = 10
            if s < low: low = s
            sum += s
        return float(sum - low) / float(len(row) - 1)

    def quiz_marks(scores):
        out = np.zeros(scores.shape[0])
        k = 0
        while k < len(out):
            out[k] = one_student(scores[k, :])
            k += 1
        return out
