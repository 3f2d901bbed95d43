wrong:
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          return sprouted.sum(axis=0) / sown.sum(axis=0)
    lines: [4]
    faults:
      - "a zero denominator gives nan"
  - code: |
      import numpy as np
      def germination(sown, sprouted):
          a = np.sum(sown, axis=1)
          b = np.sum(sprouted, axis=1)
          rate = b / a
          return rate
    lines: [3, 4, 5]
    faults:
      - "sums each tray"
      - "a zero denominator gives nan"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          total_sown = np.sum(sown, axis=0)
          total_sprouted = np.sum(sprouted, axis=0)
          if total_sown == 0:
              return 0
          return total_sprouted / total_sown
    lines: [6, 7]
    faults:
      - "tests a whole array with if"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          s = sown.sum(0)
          g = sprouted.sum(0)
          rates = np.zeros_like(s)
          for i in range(len(s)):
              if s[i] != 0:
                  rates[i] = g[i] / s[i]
          return rates
    lines: [6]
    faults:
      - "an integer array drops the fractions"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          eps = 1e-6
          return np.sum(sprouted, axis=0) / (np.sum(sown, axis=0) + eps)
    lines: [5]
    faults:
      - "the constant changes every rate"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          each = sprouted / sown
          each = np.nan_to_num(each)
          return np.mean(each, axis=0)
    lines: [4, 6]
    faults:
      - "mistaken approach: averages the trays' own rates"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          rows, cols = sown.shape
          result = []
          planted = 0
          grown = 0
          for c in range(cols):
              for r in range(rows):
                  planted += sown[r][c]
                  grown += sprouted[r][c]
              result.append(grown / planted)
          return np.array(result)
    lines: [6, 7, 12]
    faults:
      - "the totals are not reset for each kind"
      - "a zero denominator gives nan"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          rates = sprouted.sum(axis=0) / sown.sum(axis=0)
          rates[rates == np.nan] = 0
          print(rates)
          return rates
    lines: [5]
    faults:
      - "nan is not equal to itself"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          out = []
          for k in range(len(sown)):
              bottom = sum(sown[:, k])
              top = sum(sprouted[:, k])
              if bottom > 0:
                  out.append(top / bottom)
          return np.array(out)
    lines: [5, 8]
    faults:
      - "counts trays instead of kinds"
      - "kinds with nothing sown are left out"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          x = sown.sum(axis=0)
          y = sprouted.sum(axis=0)
          return np.where(x == 0, 0, x / y)
    lines: [6]
    faults:
      - "divides the wrong way round"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          totalSown = sown.sum(axis=0)
          totalUp = sprouted.sum(axis=0)
          percent = totalUp / totalSown * 100
          percent[np.isnan(percent)] = 0
          return np.round(percent, 2)
    lines: [6, 8]
    faults:
      - "gives a percentage"
      - "rounds the rates"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          if np.sum(sown) == 0:
              return 0
          return np.sum(sprouted) / np.sum(sown)
    lines: [6]
    faults:
      - "mistaken approach: one rate for everything"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          try:
              ans = np.sum(sprouted, axis=0) / np.sum(sown, axis=0)
          except ZeroDivisionError:
              ans = 0
          return ans

      print(germination(np.array([[4, 2]]), np.array([[1, 2]])))
    lines: [5, 6]
    faults:
      - "NumPy gives nan instead of raising"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          sown[sown == 0] = 1
          return sprouted.sum(axis=0) // sown.sum(axis=0)
    lines: [4, 5]
    faults:
      - "replaces zeros before summing"
      - "floor division"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          n = sown.shape[1]
          rate = np.ones(n)
          for j in range(n):
              col_sown = sown[:, j].sum()
              col_sprouted = sprouted[:, j].sum()
              if col_sown > 0:
                  rate[j] = col_sprouted / col_sown
          return rate
    lines: [5]
    faults:
      - "kinds with nothing sown get 1"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          rates = np.array([])
          for i in range(sown.shape[1]):
              if sown[:, i].sum() == 0:
                  np.append(rates, 0)
              else:
                  np.append(rates, sprouted[i].sum() / sown[i].sum())
          return rates
    lines: [7, 9]
    faults:
      - "the result of append is thrown away"
      - "takes rows instead of columns"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          d = sown.sum(axis=0)
          n = sprouted.sum(axis=0)
          mask = d != 0
          return n[mask] / d[mask]
    lines: [7]
    faults:
      - "kinds with nothing sown are left out"
  - code: |
      import numpy as np

      def safe_divide(a, b):
          if a == 0 and b != 0:
              return 0
          return a / b

      def germination(sown, sprouted):
          s1 = sown.sum(axis=0)
          s2 = sprouted.sum(axis=0)
          return np.array([safe_divide(p, q) for p, q in zip(s1, s2)])
    lines: [4, 11]
    faults:
      - "the guard misses a zero denominator"
      - "the arguments are swapped"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          rates = []
          for tray in sown:
              for seed in tray:
                  if seed == 0:
                      rates.append(0)
                  else:
                      rates.append(sprouted / seed)
          return rates
    lines: [10]
    faults:
      - "mistaken approach: divides the whole array by each cell"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          bottom = np.sum(sown, axis=0)
          top = np.sum(sprouted, axis=0)
          if bottom.all() == 0:
              return np.zeros(len(bottom))
          else:
              return top / bottom
    lines: [6]
    faults:
      - "one empty kind zeroes every rate"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          res = []
          for a, b in zip(sown.T, sprouted.T):
              if a.sum() == 0:
                  return 0
              res.append(round(b.sum() / a.sum(), 2))
          return np.array(res)
    lines: [7, 8]
    faults:
      - "an empty kind ends the function"
      - "rounds the rates"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          up = sprouted.sum(axis=0)
          total = sown.sum(axis=0) + up
          r = up / total
          np.nan_to_num(r)
          return r
    lines: [5, 7]
    faults:
      - "the sprouted seeds are counted twice"
      - "the cleaned array is thrown away"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          S = np.sum(sown, axis=0)
          G = np.sum(sprouted, axis=0)
          return np.divide(G, S, out=np.zeros(len(S)), where=S > 1)
    lines: [6]
    faults:
      - "a single seed counts as nothing sown"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          kinds = len(sown[0])
          answer = np.zeros(kinds)
          for k in range(kinds):
              seeds = 0
              plants = 0
              for t in range(len(sown)):
                  seeds = sown[t, k]
                  plants = sprouted[t, k]
              if seeds != 0:
                  answer[k] = plants / seeds
              return answer
    lines: [10, 11, 14]
    faults:
      - "keeps only the last tray"
      - "returns inside the loop"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          total_sown = sown.sum(axis=0)
          total_sprouted = sprouted.sum(axis=0)
          # divide and deal with 0
          return total_sown, total_sprouted
    lines: [7]
    faults:
      - "unfinished: never divides"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          came_up = np.count_nonzero(sprouted, axis=0)
          put_in = np.sum(sown, axis=0)
          rates = came_up / put_in
          rates[np.isinf(rates)] = 0
          return rates
    lines: [4, 7]
    faults:
      - "counts trays instead of seeds"
      - "0 / 0 is nan and not infinity"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          a = sown.sum(axis=0)
          b = sprouted.sum(axis=0)
          c = b / a
          for value in c:
              if np.isnan(value):
                  value = 0
          return c
    lines: [9]
    faults:
      - "changes only the loop variable"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          den = sown.sum(axis=0)
          num = sprouted.mean(axis=0)
          return np.where(den > 0, 0, num / den)
    lines: [5, 6]
    faults:
      - "a mean instead of a total"
      - "the branches are swapped"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          rates = []
          j = 0
          while j < sown.shape[1]:
              s = np.sum(sown[:, j])
              if s == 0:
                  rates.append(0.0)
              else:
                  rates.append(np.sum(sprouted[:, j]) / s)
                  j += 1
          return np.array(rates)
    lines: [12]
    faults:
      - "the index does not move past an empty kind"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          correct = (sown == sprouted)
          return correct.sum(axis=0) / len(sown)
    lines: [4, 5]
    faults:
      - "mistaken approach: counts trays in which every seed sprouted"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          tot1 = sown[0] + sown[1]
          tot2 = sprouted[0] + sprouted[1]
          final = tot2 / tot1
          return final
    lines: [4, 5, 6]
    faults:
      - "assumes two trays"
      - "a zero denominator gives nan"
  - code: |
      import numpy as np

      def germination(sown, sprouted):
          sown_total = sown.sum(axis=0)
          sprouted_total = sprouted.sum(axis=0)
          safe = max(sown_total, 1)
          rate = sprouted / safe
          return rate
    lines: [6, 7]
    faults:
      - "max instead of np.maximum"
      - "divides the trays instead of the totals"
right:
  - |
    import numpy as np
    def germination(sown, sprouted):
        r = np.sum(sprouted, 0) / np.sum(sown, 0)
        print(r)
        for i in range(len(r)):
            if np.isnan(r[i]):
                r[i] = 0
        return r
  - |
    import numpy as np
    def germination(sown, sprouted):
        ans = []
        for c in range(len(sown[0])):
            a = 0
            b = 0
            for r in range(len(sown)):
                a = a + sown[r][c]
                b = b + sprouted[r][c]
            if a == 0:
                ans.append(0)
            else:
                ans.append(b / a)
        return np.array(ans)
  - |
    import numpy
    def germination(sown, sprouted):
        s = sum(sown)
        s[s == 0] = 1   # so no error
        return sum(sprouted) / s
    print(germination(numpy.array([[1, 0]]), numpy.array([[1, 0]])))
  - |
    import numpy as np
    import math
    def germination(sown, sprouted):
        x = sown.T.sum(axis=1).astype(float)
        y = sprouted.T.sum(axis=1).astype(float)
        #z = y / x
        z = np.where(x != 0, y / x, 0)
        return np.array(list(z))
