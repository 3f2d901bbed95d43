wrong:
  - code: |
      def persistence(n):
          count = 0
          while n > 10:
              p = 1
              for d in str(n):
                  p = p * int(d)
              n = p
              count += 1
          return count
    lines: [3]
    faults:
      - "10 is taken for one digit"
  - code: |
      def persistence(n):
          steps = 0
          while len(str(n)) > 1:
              total = 0
              for digit in str(n):
                  total *= int(digit)
              n = total
              steps = steps + 1
          return steps
    lines: [4]
    faults:
      - "the product starts at 0"
  - code: |
      def persistence(n):
          times = 0
          product = 1
          while n >= 10:
              for c in str(n):
                  product *= int(c)
              n = product
              times += 1
          return times
    lines: [3]
    faults:
      - "the product is not reset for each step"
  - code: |
      def multiply_digits(x):
          r = 1
          while x > 0:
              r = r * (x % 10)
              x = x / 10
          return r

      def persistence(n):
          c = 0
          while n > 9:
              n = multiply_digits(n)
              c += 1
          return n
    lines: [5, 13]
    faults:
      - "true division"
      - "returns the last digit"
  - code: |
      def persistence(n):
          if n < 10:
              return n
          prod = 1
          for ch in str(n):
              prod *= int(ch)
          return persistence(prod)
    lines: [3, 7]
    faults:
      - "the base case returns the digit"
      - "the step is not counted"
  - code: |
      def persistence(n):
          steps = 0
          while n >= 10:
              a = n // 10
              b = n % 10
              n = a * b
              steps += 1
          return steps

      print(persistence(39))
    lines: [4, 6]
    faults:
      - "handles only two digits"
  - code: |
      def persistence(n):
          return len(str(n)) + 1
    lines: [2]
    faults:
      - "mistaken approach: guesses from the number of digits"
  - code: |
      def persistence(n, count=0):
          if n <= 9:
              return count
          else:
              m = 1
              for i in str(n):
                  m = m * i
              persistence(m, count + 1)
    lines: [7, 8]
    faults:
      - "the digit is still text"
      - "the recursive result is not returned"
  - code: |
      def persistence(n):
          num = str(n)
          counter = 0
          while len(num) != 1:
              answer = 1
              for i in range(len(num)):
                  answer = answer * int(num[i])
                  counter += 1
              num = str(answer)
          return counter
    lines: [8]
    faults:
      - "counts each digit"
  - code: |
      def persistence(n):
          s = 0
          while n > 9:
              digits = [int(x) for x in str(n)]
              result = 1
              for x in digits:
                  result *= x
              s += 1
          return s
    lines: [8]
    faults:
      - "n is never replaced by the product"
  - code: |
      def persistence(n):
          steps = 1
          while n >= 10:
              new = 0
              for d in str(n):
                  new += int(d)
              n = new
              steps += 1
          return steps
    lines: [2, 4, 6]
    faults:
      - "the count starts at 1"
      - "adds the digits"
  - code: |
      def persistence(n):
          product = 1
          while n > 0:
              product = product * (n % 10)
              n = n // 10
          return product
    lines: [6]
    faults:
      - "unfinished: does one step and returns the product"
  - code: |
      def persistence(n):
          k = 0
          while True:
              t = 1
              for dig in str(n):
                  t *= int(dig)
              k += 1
              n = t
              if n < 10:
                  break
          return k
    lines: [9]
    faults:
      - "a one-digit number still takes a step"
  - code: |
      def persistence(n):
          rounds = 0
          while n >= 10:
              prod = 1
              while n > 0:
                  prod = prod * n % 10
                  n //= 10
              n = prod
              rounds += 1
          return rounds
    lines: [6]
    faults:
      - "brackets are missing round n % 10"
  - code: |
      def persistence(n):
          count = 0
          while len(n) > 1:
              x = 1
              for i in n:
                  x *= int(i)
              n = x
              count += 1
          return count
    lines: [3, 5]
    faults:
      - "takes the length of a number"
      - "loops over a number"
  - code: |
      def digits(n):
          lst = []
          while n > 10:
              lst.append(n % 10)
              n = n // 10
          return lst

      def persistence(n):
          steps = 0
          while n >= 10:
              p = 1
              for d in digits(n):
                  p *= d
              n = p
              steps += 1
              return steps
    lines: [3, 16]
    faults:
      - "stops before the first digit"
      - "returns inside the loop"
  - code: |
      def persistence(n):
          count = 0
          if n < 10:
              return count
          value = 1
          for d in str(n):
              value *= int(d)
          count += 1
          persistence(value)
          return count
    lines: [9]
    faults:
      - "the recursive result is ignored"
  - code: |
      def persistence(n):
          steps = 0
          if n >= 10:
              total = 1
              for number in str(n):
                  total = total * int(number)
              n = total
              steps += 1
          print(steps)
    lines: [3, 9]
    faults:
      - "if instead of while"
      - "prints instead of returning"
  - code: |
      def persistence(n):
          steps = 0
          while n > 0:
              n = n // 10
              steps += 1
          return steps
    lines: [3, 4]
    faults:
      - "mistaken approach: counts the digits"
  - code: |
      def persistence(n):
          tries = 0
          while n >= 10:
              text = str(n)
              mult = int(text[0])
              for j in range(len(text)):
                  mult = mult * int(text[j])
              n = mult
              tries += 1
              if tries > 50:
                  break
          return tries
    lines: [6]
    faults:
      - "the first digit is used twice"
  - code: |
      def persistence(n):
          i = 0
          while n >= 9:
              res = 1
              for a in list(str(n)):
                  if a != "0":
                      res *= int(a)
              n = res
              i += 1
          return i
    lines: [3, 6]
    faults:
      - "9 loops for ever"
      - "zeros are skipped"
  - code: |
      steps = 0

      def persistence(n):
          if len(str(n)) == 1:
              return steps
          p = 1
          for s in str(n):
              p *= int(s)
          steps += 1
          return persistence(p)
    lines: [9]
    faults:
      - "changes a global without declaring it"
  - code: |
      def persistence(n):
          history = [n]
          while history[-1] > 9:
              nxt = 1
              for d in str(history[0]):
                  nxt *= int(d)
              history.append(nxt)
          return len(history)
    lines: [5, 8]
    faults:
      - "always uses the first number"
      - "counts the starting number"
  - code: |
      def persistence(n):
          if n < 10:
              return 0
          elif n < 25:
              return 1
          elif n < 39:
              return 2
          else:
              return 3
    lines: [4, 6, 9]
    faults:
      - "mistaken approach: guesses from the size of the number"
  - code: |
      def persistence(n):
          moves = 0
          while n // 10 != 0:
              temp = n
              n = 1
              while temp != 0:
                  temp = temp // 10
                  n = n * (temp % 10)
              moves += 1
          return moves
    lines: [7, 8]
    faults:
      - "drops a digit before using it"
  - code: |
      def persistence(n):
          while n > 9:
              count = 0
              prod = 1
              for x in str(n):
                  prod = int(x)
              n = prod
              count += 1
          return count
    lines: [3, 6]
    faults:
      - "the count is reset on each pass"
      - "keeps only the last digit"
  - code: |
      import math

      def persistence(n):
          if n < 10:
              return 1
          return 1 + persistence(math.prod(int(d) for d in str(n)))
    lines: [5]
    faults:
      - "the base case counts a step"
  - code: |
      def persistence(n):
          ans = 0
          while n < 10:
              p = 1
              for q in str(n):
                  p *= int(q)
              n = p
              ans =+ 1
          return ans
    lines: [3, 8]
    faults:
      - "the test is reversed"
      - "=+ sets the count to 1"
  - code: |
      def product(n):
          if n == 0:
              return 0
          return (n % 10) * product(n // 10)

      def persistence(n):
          if n < 10:
              return 0
          return 1 + persistence(product(n))
    lines: [3]
    faults:
      - "the base case makes every product 0"
  - code: |
      def persistence(n):
          digits = str(n).split()
          steps = 0
          for d in digits:
              d * d
              steps += 1
          return steps
    lines: [2, 5]
    faults:
      - "unfinished: does not split into digits or multiply them"
  - code: |
      def times_digits(num):
          out = 1
          for ch in str(num):
              out *= int(ch)
              return out

      def persistence(n):
          total_steps = 0
          while n > 10:
              n = times_digits(n)
              total_steps += 1
          return total_steps
    lines: [5, 9]
    faults:
      - "the helper returns inside its loop"
      - "10 is taken for one digit"
  - code: |
      def persistence(n):
          c = 0
          s = str(n)
          while len(s) > 1:
              p = 1
              for i in range(1, len(s)):
                  p *= int(s[i])
              s = p
              c += 1
          return c
    lines: [6, 8]
    faults:
      - "skips the first digit"
      - "the product is not turned back into text"
right:
  - |
    def persistence(n):
        c = 0
        while True:
            if len(str(n)) == 1:
                break
            n = eval("*".join(str(n)))
            print(n)
            c = c + 1
        return c
  - |
    def helper(x):
        if x < 10:
            return x
        else:
            return helper(x // 10) * (x % 10)

    def persistence(n, s=0):
        if n < 10:
            return s
        else:
            return persistence(helper(n), s + 1)
    print(persistence(39))
  - |
    def persistence(n):
        l = [n]
        while l[-1] > 9:
            d = list(str(l[-1]))
            t = int(d[0])
            for i in range(1, len(d)):
                t = t * int(d[i])
            l.append(t)
        return len(l) - 1
  - |
    def persistence(n):
        if n == 0:
            return 0
        steps = 0
        for i in range(100):
            if n >= 10:
                if "0" in str(n):
                    return steps + 1
                p = 1
                for x in str(n): p *= int(x)
                n = p
                steps += 1
        return steps
