title: Fahrenheit
prompt: Write `fahrenheit(celsius)`.
hints:
  - Multiply by nine fifths.
  - Then add 32.
starter: |
  def fahrenheit(celsius):
      ...
solution: |
  def fahrenheit(celsius):
      return celsius * 9 / 5 + 32
examples:
  - fahrenheit(100)
hidden:
  - fahrenheit(-15)
mistakes:
  no-offset:
    replace: " + 32"
    with: ""
    says: {en: Water freezes at 32 on this scale., zh: 在这个温标下，水在 32 度结冰。}
