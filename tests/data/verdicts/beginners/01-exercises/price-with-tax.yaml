title: At the till
prompt: |
  The constant `TAX` (a share, such as 0.2) and the function `money(amount)`, which turns a number into
  text such as `$3.50`, are already there. Write `bill(prices)`. It adds up a list of prices, adds the
  tax, and returns the text that `money` gives for the result. An empty list costs `$0.00`.
setup: |
  TAX = 0.08

  def money(amount):
      return f"${amount:,.2f}"
solution: |
  def bill(prices):
      return money(sum(prices) * (1 + TAX))
examples:
  - call: bill([10, 15])
    returns: "$27.00"
hidden:
  - bill([])
  - bill([999, 450.5])
  - bill([2.5]) == money(2.5 * (1 + TAX))
