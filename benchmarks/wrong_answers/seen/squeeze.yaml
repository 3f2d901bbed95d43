wrong:
  - code: |
      def squeeze(row):
          out = ""
          count = 1
          for i in range(1, len(row)):
              if row[i] == row[i-1]:
                  count += 1
              else:
                  out += row[i-1]
                  if count > 1:
                      out += str(count)
                  count = 1
          return out
    lines: [12]
    faults:
      - "the last run is never added"
  - code: |
      def squeeze(row):
          result = ""
          for letter in row:
              if letter not in result:
                  result += letter
                  if row.count(letter) > 1:
                      result += str(row.count(letter))
          return result
    lines: [4, 6, 7]
    faults:
      - "mistaken approach: counts letters over the whole row"
  - code: |
      def squeeze(row):
          current = row[0]
          n = 0
          s = ""
          for ch in row:
              if ch == current:
                  n += 1
              else:
                  s = s + current + str(n)
                  current = ch
                  n = 1
          s = s + current + str(n)
          return s
    lines: [2, 9, 12]
    faults:
      - "fails on an empty row"
      - "single letters get a number"
  - code: |
      def squeeze(row):
          ans = ""
          c = 1
          for i in range(len(row)):
              if row[i] == row[i+1]:
                  c += 1
              else:
                  if c == 1:
                      ans += row[i]
                  else:
                      ans += row[i] + str(c)
                  c = 1
          return ans
    lines: [5]
    faults:
      - "reads past the end"
  - code: |
      def squeeze(row):
          row = row + " "
          new = ""
          run = 1
          for i in range(len(row) - 1):
              if row[i] == row[i+1]:
                  run = run + 1
              elif run == 1:
                  new = new + row[i]
              else:
                  new = new + row[i] + str(run)
          return new
    lines: [11]
    faults:
      - "the run's length is not reset"
  - code: |
      def piece(letter, times):
          if times == 1:
              return letter
          return letter + times

      def squeeze(row):
          if row == "":
              return ""
          text = ""
          prev = row[0]
          times = 0
          for x in row:
              if x != prev:
                  text += piece(prev, times)
                  times = 0
                  prev = x
              times += 1
          return text + piece(prev, times)
    lines: [4]
    faults:
      - "adds a number to text"
  - code: |
      def squeeze(row):
          i = 0
          res = ""
          while i < len(row):
              j = i
              while row[j] == row[i] and j < len(row):
                  j += 1
              res += row[i]
              if j - i > 1:
                  res += str(j - i)
              i += 1
          return res
    lines: [6, 11]
    faults:
      - "the bound is tested after the index"
      - "does not jump over the run"
  - code: |
      def squeeze(row):
          output = ""
          pos = 0
          while pos < len(row):
              length = 1
              while pos + length < len(row) and row[pos + length] == row[pos]:
                  length += 1
              if length > 1:
                  output += row[pos] + str(length)
                  pos += length
              else:
                  output += row[pos]
          return output
    lines: [10]
    faults:
      - "the position moves only after a long run"
  - code: |
      def squeeze(row):
          groups = []
          for ch in row:
              if groups and groups[-1][0] == ch:
                  groups[-1][1] += 1
              else:
                  groups.append([ch, 0])
          s = ""
          for ch, k in groups:
              if k > 1:
                  s += str(k) + ch
              else:
                  s += ch
          return s
    lines: [7, 11]
    faults:
      - "a run starts at 0"
      - "the number comes first"
  - code: |
      def squeeze(row):
          row = row.replace("kkk", "k3")
          row = row.replace("kk", "k2")
          row = row.replace("pp", "p2")
          row = row.replace("yy", "y2")
          return row
    lines: [2, 3, 4, 5]
    faults:
      - "mistaken approach: replaces a few fixed runs"
  - code: |
      def squeeze(row):
          last = ""
          count = 0
          final = ""
          for stitch in row:
              if stitch == last:
                  count += 1
              else:
                  if count > 1:
                      final += str(count)
                  final += stitch
                  count = 1
              last = stitch
          if count >= 1:
              final += str(count)
          return final
    lines: [14]
    faults:
      - "a single last letter gets a number"
  - code: |
      def squeeze(row):
          parts = []
          while row:
              rest = row.lstrip(row[0])
              size = len(row) - len(rest)
              parts.append(row[0])
              if size > 1:
                  parts.append(str(size))
              row = rest
          return parts
    lines: [10]
    faults:
      - "the parts are not joined"
  - code: |
      def squeeze(row):
          word = ""
          num = 1
          for i in range(len(row) - 1):
              if row[i] == row[i + 1]:
                  num += 1
              else:
                  word = row[i]
                  if num != 1:
                      word += str(num)
                  num = 1
          word += row[-1]
          if num != 1:
              word += str(num)
          return word
    lines: [8, 12]
    faults:
      - "overwrites the result"
      - "fails on an empty row"
  - code: |
      def squeeze(row):
          counts = {}
          for c in row:
              counts[c] = counts.get(c, 0) + 1
          s = ""
          for c in counts:
              s += c + str(counts[c])
          return s
    lines: [4, 7]
    faults:
      - "mistaken approach: tallies letters instead of runs"
      - "single letters get a number"
  - code: |
      def squeeze(row):
          if len(row) == 0:
              return ""
          k = 1
          while k < len(row) and row[k] == row[0]:
              k += 1
          if k == 1:
              return row[0] + squeeze(row[1:])
          return row[0] + str(k) + squeeze(row[k+1:])
    lines: [9]
    faults:
      - "skips the letter after a run"
  - code: |
      def squeeze(row):
          newRow = ""
          previous = None
          howMany = 0
          for letter in row + "#":
              if letter == previous:
                  howMany += 1
              else:
                  if howMany == 1:
                      newRow += letter
                  elif howMany > 1:
                      newRow += letter + str(howMany)
                  previous = letter
                  howMany = 1
          return newRow

      print(squeeze("kkkppk"))
    lines: [10, 12]
    faults:
      - "writes the new letter instead of the finished one"
  - code: |
      def squeeze(row):
          t = ""
          for i in range(len(row)):
              n = 1
              if i + 1 < len(row) and row[i] == row[i+1]:
                  n += 1
              else:
                  t += row[i]
                  if n > 1:
                      t += str(n)
          print(t)
    lines: [4, 11]
    faults:
      - "the count is reset on each pass"
      - "prints instead of returning"
  - code: |
      def squeeze(row):
          out = ""
          n = 0
          for i in range(len(row)):
              n += 1
              if i == len(row) - 1 or row[i] != row[i+1]:
                  out += row[i] + str(n)
                  n = 0
          return out.replace("1", "")
    lines: [9]
    faults:
      - "removes the 1 from longer numbers"
  - code: |
      def squeeze(row):
          squeezed = ""
          streak = 0
          for i in range(len(row)):
              if row[i] == row[i-1]:
                  streak += 1
              else:
                  if streak > 1:
                      squeezed += str(streak)
                  squeezed += row[i]
                  streak = 1
          return squeezed
    lines: [5, 12]
    faults:
      - "the first letter is compared with the last"
      - "the last run's number is missing"
  - code: |
      def squeeze(row):
          new = ""
          for i in range(len(row)):
              if i == 0 or row[i] != row[i-1]:
                  new += row[i]
          # add numbers here
          return new
    lines: [5]
    faults:
      - "unfinished: drops repeats but never counts them"
  - code: |
      def squeeze(row):
          if not row:
              return ""
          r = ""
          cur = row[0]
          cnt = 1
          for ch in row:
              if ch == cur:
                  cnt += 1
              else:
                  r += cur if cnt == 1 else f"{cur}{cnt}"
                  cur = ch
                  cnt = 1
          r += cur if cnt == 1 else f"{cur}{cnt}"
          return r
    lines: [7]
    faults:
      - "the first letter is counted twice"
  - code: |
      def squeeze(row):
          if row == "":
              return row
          answer = ""
          letter = row[0]
          total = 1
          for x in row[1:]:
              if x == letter:
                  total += 1
              else:
                  answer += letter
                  if total > 1:
                      answer += "total"
                  total = 1
          answer += letter
          if total > 1:
              answer += str(total)
          return answer
    lines: [13, 14]
    faults:
      - "the variable is in quotes"
      - "the current letter is not updated"
  - code: |
      def squeeze(row):
          chunks = []
          chunk = ""
          for s in row:
              if chunk == "" or s == chunk[-1]:
                  chunk += s
              else:
                  chunks.append(chunk)
                  chunk = ""
          if chunk:
              chunks.append(chunk)
          text = ""
          for c in chunks:
              if len(c) > 2:
                  text += c[0] + str(len(c))
              else:
                  text += c
          return text
    lines: [9, 14]
    faults:
      - "the new run loses its first letter"
      - "pairs are not squeezed"
  - code: |
      def squeeze(row):
          count = 1
          for i in range(1, len(row)):
              if row[i] == row[i-1]:
                  count += 1
                  row[i] = str(count)
          return row
    lines: [6]
    faults:
      - "mistaken approach: tries to change the string in place"
  - code: |
      from itertools import groupby

      def squeeze(row):
          s = ""
          for key, grp in groupby(row):
              if len(list(grp)) == 1:
                  s += key
              else:
                  s += key + str(len(list(grp)))
          return s
    lines: [9]
    faults:
      - "the group is already used up"
  - code: |
      def squeeze(row):
          result = " "
          i = 0
          while i < len(row) - 1:
              count = 1
              while i + 1 < len(row) and row[i] == row[i+1]:
                  count += 1
                  i += 1
              result += row[i]
              if count > 1:
                  result += str(count)
              i += 1
          return result
    lines: [2, 4]
    faults:
      - "starts with a space"
      - "misses a single last letter"
  - code: |
      def run_length(row, start):
          n = 0
          for c in row[start:]:
              if c == row[start]:
                  n += 1
          return n

      def squeeze(row):
          i = 0
          o = ""
          while i < len(row):
              n = run_length(row, i)
              o += row[i] + (str(n) if n > 1 else "")
              i += n
          return o
    lines: [4]
    faults:
      - "goes on counting after the run ends"
  - code: |
      def squeeze(row):
          code = ""
          amount = 0
          before = ""
          for now in row:
              if now != before:
                  if amount > 1:
                      code + str(amount)
                  code += now
                  amount = 0
              amount += 1
              before = now
              if amount > 1:
                  code += str(amount)
          return code
    lines: [8, 13, 14]
    faults:
      - "the number is not stored"
      - "the last run's test is inside the loop"
  - code: |
      def squeeze(row):
          letters = list(row)
          out = ""
          while len(letters) > 0:
              first = letters.pop(0)
              n = 1
              while len(letters) > 0 and letters[0] == first:
                  n += 1
              if n == 1:
                  out += first
              if n > 1:
                  out += first * n
          return out
    lines: [8, 12]
    faults:
      - "the matching letter is never removed"
      - "repeats the letter instead of writing the number"
  - code: |
      def squeeze(row):
          if len(row) <= 1:
              return row
          s = ""
          c = 1
          for i in range(len(row) - 1):
              if row[i] == row[i+1]:
                  c += 1
              else:
                  s += row[i]
                  if c > 1:
                      s += str(c)
                  c = 1
          s += row[i]
          if c > 1:
              s += str(c)
          return s
    lines: [14]
    faults:
      - "adds the last letter but one"
  - code: |
      def squeeze(row):
          pattern = ""
          n = 1
          for a in range(len(row)):
              if a < len(row) - 1 and row[a] == row[a+1]:
                  n += 1
              else:
                  pattern += row[a]
                  n = 1
                  if n > 1:
                      pattern += n
          return pattern
    lines: [9, 11]
    faults:
      - "the count is reset before it is written"
      - "adds a number to text"
  - code: |
      def squeeze(row):
          out = []
          start = 0
          for end in range(1, len(row)):
              if end == len(row) or row[end] != row[start]:
                  size = end - start + 1
                  out.append(row[start] if size == 1 else row[start] + str(size))
                  start = end
          return " ".join(out)
    lines: [4, 6, 9]
    faults:
      - "never reaches the end of the last run"
      - "one too long"
      - "joins with spaces"
