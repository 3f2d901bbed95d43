wrong:
  - code: |
      def best_jumps(jumps, n):
          jumps.sort(reverse=True)
          return jumps[0:n]
    lines: [3]
    faults:
      - "fouls are kept"
  - code: |
      def best_jumps(jumps, n):
          good = []
          for j in jumps:
              if j != 0:
                  good.append(j)
          top = []
          for i in range(n):
              m = max(good)
              top.append(m)
              good.remove(m)
          return top
    lines: [7]
    faults:
      - "there may be fewer than n good jumps"
  - code: |
      def best_jumps(jumps, n):
          for jump in jumps:
              if jump == 0:
                  jumps.remove(jump)
          jumps.sort()
          jumps.reverse()
          return jumps[:n]
    lines: [4]
    faults:
      - "removes from the list being looped over"
  - code: |
      def best_jumps(jumps, n):
          valid = [x for x in jumps if x > 0]
          valid = sorted(valid)
          return valid[:n-1]
    lines: [3, 4]
    faults:
      - "shortest first"
      - "one too few"
  - code: |
      def best_jumps(jumps, n):
          s = set(jumps)
          s.remove(0)
          return sorted(s, reverse=True)[:n]
    lines: [2, 3]
    faults:
      - "equal jumps are lost"
      - "fails when there is no foul"
  - code: |
      def best_jumps(jumps, n):
          lst = []
          for d in jumps:
              if d > 0:
                  lst.append(d)
          if len(lst) < n:
              return lst
          lst.sort(reverse=True)
          return lst[:n]
    lines: [7]
    faults:
      - "a short list is returned unsorted"
  - code: |
      def best_jumps(jumps, n):
          result = []
          for j in jumps:
              if j > n:
                  result.append(j)
          return result
    lines: [4, 6]
    faults:
      - "mistaken approach: treats n as a distance"
  - code: |
      def best_jumps(jumps, n):
          no_fouls = list(filter(lambda j: j != 0, jumps))
          no_fouls.sort()
          return no_fouls[-n:]

      print(best_jumps([510, 0, 575, 498, 560], 3))
    lines: [4]
    faults:
      - "shortest first"
  - code: |
      def find_biggest(lst):
          big = 0
          for x in lst:
              if x > big:
                  big = x
          return big

      def best_jumps(jumps, n):
          best = []
          while len(best) < n:
              b = find_biggest(jumps)
              if b != 0:
                  best.append(b)
                  jumps.remove(b)
          return best
    lines: [10]
    faults:
      - "never ends when good jumps run out"
  - code: |
      def best_jumps(jumps, n):
          ordered = jumps.sort(reverse=True)
          answer = []
          for i in range(n):
              if ordered[i] != 0:
                  answer.append(ordered[i])
          return answer
    lines: [2, 4]
    faults:
      - "sort returns None"
      - "may run past the end"
  - code: |
      def best_jumps(jumps, n):
          clean = []
          for i in jumps:
              if i != 0:
                  clean.append(i)
          clean = sorted(jumps, reverse=True)
          return clean[:3]
    lines: [6, 7]
    faults:
      - "sorts the list that still has fouls"
      - "always three"
  - code: |
      def best_jumps(jumps, n):
          out = []
          count = 0
          for dist in sorted(jumps, reverse=True):
              if count <= n and dist > 0:
                  out.append(dist)
                  count += 1
          return out
    lines: [5]
    faults:
      - "one too many"
  - code: |
      def best_jumps(jumps, n):
          firstN = jumps[:n]
          firstN.sort(reverse=True)
          while 0 in firstN:
              firstN.remove(0)
          return firstN
    lines: [2]
    faults:
      - "cuts the list before sorting"
  - code: |
      def best_jumps(jumps, n):
          first = 0
          second = 0
          third = 0
          for j in jumps:
              if j > first:
                  first = j
              elif j > second:
                  second = j
              elif j > third:
                  third = j
          return [first, second, third]
    lines: [7, 9, 12]
    faults:
      - "mistaken approach: keeps three fixed places and never shifts them"
  - code: |
      def best_jumps(jumps, n):
          if 0 in jumps:
              jumps.remove(0)
          sorted(jumps, reverse=True)
          return jumps[:n]
    lines: [2, 4]
    faults:
      - "removes only one foul"
      - "the sorted list is thrown away"
  - code: |
      def best_jumps(jumps, n):
          a = [j for j in jumps if j]
          for i in range(len(a)):
              for k in range(len(a) - 1):
                  if a[k] > a[k+1]:
                      a[k], a[k+1] = a[k+1], a[k]
          if n > len(a):
              n = len(a)
          return a[0:n]
    lines: [5]
    faults:
      - "sorts shortest first"
  - code: |
      def best_jumps(jumps, n):
          top = []
          for x in range(n):
              longest = 0
              for jump in jumps:
                  if jump > longest and jump not in top:
                      longest = jump
              top.append(longest)
          return top
    lines: [6, 8]
    faults:
      - "equal jumps are lost"
      - "pads with zeros"
  - code: |
      def best_jumps(jumps, n):
          goodJumps = []
          for jump in jumps:
              if jump != "0":
                  goodJumps.append(jump)
          goodJumps.sort(reverse=True)
          if len(goodJumps) <= n:
              return goodJumps
          else:
              return goodJumps[n]
    lines: [4, 10]
    faults:
      - "compares with text"
      - "indexes instead of slicing"
  - code: |
      def best_jumps(jumps, n):
          jumps = sorted(jumps)[::-1]
          res = []
          i = 0
          while i < n or i < len(jumps):
              if jumps[i] > 0:
                  res.append(jumps[i])
              i += 1
          return res
    lines: [5]
    faults:
      - "or instead of and"
  - code: |
      def best_jumps(jumps, n):
          best = []
          for i in range(n):
              best.append(max(jumps))
          return best
    lines: [4]
    faults:
      - "unfinished: takes the same jump each time and ignores fouls"
  - code: |
      def best_jumps(jumps, n):
          l = []
          for j in jumps:
              if j == 0:
                  break
              l.append(j)
          l.sort(reverse=True)
          print(l[:n])
    lines: [5, 8]
    faults:
      - "a foul ends the loop"
      - "prints instead of returning"
  - code: |
      def best_jumps(jumps, n):
          kept = sorted(j for j in jumps if j > 0)
          podium = []
          while kept and n > 0:
              podium.append(kept.pop())
          return podium
    lines: [5]
    faults:
      - "n is never counted down"
  - code: |
      def best_jumps(jumps, n):
          if len(jumps) < n:
              return jumps
          new = []
          for i in range(len(jumps)):
              if jumps[i] >= 0:
                  new.append(jumps[i])
          new.sort(reverse=True)
          return new[:n]
    lines: [3, 6]
    faults:
      - "a short list keeps its fouls and its order"
      - "0 passes the test"
  - code: |
      def best_jumps(jumps, n):
          good = []
          for j in jumps:
              if j > 0:
                  good.append(j)
              good.sort(reverse=True)
              return good[:n]
    lines: [7]
    faults:
      - "returns inside the loop"
  - code: |
      def best_jumps(jumps, n):
          average = sum(jumps) / len(jumps)
          best = []
          for j in jumps:
              if j > average:
                  best.append(j)
          return best
    lines: [2, 5]
    faults:
      - "mistaken approach: keeps the jumps above the average"
  - code: |
      def best_jumps(jumps, n):
          g = [j for j in jumps if j != 0]
          g.sort(reverse=True)
          while len(g) > n:
              g.pop(0)
          return g
    lines: [5]
    faults:
      - "drops the longest"
  - code: |
      def best_jumps(jumps, n):
          ranking = []
          temp = [t for t in jumps if t > 0]
          for k in range(1, min(n, len(temp))):
              biggest = max(temp)
              ranking.append(biggest)
              temp.pop(biggest)
          return ranking
    lines: [4, 7]
    faults:
      - "one too few"
      - "pop takes an index"
  - code: |
      def best_jumps(jumps, n):
          chosen = []
          for j in jumps:
              if j == 0:
                  continue
              if len(chosen) < n:
                  chosen.append(j)
              elif j > chosen[-1]:
                  chosen[-1] = j
          return sorted(chosen, reverse=True)
    lines: [8]
    faults:
      - "the last chosen is not always the shortest"
  - code: |
      def best_jumps(jumps, n):
          for i in range(len(jumps)):
              if jumps[i] == 0:
                  del jumps[i]
          jumps.sort(reverse=True)
          return jumps[1:n+1]
    lines: [2, 6]
    faults:
      - "the range does not shrink with the list"
      - "counts from 1"
  - code: |
      def best_jumps(jumps, n):
          fouls = 0
          for j in jumps:
              if j == 0:
                  fouls += 1
          good = len(jumps) - fouls
          if good < n:
              return good
          else:
              return n
    lines: [8, 10]
    faults:
      - "unfinished: returns a count and never picks jumps"
  - code: |
      def best_jumps(jumps, n):
          data = [v for v in jumps if v != 0]
          if not data:
              return None
          data.sort()
          result = []
          for i in range(min(n, len(data))):
              result.append(data[-i])
          return result
    lines: [4, 8]
    faults:
      - "None instead of an empty list"
      - "-0 is the first item"
  - code: |
      def best_jumps(jumps, n):
          fair = []
          for jump in jumps:
              if jump > 0:
                  fair.append(jumps)
          fair.sort(reverse=True)
          return fair[:n]
    lines: [5]
    faults:
      - "adds the whole list"
right:
  - |
    def best_jumps(jumps, n):
        ans = []
        for i in range(n):
            if len(jumps) > 0:
                m = max(jumps)
                jumps.remove(m)
                if m != 0:
                    ans.append(m)
        return ans
  - |
    def best_jumps(jumps, n):
        x = sorted(jumps)
        x.reverse()
        while 0 in x:
            x.remove(0)
        print(x)
        if len(x) < n:
            return x
        elif len(x) == n:
            return x
        else:
            return x[0:n]
  - |
    def best_jumps(jumps, n):
        top = []
        for j in jumps:
            if j == 0: continue
            p = 0
            while p < len(top) and top[p] > j:
                p += 1
            top.insert(p, j)
            if len(top) > n: top.pop()
        return top
  - |
    def best_jumps(jumps, n):
        good = len(jumps) - jumps.count(0)
        s = sorted(jumps, key=lambda j: -j)
        return [s[i] for i in range(min(good, n))]
    best_jumps([1, 2, 0], 2)
