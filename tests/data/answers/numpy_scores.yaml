# Answers in NumPy, model-written and model-labelled.
# `fault` says what is wrong; `named` is the diagnosis that the answer gets.

exercise:
  prompt: |
    Write `scores(actual, predicted)`, for two NumPy arrays of 0s and 1s. It returns
    `(precision, recall, f1, accuracy)`. A score whose denominator is zero is 0.
  setup: import numpy as np
  solution: |
    def scores(actual, predicted):
        hits = int(actual @ predicted)
        said, real = int(predicted.sum()), int(actual.sum())
        shares = [(hits, said), (hits, real), (2 * hits, said + real)]
        return *(a / b if b else 0.0 for a, b in shares), (actual == predicted).mean()
  examples:
    - scores(np.array([1, 0, 1, 1, 0]), np.array([1, 1, 0, 0, 0]))
  hidden:
    - scores(np.array([1, 0, 1]), np.array([0, 0, 0]))
    - scores(np.array([0, 0, 0]), np.array([0, 1, 0]))
    - scores(np.array([1, 0]), np.array([0, 1]))
  generate: |
    def case(rng):
        size = rng.randint(2, 8)
        actual, predicted = ([1, *rng.choices([0, 1], k=size)] for _ in range(2))
        return f"scores(np.array({actual}), np.array({predicted}))"
answers:
  no-guards:
    fault: "No denominator is tested."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp)
          recall = tp / (tp + fn)
          f1 = 2 * precision * recall / (precision + recall)
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  f1-unguarded:
    fault: "F1's denominator is not tested."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall)
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  recall-unguarded:
    fault: "Recall's denominator is not tested."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn)
          f1 = 2 * tp / max(2 * tp + fp + fn, 1)
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  catches-the-error:
    fault: "NumPy raises no ZeroDivisionError."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          try:
              precision = tp / (tp + fp)
              recall = tp / (tp + fn)
              f1 = 2 * precision * recall / (precision + recall)
          except ZeroDivisionError:
              precision = recall = f1 = 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  compares-with-nan:
    fault: "`nan` is not equal to itself."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp)
          recall = tp / (tp + fn)
          f1 = 2 * precision * recall / (precision + recall)
          if f1 == np.nan:
              f1 = 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  mean-of-a-mask:
    fault: "The mean of an empty selection is `nan`."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          precision = actual[predicted == 1].mean()
          recall = predicted[actual == 1].mean()
          f1 = 2 * precision * recall / (precision + recall)
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  dot-product:
    fault: "No denominator is tested."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = actual @ predicted
          precision = tp / predicted.sum()
          recall = tp / actual.sum()
          f1 = 2 / (1 / precision + 1 / recall)
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  silences-the-warning:
    fault: "Silencing the warning leaves the `nan`."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          with np.errstate(all="ignore"):
              precision = tp / (tp + fp)
              recall = tp / (tp + fn)
              f1 = 2 * precision * recall / (precision + recall)
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  copied-guard:
    fault: "Recall's guard tests precision's denominator."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fp else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  returns-an-array:
    fault: "No denominator is tested."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp)
          recall = tp / (tp + fn)
          f1 = 2 * precision * recall / (precision + recall)
          accuracy = np.mean(actual == predicted)
          return np.array([precision, recall, f1, accuracy])
  python-integers:
    fault: "No denominator is tested."
    named: [unguarded-division]
    code: |
      import numpy as np

      def scores(actual, predicted):
          pairs = list(zip(actual.tolist(), predicted.tolist()))
          tp, fp, fn = pairs.count((1, 1)), pairs.count((0, 1)), pairs.count((1, 0))
          precision = tp / (tp + fp)
          recall = tp / (tp + fn)
          f1 = 2 * precision * recall / (precision + recall)
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  gives-nan-on-purpose:
    fault: "It gives `nan` where the task says 0."
    named: [zero-denominator]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else float("nan")
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  epsilon:
    fault: "A constant is added to each denominator."
    named: [slightly-small]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp + 1e-7)
          recall = tp / (tp + fn + 1e-7)
          f1 = 2 * precision * recall / (precision + recall + 1e-7)
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  swapped-counts:
    fault: "False positives and false negatives are exchanged."
    named: [swapped-fields]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fn = np.sum((actual == 0) & (predicted == 1))
          fp = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  accuracy-first:
    fault: "The results are in another order."
    named: [misordered-items]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return accuracy, precision, recall, f1
  no-accuracy:
    fault: "Accuracy is not returned."
    named: [missing-last-item]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          return precision, recall, f1
  percentage:
    fault: "Accuracy is a percentage."
    named: [times-100]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = 100 * np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  rounds:
    fault: "The results are rounded."
    named: [rounded]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return tuple(round(x, 2) for x in (precision, recall, f1, accuracy))
  floor-division:
    fault: "Accuracy is worked out with `//`."
    named: [fraction-dropped]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.sum(actual == predicted) // len(actual)
          return precision, recall, f1, accuracy
  f1-halved:
    fault: "F1 lacks its factor of 2."
    named: [halved]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  f1-is-the-mean:
    fault: "F1 is the ordinary mean."
    named: []
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = (precision + recall) / 2
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  uses-and:
    fault: "`and` is used on arrays."
    named: []
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) and (predicted == 1))
          fp = np.sum((actual == 0) and (predicted == 1))
          fn = np.sum((actual == 1) and (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  counts-the-mask:
    fault: "`len` of a mask counts every item, so nothing depends on the labels."
    named: [same-result]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = len((actual == 1) & (predicted == 1))
          fp = len((actual == 0) & (predicted == 1))
          fn = len((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  accuracy-array:
    fault: "Accuracy is never averaged."
    named: [wrong-field-type]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = actual == predicted
          return precision, recall, f1, accuracy
  prints:
    fault: "It prints its results."
    named: [prints-instead]
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          print(precision, recall, f1, accuracy)
  one-when-undefined:
    fault: "It gives 1 where the task says 0."
    named: []
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 1.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  guards:
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp) if tp + fp else 0.0
          recall = tp / (tp + fn) if tp + fn else 0.0
          f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
          accuracy = np.mean(actual == predicted)
          return precision, recall, f1, accuracy
  nan-to-num:
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          precision = tp / (tp + fp)
          recall = tp / (tp + fn)
          f1 = 2 * precision * recall / (precision + recall)
          accuracy = np.mean(actual == predicted)
          return tuple(np.nan_to_num([precision, recall, f1, accuracy]))
  at-least-one:
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = (actual * predicted).sum()
          said, real = predicted.sum(), actual.sum()
          f1 = 2 * tp / max(said + real, 1)
          return tp / max(said, 1), tp / max(real, 1), f1, (actual == predicted).mean()
  returns-early:
    code: |
      import numpy as np

      def scores(actual, predicted):
          tp = np.sum((actual == 1) & (predicted == 1))
          fp = np.sum((actual == 0) & (predicted == 1))
          fn = np.sum((actual == 1) & (predicted == 0))
          accuracy = np.mean(actual == predicted)
          if tp == 0:
              return 0, 0, 0, accuracy
          precision = tp / (tp + fp)
          recall = tp / (tp + fn)
          f1 = 2 * precision * recall / (precision + recall)
          return precision, recall, f1, accuracy