right:
  - |
    def squeeze(row):
        row += "$"
        s = ""
        c = 1
        for i in range(len(row) - 1):
            if row[i] == row[i+1]:
                c = c + 1
            else:
                if c == 1:
                    s = s + row[i]
                if c != 1:
                    s = s + row[i] + str(c)
                c = 1
        return s
  - |
    def squeeze(row):
        if row == "": return ""
        rest = row.lstrip(row[0])
        n = len(row) - len(rest)
        print(n, rest)
        if n == 1: return row[0] + squeeze(rest)
        return "%s%d" % (row[0], n) + squeeze(rest)
  - |
    def squeeze(row):
        letters = []
        nums = []
        for x in row:
            if len(letters) > 0 and letters[len(letters)-1] == x:
                nums[-1] += 1
            else:
                letters.append(x)
                nums.append(1)
        ans = ""
        for i in range(len(nums)):
            ans += letters[i]
            if nums[i] >= 2:
                ans += str(nums[i])
        return ans
  - |
    def squeeze(row):
        spaced = ""
        for ch in row:
            if spaced != "" and spaced[-1] != ch:
                spaced += " "
            spaced += ch
        return "".join([w if len(w) == 1 else w[0] + str(len(w)) for w in spaced.split()])
    print(squeeze("kkp"))
