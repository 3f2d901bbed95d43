title: Pay day
prompt: |
  The number `balance` and the list `bills` are already there. Update both variables: add a wage of 900
  to `balance`, then take every bill off it, and leave `bills` as an empty list.
  Set `paid` to the number of bills that you paid.
setup: |
  balance = 250
  bills = [400, 65, 30]
solution: |
  balance = balance + 900 - sum(bills)
  paid = len(bills)
  bills = []
examples:
  - bills
hidden:
  - balance
  - paid
