title: Multiplying digits
prompt: |
  Multiply the digits of a number, and keep doing so until one digit is left: 39 gives 27, then 14,
  then 4. That took 3 steps. Write `persistence(n)`, which returns the number of steps for a whole
  number `n` of 0 or more. You may use a `while` loop or recursion.
solution: |
  def persistence(n):
      steps = 0
      while n >= 10:
          product = 1
          while n > 0:
              product *= n % 10
              n //= 10
          n = product
          steps += 1
      return steps
examples:
  - call: persistence(39)
    returns: 3
  - call: persistence(7)
    returns: 0
hidden:
  - call: persistence(10)
  - call: persistence(0)
  - call: persistence(9)
  - call: persistence(25)
  - call: persistence(679)
generate: |
  def case(rng):
      return f"persistence({rng.randint(0, rng.choice([99, 999, 9999]))})"
