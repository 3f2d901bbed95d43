title: {en: Delivery, zh: 运费}
prompt: Write `delivery(total)`. It is 0 from 50 up, and 5 below that.
hints:
  - Compare the total with fifty.
  - Use a conditional expression.
starter: |
  def delivery(total):
      ...
solution: |
  def delivery(total):
      return 0 if total >= 50 else 5
examples:
  - delivery(10)
hidden:
  - call: delivery(50)
    about: Exactly on the boundary
  - delivery(4917)
mistakes:
  strictly-above:
    replace: ">="
    with: ">"
    says: An order of exactly fifty is free too.
