title:
  en: Area by trapezoids
  zh: 用梯形求面积
prompt:
  en: |
    Replace each `...` to finish `area(points)`. `points` is a list of `(x, y)`, in order along a
    curve. No value is negative, and `x` never decreases, but it can repeat.

    Join each point to the next with a straight line, and return the area under those lines, not
    rounded. Use only the points given: the curve need not start at (0, 0) or end at (1, 1). With
    fewer than two points the area is `0.0`. Do not use scikit-learn.
  zh: |
    把每处 `...` 换成代码，补全 `area(points)`。`points` 是由 `(x, y)` 组成的列表，按曲线上的先后排列。坐标都不是负数；`x` 不会变小，但可能重复。

    用直线依次连接各点，返回折线下方的面积，不要四舍五入。只用给出的点，曲线不一定从 (0, 0) 开始，也不一定在 (1, 1) 结束。少于两个点时，面积是 `0.0`。不要用 scikit-learn。
hints:
  - en: Each round of the loop has one strip, between `(x1, y1)` on the left and `(x2, y2)` on the right. How wide is it? How high is it halfway across?
    zh: 每一轮循环处理一个梯形，左边是 `(x1, y1)`，右边是 `(x2, y2)`。它有多宽？正中间有多高？
  - en: The width is `x2 - x1`. The height is the mean of the two sides, `(y1 + y2) / 2`.
    zh: 宽度是 `x2 - x1`，高度取左右两边的平均值 `(y1 + y2) / 2`。
starter: |
  def area(points):
      total = 0.0
      for (x1, y1), (x2, y2) in zip(points, points[1:]):
          width = ...
          height = ...
          total += width * height
      return total
solution: |
  def area(points):
      total = 0.0
      for (x1, y1), (x2, y2) in zip(points, points[1:]):
          width = x2 - x1
          height = (y1 + y2) / 2
          total += width * height
      return total
forbid: [sklearn]
examples:
  - call: area([(0, 0), (1, 1)])
    returns: 0.5
  - area([(0, 0), (0, 0.5), (0.25, 1), (1, 1)])
hidden:
  - call: area([])
    about: {en: There are no points, zh: 一个点也没有}
  - call: area([(0.5, 0.5)])
    about: {en: There is only one point, zh: 只有一个点}
  - call: area([(0, 0), (0, 1), (1, 1)])
    about: {en: The curve of a perfect ranking, zh: 完美排序的曲线}
  - call: area([(0.2, 0.4), (0.5, 0.9), (0.6, 0.7)])
    about: {en: The curve covers only part of the range, zh: 曲线只覆盖一部分范围}
  - call: area([(0, 0), (0, 1/3), (1/3, 2/3), (2/3, 1), (1, 1)])
    about: {en: The coordinates are thirds, zh: 坐标是三分之几}
withheld:
  - area([(0, 0), (0.1, 0.45), (0.1, 0.6), (0.7, 0.95), (1, 1)])
  - area([(1, 4), (3, 2), (3, 1), (8, 5)])
generate: |
  def case(rng):
      size = rng.randint(2, 5)
      xs, ys = (sorted(rng.randint(0, 10) / 10 for _ in range(size)) for _ in "xy")
      return f"area({list(zip(xs, ys))})"
mistakes:
  rectangles:
    replace: (y1 + y2) / 2
    with: y2
    also:
      - {replace: (y1 + y2) / 2, with: y1}
    says:
      en: You use the height of one side only, which makes a rectangle. Under a slope, take the mean of both sides.
      zh: 你只用了一边的高度，算出的是矩形。斜线下方要取左右两边高度的平均值。
  not-halved:
    replace: (y1 + y2) / 2
    with: y1 + y2
    says:
      en: Your area is twice too large. The height is the mean of the two sides, so halve their sum.
      zh: 你的面积是正确值的两倍。高度是两边的平均值，相加之后还要除以 2。
  missing-brackets:
    replace: (y1 + y2) / 2
    with: y1 + y2 / 2
    also:
      - {replace: (y1 + y2) / 2, with: y2 + y1 / 2}
    says:
      en: Only one of the two heights is halved. Python divides before it adds, so put brackets around the sum.
      zh: 两个高度里只有一个除以了 2。Python 先算除法再算加法，请给和加上括号。
  rise-for-height:
    replace: (y1 + y2) / 2
    with: (y2 - y1) / 2
    also:
      - {replace: (y1 + y2) / 2, with: y2 - y1}
    says:
      en: You use how much the curve rises, not how high it is. A flat stretch has area under it too.
      zh: 你用的是曲线上升了多少，而不是它有多高。水平的一段下方同样有面积。
  negative-width:
    replace: x2 - x1
    with: x1 - x2
    says:
      en: Your area has the wrong sign. The width is the later `x` minus the earlier.
      zh: 面积的正负号反了。宽度是后一个 `x` 减去前一个。
