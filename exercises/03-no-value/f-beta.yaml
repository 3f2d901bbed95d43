title:
  en: Repair F-beta
  zh: 修好 F-beta
prompt:
  en: |
    `f_beta(tp, fp, fn, beta, zero_division=0.0)` takes three counts and a `beta` above 0. It should
    return F-beta, as the lesson defines it, not rounded. It should return `zero_division`, which may
    be `0.0`, `1.0` or NaN, only when all three counts are 0.

    Its author tried it with `beta=1` on a good model, and saw nothing wrong. It has three bugs.
    Repair them, without scikit-learn.
  zh: |
    `f_beta(tp, fp, fn, beta, zero_division=0.0)` 接收三个计数和一个大于 0 的 `beta`，应当按课文里的定义返回 F-beta，不要四舍五入。只有三个计数全为 0 时，才返回 `zero_division`，它可能是 `0.0`、`1.0` 或 NaN。

    写这段代码的人只用 `beta=1` 试过一个不错的模型，没发现问题。其实它有三处错误。请把它们改好，不要用 scikit-learn。
hints:
  - en: Compare the code with the formula, term by term. Two of the bugs vanish when `beta` is 1, and the third shows only when TP is 0.
    zh: 把代码和公式逐项对照。有两处错误在 `beta` 为 1 时看不出来，还有一处只在 TP 为 0 时才出现。
  - en: The weight is `beta ** 2`. It multiplies `fn`, and not `fp`. Return `zero_division` when `whole` is 0, rather than when `tp` is.
    zh: 权重是 `beta ** 2`，要乘在 `fn` 上，而不是 `fp` 上。返回 `zero_division` 的条件是 `whole` 为 0，而不是 `tp` 为 0。
starter: |
  def f_beta(tp, fp, fn, beta, zero_division=0.0):
      weight = beta
      part = (1 + weight) * tp
      whole = part + weight * fp + fn
      if tp == 0:
          return zero_division
      return part / whole
solution: |
  def f_beta(tp, fp, fn, beta, zero_division=0.0):
      weight = beta ** 2
      part = (1 + weight) * tp
      whole = part + weight * fn + fp
      if whole == 0:
          return zero_division
      return part / whole
forbid: [sklearn]
examples:
  - f_beta(tp=8, fp=2, fn=4, beta=2)
  - f_beta(tp=0, fp=0, fn=4, beta=2, zero_division=1.0)
hidden:
  - call: f_beta(6, 1, 5, 0.5)
    about:
      en: "`beta` is below 1"
      zh: "`beta` 小于 1"
  - call: f_beta(5, 7, 2, 3)
    about:
      en: "`beta` is above 2"
      zh: "`beta` 大于 2"
  - call: f_beta(3, 1, 2, 1)
    about:
      en: "`beta` is 1"
      zh: "`beta` 等于 1"
  - call: f_beta(0, 3, 0, 2, zero_division=1.0)
    about:
      en: There are only false alarms
      zh: 只有误报
  - call: f_beta(0, 2, 2, 0.5, zero_division=float("nan"))
    about:
      en: There are errors of both kinds, and no true positive
      zh: 两种错误都有，没有真正例
  - call: f_beta(0, 0, 0, 2, zero_division=1.0)
    about:
      en: All three counts are 0, and `zero_division` is 1
      zh: 三个计数全为 0，`zero_division` 为 1
  - call: f_beta(0, 0, 0, 0.5)
    about:
      en: All three counts are 0, and `zero_division` is not given
      zh: 三个计数全为 0，且没有传入 `zero_division`
  - call: f_beta(4, 0, 0, 2)
    about:
      en: There are no errors
      zh: 没有任何错误
withheld:
  - f_beta(112, 892, 15, 4)
  - f_beta(0, 0, 0, 3, zero_division=float("nan"))
  - f_beta(0, 0, 1, 0.25, zero_division=1.0)
generate: |
  def case(rng):
      tp, fp, fn = rng.choices([0, 0, 1, 2, 3, 5, 8, 13], k=3)
      beta = rng.choice([0.25, 0.5, 1.5, 2, 3])
      return f"f_beta({tp}, {fp}, {fn}, {beta}, zero_division={rng.choice([0.0, 1.0])})"
mistakes:
  beta-not-squared:
    replace: beta ** 2
    with: beta
    also:
      - {replace: beta ** 2, with: beta * 2}
      - {replace: (1 + weight), with: (1 + beta)}
      - {replace: weight * fn, with: beta * fn}
      - code: |
          def f_beta(tp, fp, fn, beta, zero_division=0.0):
              part = (1 + beta) * tp
              return part / (part + beta * fp + fn) if tp else zero_division
    says:
      en: "`beta` is not squared everywhere that it should be. The weight is `beta ** 2`, beside both TP and FN."
      zh: "`beta` 该平方的地方没有平方。TP 和 FN 的系数里，用的都是 `beta ** 2`。"
  weight-on-false-alarms:
    replace: weight * fn + fp
    with: weight * fp + fn
    says:
      en: Your weight is on the false alarms, so a large `beta` favours precision. It should favour recall, so weight the misses.
      zh: 你把权重乘在了误报上，`beta` 越大反而越偏重精确率。它应当偏重召回率，所以权重要乘在漏报上。
  true-zero-replaced:
    replace: whole == 0
    with: tp == 0
    also:
      - {replace: whole == 0, with: tp + fp == 0 or tp + fn == 0}
      - {replace: whole == 0, with: tp + fp == 0}
      - {replace: whole == 0, with: tp + fn == 0}
    says:
      en: You return `zero_division` where F-beta has a value. With no true positive and at least one error, it is a true 0.
      zh: F-beta 明明有定义，你却返回了 `zero_division`。没有真正例而至少有一个错误时，它是实实在在的 0。
  convention-ignored:
    replace: return zero_division
    with: return 0.0
    also:
      - {replace: whole == 0, with: "False"}
    says:
      en: When all three counts are 0, F-beta is undefined, and you should return the caller's `zero_division`.
      zh: 三个计数全为 0 时，F-beta 无定义，应当返回调用者传入的 `zero_division`。
