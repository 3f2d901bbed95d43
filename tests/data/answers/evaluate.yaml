# Answers to `evaluate`, model-written from its prompt alone, and model-labelled.
# `faults` says what is wrong; `named` is the diagnosis that the answer gets.

averages:
  code: |
    def avg(xs):
        return sum(xs) / len(xs) if xs else 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("can't compare")
        when_said_yes = [a for a, p in zip(actual, predicted) if p == 1]
        when_said_no = [a for a, p in zip(actual, predicted) if p == 0]
        return {"tp": when_said_yes.count(1), "fp": when_said_yes.count(0),
                "fn": when_said_no.count(1), "tn": when_said_no.count(0),
                "accuracy": avg([a == p for a, p in zip(actual, predicted)]),
                "precision": avg(when_said_yes),
                "recall": avg([p for a, p in zip(actual, predicted) if a == 1])}
copied-guard:
  faults:
    - "Recall's guard tests tp + fp instead of tp + fn, so it divides by zero when there are predicted positives but no actual ones."
  named: [recall-unguarded]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if not len(actual) == len(predicted):
            raise ValueError("lists are not equal length")
        for pair in zip(actual, predicted):
            if pair == (1, 1):
                tp += 1
            elif pair == (0, 1):
                fp += 1
            elif pair == (1, 0):
                fn += 1
            elif pair == (0, 0):
                tn += 1
        result = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        result["accuracy"] = 0.0 if len(actual) == 0 else (tp + tn) / len(actual)
        result["precision"] = 0.0 if tp + fp == 0 else tp / (tp + fp)
        result["recall"] = 0.0 if tp + fp == 0 else tp / (tp + fn)
        return result
false-ones-reversed:
  faults:
    - "False positives and false negatives are counted the wrong way round."
  named: [fp-fn-swapped]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError('两个列表长度不同')
        for i in range(0, len(actual)):
            if actual[i] == predicted[i]:  # 预测对了
                if actual[i] == 1:
                    tp += 1
                else:
                    tn += 1
            else:  # 预测错了
                if actual[i] == 1:
                    fp += 1
                else:
                    fn += 1
        zql = (tp + tn) / len(actual) if len(actual) != 0 else 0.0
        jql = tp / (tp + fp) if (tp + fp) != 0 else 0.0
        zhl = tp / (tp + fn) if (tp + fn) != 0 else 0.0
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': zql, 'precision': jql, 'recall': zhl}
from-one-plus-one:
  faults:
    - "The loop starts at index 1 and skips the first pair."
    - "It adds 1 to the precision and recall denominators."
  named: [sample-skipped]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        n = len(actual)
        if n != len(predicted):
            raise ValueError("长度错误")
        for i in range(1, n):
            x, y = actual[i], predicted[i]
            if x == 1 and y == 1: tp += 1
            elif x == 0 and y == 1: fp += 1
            elif x == 1 and y == 0: fn += 1
            else: tn += 1
        # 分母加1，防止除以0
        p = tp / (tp + fp + 1)
        r = tp / (tp + fn + 1)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": (tp + tn) / n if n else 0.0, "precision": p, "recall": r}
negatives-muddled:
  faults:
    - "False negatives and true negatives are counted the wrong way round."
  named: [cells-mixed-up]
  code: |
    def how_many(actual, predicted, a, p):
        count = 0
        for i in range(len(actual)):
            if actual[i] == a and predicted[i] == p:
                count += 1
        return count

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("oops")
        tp = how_many(actual, predicted, 1, 1)
        fp = how_many(actual, predicted, 0, 1)
        fn = how_many(actual, predicted, 0, 0)
        tn = how_many(actual, predicted, 1, 0)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / max(len(actual), 1),
                "precision": tp / max(tp + fp, 1),
                "recall": tp / max(tp + fn, 1)}
happy-path-only:
  faults:
    - "There is no length check."
    - "None of the three divisions handles a zero denominator."
  named: [no-guard, no-length-check]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        for a, p in zip(actual, predicted):
            if a == 1 and p == 1:
                tp += 1
            elif a == 0 and p == 0:
                tn += 1
            elif a == 0 and p == 1:
                fp += 1
            else:
                fn += 1
        return {
            'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn,
            'accuracy': (tp + tn) / (tp + tn + fp + fn),
            'precision': tp / (tp + fp),
            'recall': tp / (tp + fn)
        }

    a = [1, 0, 1, 1, 0]
    b = [1, 0, 0, 1, 1]
    print(evaluate(a, b))
acc-key-and-total:
  faults:
    - "The accuracy key is named \"acc\"."
    - "Precision divides by the number of items instead of tp + fp."
  named: [misspelt-key, precision-denominator]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("!")
        stuff = []
        for n in range(len(actual)):
            stuff.append([actual[n], predicted[n]])
        tp = stuff.count([1, 1])
        fp = stuff.count([0, 1])
        fn = stuff.count([1, 0])
        tn = stuff.count([0, 0])
        thing = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        thing["acc"] = (tp + tn) / len(stuff) if stuff else 0.0
        thing["precision"] = tp / len(predicted) if tp else 0.0
        thing["recall"] = tp / (tp + fn) if tp else 0.0
        return thing
accuracy-only-tp:
  faults:
    - "Accuracy's numerator leaves out the true negatives."
  named: [accuracy-formula]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Length error")
        r = {"tp": 0, "fp": 0, "fn": 0, "tn": 0, "accuracy": 0.0, "precision": 0.0, "recall": 0.0}
        names = {(1, 1): "tp", (0, 1): "fp", (1, 0): "fn", (0, 0): "tn"}
        for k in zip(actual, predicted):
            r[names[k]] += 1
        if actual:
            r["accuracy"] = r["tp"] / len(actual)
        if r["tp"] + r["fp"]:
            r["precision"] = r["tp"] / (r["tp"] + r["fp"])
        if r["tp"] + r["fn"]:
            r["recall"] = r["tp"] / (r["tp"] + r["fn"])
        return r
guard-without-else:
  faults:
    - "Precision and recall are never assigned when their denominator is zero, so it raises UnboundLocalError."
  named: [sometimes-unset]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("check your lists")
        for k in range(len(actual)):
            tp += actual[k] * predicted[k]
            tn += (1 - actual[k]) * (1 - predicted[k])
        fp = predicted.count(1) - tp
        fn = predicted.count(0) - tn
        if len(actual) == 0:
            accuracy = 0.0
        else:
            accuracy = (tp + tn) / len(actual)
        if tp + fp != 0:
            precision = tp / (tp + fp)
        if tp + fn != 0:
            recall = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
fraction-then-float:
  code: |
    from fractions import Fraction

    def exact(n, d):
        return float(Fraction(n, d)) if d else 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError(f"{len(actual)} vs {len(predicted)}")
        seen = list(zip(actual, predicted))
        tn, fp, fn, tp = (seen.count((a, p)) for a in (0, 1) for p in (0, 1))
        return {"accuracy": exact(tp + tn, len(seen)), "precision": exact(tp, tp + fp),
                "recall": exact(tp, tp + fn), "tn": tn, "fp": fp, "fn": fn, "tp": tp}
one-if-for-all:
  faults:
    - "One if sets all three ratios to 0.0 when any denominator is zero, which wipes out a valid accuracy."
  named: [one-guard-for-all]
  code: |
    def evaluate(actual, predicted):
        n = len(actual)
        if n != len(predicted):
            raise ValueError("different lengths")
        tp = len([i for i in range(n) if actual[i] and predicted[i]])
        fp = len([i for i in range(n) if not actual[i] and predicted[i]])
        fn = len([i for i in range(n) if actual[i] and not predicted[i]])
        tn = n - tp - fp - fn
        if n == 0 or tp + fp == 0 or tp + fn == 0:
            A, P, R = 0.0, 0.0, 0.0
        else:
            A, P, R = (tp + tn) / n, tp / (tp + fp), tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": A, "precision": P, "recall": R}
pops-from-copies:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        aa = actual[:]
        pp = predicted[:]
        while aa and pp:
            a = aa.pop()
            p = pp.pop()
            if a == p:
                if a: tp += 1
                else: tn += 1
            else:
                if a: fn += 1
                else: fp += 1
        if aa or pp:
            raise ValueError("something is left over")
        d = {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': 0.0, 'precision': 0.0, 'recall': 0.0}
        if tp + tn > 0:
            d['accuracy'] = (tp + tn) / len(actual)
        if tp > 0:
            d['precision'] = tp / (tp + fp)
            d['recall'] = tp / (tp + fn)
        return d
global-tally:
  faults:
    - "The counts live in a module-level dict and carry over between calls."
  named: [counts-carry-over]
  code: |
    tally = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("mismatch")
        for a, p in zip(actual, predicted):
            first = "t" if a == p else "f"
            second = "p" if p == 1 else "n"
            tally[first + second] += 1
        tp, fp, fn, tn = tally.values()
        n = tp + fp + fn + tn
        return {**tally,
                "accuracy": (tp + tn) / n if n else 0.0,
                "precision": tp / (tp + fp) if tp else 0.0,
                "recall": tp / (tp + fn) if tp else 0.0}
max-with-one:
  code: |
    def evaluate(actual, predicted):
        if len(actual) - len(predicted):
            raise ValueError("uneven")
        tp = sum(a * p for a, p in zip(actual, predicted))
        fp = sum(predicted) - tp
        fn = sum(actual) - tp
        tn = len(actual) - (tp + fp + fn)
        # if the bottom is 0 the top is 0 too
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": (tp + tn) / max(1, len(actual)),
                "precision": tp / max(1, tp + fp), "recall": tp / max(1, tp + fn)}
one-big-try:
  faults:
    - "One try wraps all three ratios, so a zero precision or recall denominator also resets accuracy to 0.0."
  named: [one-guard-for-all]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("not same size")
        for x, y in zip(actual, predicted):
            if x == y == 1:
                tp = tp + 1
            elif x == y == 0:
                tn = tn + 1
            elif y == 1:
                fp = fp + 1
            else:
                fn = fn + 1
        try:
            accuracy = (tp + tn) / (tp + tn + fp + fn)
            precision = tp / (tp + fp)
            recall = tp / (tp + fn)
        except ZeroDivisionError:
            accuracy = 0.0
            precision = 0.0
            recall = 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": accuracy, "precision": precision, "recall": recall}
only-empty-handled:
  faults:
    - "Only empty input is handled; precision and recall still divide by zero when there are no predicted or no actual positives."
  named: [precision-unguarded, recall-unguarded]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        # 判断长度
        if len(actual) != len(predicted):
            raise ValueError("长度不一致")
        # 空列表
        if actual == []:
            return {'tp':0,'fp':0,'fn':0,'tn':0,'accuracy':0.0,'precision':0.0,'recall':0.0}
        for a,p in zip(actual,predicted):
            if a==1:
                if p==1: tp+=1
                else: fn+=1
            else:
                if p==1: fp+=1
                else: tn+=1
        return {'tp':tp,'fp':fp,'fn':fn,'tn':tn,
                'accuracy':(tp+tn)/(tp+fp+fn+tn),
                'precision':tp/(tp+fp),
                'recall':tp/(tp+fn)}
percision-key:
  faults:
    - "The precision key is misspelled as \"percision\"."
  named: [misspelt-key]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("diffrent lenght")
        pos = {i for i, v in enumerate(actual) if v == 1}
        said = {i for i, v in enumerate(predicted) if v == 1}
        tp = len(pos & said)
        fp = len(said - pos)
        fn = len(pos - said)
        tn = len(actual) - len(pos | said)
        return {
            "tp": tp, "fp": fp, "fn": fn, "tn": tn,
            "accuracy": (tp + tn) / len(actual) if actual else 0.0,
            "percision": tp / len(said) if said else 0.0,
            "recall": tp / len(pos) if pos else 0.0,
        }
tuple-and-exception:
  faults:
    - "Unequal lengths raise a plain Exception instead of ValueError."
    - "It returns a tuple instead of a dict."
  named: [wrong-exception, wrong-type]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise Exception("ValueError")
        tp = sum([1 for a, p in zip(actual, predicted) if a + p == 2])
        tn = sum([1 for a, p in zip(actual, predicted) if a + p == 0])
        fp = sum([1 for a, p in zip(actual, predicted) if a - p == -1])
        fn = sum([1 for a, p in zip(actual, predicted) if a - p == 1])
        accuracy = (tp + tn) / len(actual) if actual != [] else 0.0
        precision = tp / (tp + fp) if tp != 0 else 0.0
        recall = tp / (tp + fn) if tp != 0 else 0.0
        return tp, fp, fn, tn, accuracy, precision, recall
empty-is-an-error:
  faults:
    - "It raises ValueError for two empty lists, which are valid input."
  named: [empty-refused]
  code: |
    def evaluate(actual, predicted):
        """Compute classification metrics."""
        if not actual or len(actual) != len(predicted):
            raise ValueError("Inputs must be non-empty and of equal length")
        tp = sum(a & p for a, p in zip(actual, predicted))
        fp = sum(predicted) - tp
        fn = sum(actual) - tp
        tn = len(actual) - tp - fp - fn
        return {
            "tp": tp,
            "fp": fp,
            "fn": fn,
            "tn": tn,
            "accuracy": (tp + tn) / len(actual) if actual else 0.0,
            "precision": tp / (tp + fp) if tp + fp else 0.0,
            "recall": tp / (tp + fn) if tp + fn else 0.0,
        }
accuracy-forgotten:
  faults:
    - "Accuracy has no zero-denominator guard, so two empty lists raise ZeroDivisionError."
  named: [empty-unguarded]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError
        pairs = list(zip(actual, predicted))
        tp = pairs.count((1, 1))
        fp = pairs.count((0, 1))
        fn = pairs.count((1, 0))
        tn = pairs.count((0, 0))
        acc = (tp + tn) / len(pairs)
        pre = tp / (tp + fp) if tp + fp > 0 else 0.0
        rec = tp / (tp + fn) if tp + fn > 0 else 0.0
        return dict(tp=tp, fp=fp, fn=fn, tn=tn, accuracy=acc, precision=pre, recall=rec)
one-try-good-order:
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("nope")
        codes = [f"{a}{p}" for a, p in zip(actual, predicted)]
        tp, fp, fn, tn = map(codes.count, ["11", "01", "10", "00"])
        accuracy = precision = recall = 0.0
        try:
            accuracy = (tp + tn) / len(codes)
            precision = tp / (tp + fp)
            recall = tp / (tp + fn)
        except ZeroDivisionError:
            pass
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
accuracy-no-brackets:
  faults:
    - "Missing parentheses make accuracy tp + (tn / total)."
  named: [missing-brackets]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("wrong length")
        total = 0
        for real, guess in zip(actual, predicted):
            total += 1
            if guess == 1 and real == 1:
                tp += 1
            elif guess == 1:
                fp += 1
            elif real == 1:
                fn += 1
            else:
                tn += 1
        accuracy = precision = recall = 0.0
        if total > 0:
            accuracy = tp+tn / total
        if tp > 0:
            precision = tp / (tp+fp)
            recall = tp / (tp+fn)
        return {"tp":tp, "fp":fp, "fn":fn, "tn":tn, "accuracy":accuracy, "precision":precision, "recall":recall}
strings-and-f1:
  faults:
    - "The ratios are formatted as two-decimal strings instead of being numbers."
    - "The dict has an extra f1 key."
  named: [extra-key, wrong-field-type]
  code: |
    def show(a, b):
        value = a / b if b else 0.0
        return f"{value:.2f}"

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lengths")
        rows = tuple(zip(actual, predicted))
        tp, tn = rows.count((1, 1)), rows.count((0, 0))
        fp, fn = rows.count((0, 1)), rows.count((1, 0))
        return {
            "tp": tp, "fp": fp, "fn": fn, "tn": tn,
            "accuracy": show(tp + tn, len(rows)),
            "precision": show(tp, tp + fp),
            "recall": show(tp, tp + fn),
            "f1": show(2 * tp, 2 * tp + fp + fn),
        }
with-own-asserts:
  code: |
    def evaluate(actual, predicted):
        """Return the confusion counts and three ratios."""
        if len(actual) != len(predicted):
            raise ValueError("actual and predicted differ in length")
        keys = ["tp", "fp", "fn", "tn", "accuracy", "precision", "recall"]
        if len(actual) == 0:
            return dict(zip(keys, [0, 0, 0, 0, 0.0, 0.0, 0.0]))
        n = range(len(actual))
        tp = len([i for i in n if actual[i] == predicted[i] == 1])
        tn = len([i for i in n if actual[i] == predicted[i] == 0])
        fp = len([i for i in n if actual[i] < predicted[i]])
        fn = len([i for i in n if actual[i] > predicted[i]])
        p = tp / (tp + fp) if 1 in predicted else 0.0
        r = tp / (tp + fn) if 1 in actual else 0.0
        return dict(zip(keys, [tp, fp, fn, tn, (tp + tn) / len(n), p, r]))

    assert evaluate([1, 0], [1, 1])["precision"] == 0.5
    assert evaluate([], [])["accuracy"] == 0.0
    try:
        evaluate([1], [])
    except ValueError:
        print("works!")
double-slash:
  faults:
    - "The ratios use //, so every fraction is floored to 0."
  named: [floor-division]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted): raise ValueError
        for j in range(len(predicted)):
            s = actual[j] + predicted[j]
            if s == 2: tp += 1
            elif s == 0: tn += 1
            elif predicted[j] == 1: fp += 1
            else: fn += 1
        a = (tp+tn)//len(actual) if len(actual)>0 else 0.0
        b = tp//(tp+fp) if tp+fp>0 else 0.0
        c = tp//(tp+fn) if tp+fn>0 else 0.0
        return {'tp':tp,'fp':fp,'fn':fn,'tn':tn,'accuracy':a,'precision':b,'recall':c}
return-in-loop:
  faults:
    - "The return is inside the loop, so only the first pair is counted and empty lists give None."
  named: [returns-in-the-loop]
  code: |
    def div(a, b):
        return a / b if b != 0 else 0.0

    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("len")
        for a, p in zip(actual, predicted):
            if a == 1 and p == 1:
                tp += 1
            elif a == 0 and p == 1:
                fp += 1
            elif a == 1 and p == 0:
                fn += 1
            else:
                tn += 1
            return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                    "accuracy": div(tp + tn, len(actual)),
                    "precision": div(tp, tp + fp), "recall": div(tp, tp + fn)}
warns-and-nan:
  faults:
    - "Unequal lengths print a message and return None instead of raising ValueError."
    - "A ratio with a zero denominator is NaN instead of 0.0."
  named: [no-length-check, undefined-is-nan]
  code: |
    import math

    def frac(a, b):
        if b == 0:
            return math.nan
        return a / b

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            print("ValueError: lists must be the same length")
            return
        on_pos = [p for a, p in zip(actual, predicted) if a == 1]
        on_neg = [p for a, p in zip(actual, predicted) if a == 0]
        tp, fn = on_pos.count(1), on_pos.count(0)
        fp, tn = on_neg.count(1), on_neg.count(0)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": frac(tp + tn, len(actual)),
                "precision": frac(tp, tp + fp), "recall": frac(tp, len(on_pos))}
asserts-length:
  faults:
    - "Unequal lengths raise AssertionError instead of ValueError."
  named: [wrong-exception]
  code: |
    def evaluate(actual: list, predicted: list) -> dict:
        assert len(actual) == len(predicted), ValueError("length mismatch")
        count = lambda x, y: sum(1 for t in zip(actual, predicted) if t == (x, y))
        tp, fp, fn, tn = count(1, 1), count(0, 1), count(1, 0), count(0, 0)
        metrics = dict(tp=tp, fp=fp, fn=fn, tn=tn)
        metrics.update(accuracy=(tp + tn) / (len(actual) or 1))
        metrics.update(precision=tp / ((tp + fp) or 1))
        metrics.update(recall=tp / ((tp + fn) or 1))
        return metrics
prints-the-dict:
  faults:
    - "It prints the dict instead of returning it."
  named: [printed-not-returned]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("not the same")
        for a, p in zip(actual, predicted):
            tp += a == 1 and p == 1
            fp += a == 0 and p == 1
            fn += a == 1 and p == 0
            tn += a == 0 and p == 0
        answer = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        answer["accuracy"] = (tp + tn) / len(actual) if actual else 0.0
        answer["precision"] = tp / (tp + fp) if tp else 0.0
        answer["recall"] = tp / (tp + fn) if tp else 0.0
        print(answer)

    evaluate([1, 1, 0, 0], [1, 0, 1, 0])
ratios-traded:
  faults:
    - "The formulas for precision and recall are swapped."
  named: [precision-recall-swapped]
  code: |
    class Scores:
        def __init__(self, actual, predicted):
            both = list(zip(actual, predicted))
            self.tp = both.count((1, 1))
            self.fp = both.count((0, 1))
            self.fn = both.count((1, 0))
            self.tn = both.count((0, 0))
            self.accuracy = self.div(self.tp + self.tn, len(both))
            self.precision = self.div(self.tp, self.tp + self.fn)
            self.recall = self.div(self.tp, self.tp + self.fp)

        def div(self, a, b):
            if b == 0:
                return 0.0
            return a / b

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lengths do not match")
        return Scores(actual, predicted).__dict__
swapped-and-empty-crash:
  faults:
    - "The formulas for precision and recall are swapped."
    - "Accuracy has no zero-denominator guard, so two empty lists raise ZeroDivisionError."
  named: [empty-unguarded, precision-recall-swapped]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("sizes")
        good = sum(map(lambda a, p: a == p, actual, predicted))
        tp = sum(map(min, actual, predicted))
        tn = good - tp
        fp = sum(predicted) - tp
        fn = sum(actual) - tp
        print("debug", tp, fp, fn, tn)
        accuracy = good / len(actual)
        precision = tp / sum(actual) if sum(actual) > 0 else 0.0
        recall = tp / sum(predicted) if sum(predicted) > 0 else 0.0
        return dict(tp=tp, fp=fp, fn=fn, tn=tn, accuracy=accuracy, precision=precision, recall=recall)
counter-strict-zip:
  code: |
    from collections import Counter

    def evaluate(actual, predicted):
        c = Counter(zip(actual, predicted, strict=True))  # raises ValueError by itself
        tp, fp, fn, tn = c[1, 1], c[0, 1], c[1, 0], c[0, 0]
        over = lambda a, b: a / b if b else 0.0
        return dict(tp=tp, fp=fp, fn=fn, tn=tn, accuracy=over(tp + tn, c.total()),
                    precision=over(tp, tp + fp), recall=over(tp, tp + fn))
checks-the-labels:
  code: |
    def check(values):
        for v in values:
            if v not in (0, 1):
                raise ValueError("only 0 and 1 allowed")

    def evaluate(actual, predicted):
        check(actual)
        check(predicted)
        if len(actual) != len(predicted):
            raise ValueError("lengths differ")
        table = {"tp": (1, 1), "fp": (0, 1), "fn": (1, 0), "tn": (0, 0)}
        r = {k: list(zip(actual, predicted)).count(v) for k, v in table.items()}
        todo = {"accuracy": (r["tp"] + r["tn"], len(actual)),
                "precision": (r["tp"], r["tp"] + r["fp"]),
                "recall": (r["tp"], r["tp"] + r["fn"])}
        return r | {k: a / b if b else 0.0 for k, (a, b) in todo.items()}

    if __name__ == "__main__":
        print(evaluate([0, 1, 1], [0, 1, 0]))
plain-divide:
  faults:
    - "None of the three divisions handles a zero denominator, so it raises ZeroDivisionError."
  named: [no-guard]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("Lists must be the same length")
        for i in range(len(actual)):
            if actual[i] == 1 and predicted[i] == 1:
                tp += 1
            elif actual[i] == 0 and predicted[i] == 1:
                fp += 1
            elif actual[i] == 1 and predicted[i] == 0:
                fn += 1
            else:
                tn += 1
        accuracy = (tp + tn) / len(actual)
        precision = tp / (tp + fp)
        recall = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
fruit-names:
  code: |
    def evaluate(l1, l2):
        if len(l1)!=len(l2):raise ValueError('x')
        apple=banana=cherry=durian=0
        for q in range(len(l1)):
            w=l1[q]*2+l2[q]
            if w==3:apple+=1
            if w==1:banana+=1
            if w==2:cherry+=1
            if w==0:durian+=1
        return {'tp':apple,'fp':banana,'fn':cherry,'tn':durian,'accuracy':(apple+durian)/(len(l1) or 1),'precision':apple/(apple+banana or 1),'recall':apple/(apple+cherry or 1)}
matrix-class:
  code: |
    class Matrix:
        def __init__(self):
            self.grid = [[0, 0], [0, 0]]

        def add(self, a, p):
            self.grid[a][p] += 1

        def report(self):
            tn, fp = self.grid[0]
            fn, tp = self.grid[1]
            n = tn + fp + fn + tp
            return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                    "accuracy": (tp + tn) / n if n else 0.0,
                    "precision": tp / (tp + fp) if tp + fp else 0.0,
                    "recall": tp / (tp + fn) if tp + fn else 0.0}

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("different length")
        m = Matrix()
        for i in range(len(actual)):
            m.add(actual[i], predicted[i])
        return m.report()
zip-hides-length:
  faults:
    - "There is no length check, so zip silently drops the extra items."
  named: [no-length-check]
  code: |
    from collections import Counter

    def safe_div(n, d):
        return n / d if d else 0.0

    def evaluate(actual, predicted):
        counts = Counter(zip(actual, predicted))
        tp = counts[(1, 1)]
        fp = counts[(0, 1)]
        fn = counts[(1, 0)]
        tn = counts[(0, 0)]
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn,
                'accuracy': safe_div(tp + tn, tp + fp + fn + tn),
                'precision': safe_div(tp, tp + fp),
                'recall': safe_div(tp, tp + fn)}
capital-count-keys:
  faults:
    - "The four count keys are upper case."
  named: [misspelt-key]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Invalid input")
        TP = FP = FN = TN = 0
        for A, P in zip(actual, predicted):
            if P == 1:
                if A == 1:
                    TP += 1
                else:
                    FP += 1
            elif A == 1:
                FN += 1
            else:
                TN += 1
        N = TP + FP + FN + TN
        return {"TP": TP, "FP": FP, "FN": FN, "TN": TN,
                "accuracy": (TP + TN) / N if N else 0.0,
                "precision": TP / (TP + FP) if TP + FP else 0.0,
                "recall": TP / (TP + FN) if TP + FN else 0.0}
rounded-and-flipped:
  faults:
    - "The pairs are zipped as (predicted, actual), which swaps fp and fn."
    - "The ratios are rounded to four decimals."
  named: [fp-fn-swapped, rounding]
  code: |
    import collections

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("unequal")
        box = collections.defaultdict(int)
        for key in zip(predicted, actual):
            box[key] += 1
        tp, fp, fn, tn = box[1, 1], box[0, 1], box[1, 0], box[0, 0]
        r = lambda a, b: round(a / b, 4) if b else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": r(tp + tn, len(actual)),
                "precision": r(tp, tp + fp), "recall": r(tp, tp + fn)}
elif-chain-of-guards:
  faults:
    - "The guards form one if/elif chain, so when precision's denominator is zero, recall is divided unguarded and can raise ZeroDivisionError."
  named: [recall-unguarded]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("bad input")
        for i, a in enumerate(actual):
            p = predicted[i]
            if a and p: tp += 1
            if not a and p: fp += 1
            if a and not p: fn += 1
            if not a and not p: tn += 1
        total = len(actual)
        if total == 0:
            acc = prec = rec = 0.0
        elif tp + fp == 0:
            acc = (tp + tn) / total
            prec = 0.0
            rec = tp / (tp + fn)
        elif tp + fn == 0:
            acc = (tp + tn) / total
            prec = tp / (tp + fp)
            rec = 0.0
        else:
            acc = (tp + tn) / total
            prec = tp / (tp + fp)
            rec = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": acc, "precision": prec, "recall": rec}
no-errors-means-perfect:
  faults:
    - "Precision and recall are 1.0 instead of 0.0 when their denominator is zero."
  named: [undefined-is-one]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError()
        m = [[0, 0], [0, 0]]
        for a, p in zip(actual, predicted):
            m[a][p] += 1
        (tn, fp), (fn, tp) = m
        accuracy = 0.0
        precision = recall = 1.0  # nothing to get wrong
        if len(actual) > 0:
            accuracy = (tp + tn) / len(actual)
        if tp + fp > 0:
            precision = tp / (tp + fp)
        if tp + fn > 0:
            recall = tp / (tp + fn)
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': accuracy, 'precision': precision, 'recall': recall}
returns-the-error:
  faults:
    - "It returns the ValueError instead of raising it."
  named: [no-length-check]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) == len(predicted):
            for a, b in zip(actual, predicted):
                if a > b:
                    fn += 1
                elif a < b:
                    fp += 1
                elif a == 1:
                    tp += 1
                else:
                    tn += 1
            acc = (tp + tn) / len(actual) if len(actual) else 0.0
            pre = tp / (tp + fp) if (tp + fp) else 0.0
            rec = tp / (tp + fn) if (tp + fn) else 0.0
            return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": acc, "precision": pre, "recall": rec}
        else:
            return ValueError("lists differ in length")
three-tries:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError
        for a, p in zip(actual, predicted):
            if a and p: tp += 1
            elif p: fp += 1
            elif a: fn += 1
            else: tn += 1
        try:
            acc = (tp + tn) / len(actual)
        except:
            acc = 0.0
        try:
            pre = tp / (tp + fp)
        except:
            pre = 0.0
        try:
            rec = tp / (tp + fn)
        except:
            rec = 0.0
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': acc, 'precision': pre, 'recall': rec}
two-decimals:
  faults:
    - "The ratios are rounded to two decimals."
  named: [rounding]
  code: |
    def ratio(a, b):
        try:
            return round(a / b, 2)
        except ZeroDivisionError:
            return 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("must match")
        z = list(zip(actual, predicted))
        tp, fp, fn, tn = [z.count(k) for k in [(1, 1), (0, 1), (1, 0), (0, 0)]]
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": ratio(tp + tn, len(z)),
                "precision": ratio(tp, tp + fp), "recall": ratio(tp, tp + fn)}

    print(evaluate([1, 0, 1], [1, 1, 1]))
evalute:
  faults:
    - "The function is named evalute, so evaluate is not defined."
  named: [misspelt-name]
  code: |
    def evalute(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("no")
        L = [a * 10 + p for a, p in zip(actual, predicted)]
        tp = L.count(11); fp = L.count(1); fn = L.count(10); tn = L.count(0)
        acc = pre = rec = 0.0
        if L: acc = (tp + tn) / len(L)
        if tp + fp: pre = tp / (tp + fp)
        if tp + fn: rec = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": acc, "precision": pre, "recall": rec}
values-as-indexes:
  faults:
    - "The loop uses the values of actual as indexes."
  named: [miscounted, past-the-end]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("長度不同")
        for i in actual:
            # print(i, actual[i], predicted[i])
            if predicted[i] == 1:
                if actual[i] == 1: tp += 1
                else: fp += 1
            else:
                if actual[i] == 1: fn += 1
                else: tn += 1
        s = tp + fp + fn + tn
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / s if s else 0.0,
                "precision": tp / (tp + fp) if tp + fp else 0.0,
                "recall": tp / (tp + fn) if tp + fn else 0.0}
epsilon-from-tutorial:
  faults:
    - "It adds 1e-7 to every denominator, so nonzero ratios are slightly too small."
  named: [padded-denominator]
  code: |
    EPS = 1e-7

    def evaluate(y_true, y_pred):
        if len(y_true) != len(y_pred):
            raise ValueError("shape mismatch")
        tp = sum(t * p for t, p in zip(y_true, y_pred))
        fp = sum((1 - t) * p for t, p in zip(y_true, y_pred))
        fn = sum(t * (1 - p) for t, p in zip(y_true, y_pred))
        tn = sum((1 - t) * (1 - p) for t, p in zip(y_true, y_pred))
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / (len(y_true) + EPS),
                "precision": tp / (tp + fp + EPS),
                "recall": tp / (tp + fn + EPS)}
match-statement:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("same length please")
        for pair in zip(actual, predicted):
            match pair:
                case (1, 1): tp += 1
                case (0, 1): fp += 1
                case (1, 0): fn += 1
                case _: tn += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / d if (d := len(actual)) else 0.0,
                "precision": tp / d if (d := tp + fp) else 0.0,
                "recall": tp / d if (d := tp + fn) else 0.0}
recall-left-bare:
  faults:
    - "Recall has no zero-denominator guard, so it raises ZeroDivisionError when there are no actual positives."
  named: [recall-unguarded]
  code: |
    from collections import Counter

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("length mismatch")
        c = Counter(zip(actual, predicted))
        tp, fp, fn, tn = c[1, 1], c[0, 1], c[1, 0], c[0, 0]
        out = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        out["accuracy"] = (tp + tn) / len(actual) if actual else 0.0
        # the model might never say 1
        out["precision"] = tp / (tp + fp) if 1 in predicted else 0.0
        out["recall"] = tp / (tp + fn)
        return out
every-pair-one-sided:
  faults:
    - "The length check only catches a longer actual list."
    - "Nested loops compare every actual value with every prediction instead of pairing by position."
  named: [length-checked-one-way, miscounted]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) > len(predicted):
            raise ValueError("missing predictions")
        for a in actual:
            for p in predicted:
                if a == 1 and p == 1:
                    tp += 1
                elif a == 1:
                    fn += 1
                elif p == 1:
                    fp += 1
                else:
                    tn += 1
        everything = tp + fp + fn + tn
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / everything if everything else 0.0,
                "precision": tp / (tp + fp) if tp + fp else 0.0,
                "recall": tp / (tp + fn) if tp + fn else 0.0}
out-of-hundred:
  faults:
    - "The ratios are percentages from 0 to 100."
  named: [percentages]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("The two lists have different lengths.")
        hits = [p for a, p in zip(actual, predicted) if a == p]
        misses = [p for a, p in zip(actual, predicted) if a != p]
        tp, tn = hits.count(1), hits.count(0)
        fp, fn = misses.count(1), misses.count(0)

        def pct(part, whole):
            return part / whole * 100 if whole > 0 else 0.0

        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": pct(len(hits), len(actual)),
                "precision": pct(tp, tp + fp), "recall": pct(tp, tp + fn)}
else-on-last-if:
  faults:
    - "The else belongs only to the last if, so tn also counts true and false positives."
  named: [count-too-wide]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("Not equal")
        for truth, pred in zip(actual, predicted):
            if truth == 1 and pred == 1:
                tp += 1
            if truth == 0 and pred == 1:
                fp += 1
            if truth == 1 and pred == 0:
                fn += 1
            else:
                tn += 1
        out = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        for key, top, bottom in [("accuracy", tp + tn, len(actual)), ("precision", tp, tp + fp), ("recall", tp, tp + fn)]:
            out[key] = top / bottom if bottom else 0.0
        return out
helper-gives-none:
  faults:
    - "A ratio with a zero denominator is None instead of 0.0."
  named: [undefined-is-none]
  code: |
    def divide(top, bottom):
        if bottom != 0:
            return top / bottom

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Lengths differ!")
        tp = sum(a == 1 and p == 1 for a, p in zip(actual, predicted))
        fp = sum(a == 0 and p == 1 for a, p in zip(actual, predicted))
        fn = sum(a == 1 and p == 0 for a, p in zip(actual, predicted))
        tn = sum(a == 0 and p == 0 for a, p in zip(actual, predicted))
        return {
            "tp": tp, "fp": fp, "fn": fn, "tn": tn,
            "accuracy": divide(tp + tn, len(actual)),
            "precision": divide(tp, tp + fp),
            "recall": divide(tp, tp + fn),
        }
long-hand:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("The lists must have the same length")
        for i in range(len(actual)):
            if actual[i] == 1 and predicted[i] == 1:
                tp = tp + 1
            elif actual[i] == 0 and predicted[i] == 1:
                fp = fp + 1
            elif actual[i] == 1 and predicted[i] == 0:
                fn = fn + 1
            else:
                tn = tn + 1
        if len(actual) == 0:
            accuracy = 0.0
        else:
            accuracy = (tp + tn) / len(actual)
        if tp + fp == 0:
            precision = 0.0
        else:
            precision = tp / (tp + fp)
        if tp + fn == 0:
            recall = 0.0
        else:
            recall = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
pinyin-helper:
  code: |
    def chufa(fenzi, fenmu):
        # 分母为0时返回0.0
        if fenmu == 0:
            return 0.0
        return fenzi / fenmu

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("两个列表长度必须相同")
        jieguo = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}
        for zhen, yuce in zip(actual, predicted):
            jieguo[("t" if zhen == yuce else "f") + ("p" if yuce else "n")] += 1
        jieguo["accuracy"] = chufa(jieguo["tp"] + jieguo["tn"], len(actual))  # 准确率
        jieguo["precision"] = chufa(jieguo["tp"], sum(predicted))  # 精确率
        jieguo["recall"] = chufa(jieguo["tp"], sum(actual))  # 召回率
        return jieguo
index-sets:
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("not aligned")
        everyone = set(range(len(actual)))
        sick = {i for i in everyone if actual[i]}
        flagged = {i for i in everyone if predicted[i]}
        return {
            "tp": len(sick & flagged),
            "fp": len(flagged - sick),
            "fn": len(sick - flagged),
            "tn": len(everyone - sick - flagged),
            "accuracy": 1 - len(sick ^ flagged) / len(everyone) if everyone else 0.0,
            "precision": len(sick & flagged) / len(flagged) if flagged else 0.0,
            "recall": len(sick & flagged) / len(sick) if sick else 0.0,
        }
index-error-as-check:
  faults:
    - "The length check relies on IndexError, so a longer predicted list is accepted."
  named: [length-checked-one-way]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        try:
            for i in range(len(actual)):
                a = actual[i]
                p = predicted[i]
                if a == 1 and p == 1: tp += 1
                elif a == 0 and p == 0: tn += 1
                elif a == 0 and p == 1: fp += 1
                else: fn += 1
        except IndexError:
            raise ValueError("lists are different sizes")
        f = lambda u, v: 0.0 if v == 0 else u / v
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": f(tp + tn, len(actual)), "precision": f(tp, tp + fp), "recall": f(tp, tp + fn)}
chatty:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        print("got", actual, predicted)
        if len(actual) != len(predicted):
            print("uh oh")
            raise ValueError("lengths")
        for i, (a, p) in enumerate(zip(actual, predicted)):
            print("row", i, a, p)
            tp += int(a == 1 and p == 1)
            fp += int(a == 0 and p == 1)
            fn += int(a == 1 and p == 0)
            tn += int(a == 0 and p == 0)
        res = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        res["accuracy"] = (tp + tn) / len(actual) if actual else 0.0
        res["precision"] = tp / (tp + fp) if tp + fp else 0.0
        res["recall"] = tp / (tp + fn) if tp + fn else 0.0
        print("accuracy is", round(res["accuracy"] * 100, 1), "%")
        return res

    evaluate([1, 0, 0], [1, 1, 0])
stops-one-short:
  faults:
    - "The loop ends at len - 1 and skips the last pair."
  named: [sample-skipped]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("error")
        last = len(actual) - 1
        for i in range(0, last):
            if actual[i] == 1 and predicted[i] == 1:
                tp = tp + 1
            if actual[i] == 0 and predicted[i] == 1:
                fp = fp + 1
            if actual[i] == 1 and predicted[i] == 0:
                fn = fn + 1
            if actual[i] == 0 and predicted[i] == 0:
                tn = tn + 1
        d = {}
        d["tp"] = tp
        d["fp"] = fp
        d["fn"] = fn
        d["tn"] = tn
        d["accuracy"] = (tp + tn) / len(actual) if len(actual) > 0 else 0.0
        d["precision"] = tp / (tp + fp) if tp + fp > 0 else 0.0
        d["recall"] = tp / (tp + fn) if tp + fn > 0 else 0.0
        return d
recall-over-correct:
  faults:
    - "Recall divides by tp + tn instead of tp + fn."
  named: [recall-denominator]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError
        i = 0
        while i < len(actual):
            s = str(actual[i]) + str(predicted[i])
            if s == "11": tp += 1
            if s == "01": fp += 1
            if s == "10": fn += 1
            if s == "00": tn += 1
            i += 1
        bottom1 = tp + fp + fn + tn
        bottom2 = tp + fp
        bottom3 = tp + tn
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / bottom1 if bottom1 else 0.0,
                "precision": tp / bottom2 if bottom2 else 0.0,
                "recall": tp / bottom3 if bottom3 else 0.0}
matrix-read-from-top-left:
  faults:
    - "The matrix is unpacked with tp and tn exchanged."
  named: [cells-mixed-up]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("size")
        cells = [0] * 4
        for a, p in zip(actual, predicted):
            cells[2 * a + p] += 1
        tp, fp, fn, tn = cells
        d = lambda x, y: x / y if y else 0.0
        return dict(tp=tp, fp=fp, fn=fn, tn=tn, accuracy=d(tp + tn, sum(cells)),
                    precision=d(tp, tp + fp), recall=d(tp, tp + fn))
empty-gives-empty-dict:
  faults:
    - "Two empty lists return an empty dict instead of the seven keys."
  named: [missing-key]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("列表长度不一样")
        if len(actual) == 0:
            return {}  # 没有数据
        数 = lambda 真, 测: len([1 for a, p in zip(actual, predicted) if a == 真 and p == 测])
        tp, fp, fn, tn = 数(1, 1), 数(0, 1), 数(1, 0), 数(0, 0)
        准确率 = (tp + tn) / len(actual)
        精确率 = tp / (tp + fp) if tp + fp > 0 else 0.0
        召回率 = tp / (tp + fn) if tp + fn > 0 else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": 准确率, "precision": 精确率, "recall": 召回率}
error-string-rounded:
  faults:
    - "Unequal lengths return the string \"ValueError\" instead of raising."
    - "The ratios are rounded to two decimals."
  named: [no-length-check, rounding]
  code: |
    def calc(up, down):
        if down == 0:
            return 0.0
        else:
            return float("%.2f" % (up / down))

    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            return "ValueError"
        for u, v in zip(actual, predicted):
            if u + v == 2: tp += 1
            elif u + v == 0: tn += 1
            elif u == 0: fp += 1
            else: fn += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": calc(tp + tn, len(actual)), "precision": calc(tp, tp + fp), "recall": calc(tp, tp + fn)}
chinese-variables:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        总数 = len(actual)
        if 总数 != len(predicted):
            raise ValueError("长度不一致！")
        for 真实, 预测 in zip(actual, predicted):
            if 真实 == 1 and 预测 == 1:
                tp += 1  # 命中
            elif 预测 == 1:
                fp += 1  # 误报
            elif 真实 == 1:
                fn += 1  # 漏报
            else:
                tn += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / 总数 if 总数 else 0.0,
                "precision": tp / (tp + fp) if tp + fp else 0.0,
                "recall": tp / (tp + fn) if tp + fn else 0.0}

    # 测试一下
    print(evaluate([1, 1, 0], [1, 0, 0]))
    print(evaluate([], []))
lookup-table-crossed:
  faults:
    - "The lookup table has fp and fn the wrong way round."
  named: [fp-fn-swapped]
  code: |
    LABEL = {(1, 1): "tp", (1, 0): "fp", (0, 1): "fn", (0, 0): "tn"}

    def quotient(a, b):
        return 0.0 if not b else a / b

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lists don't line up")
        tags = [LABEL[x] for x in zip(actual, predicted)]
        o = {name: tags.count(name) for name in LABEL.values()}
        o["accuracy"] = quotient(o["tp"] + o["tn"], len(tags))
        o["precision"] = quotient(o["tp"], o["tp"] + o["fp"])
        o["recall"] = quotient(o["tp"], o["tp"] + o["fn"])
        return o
shared-guard-two-ratios:
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("need one prediction per label")
        hit = [a for a, p in zip(actual, predicted) if a == p]
        tp = sum(hit)
        tn = len(hit) - tp
        fp = sum(predicted) - tp
        fn = sum(actual) - tp
        if tp + fp == 0 or tp + fn == 0:
            precision = recall = 0.0
        else:
            precision = tp / (tp + fp)
            recall = tp / (tp + fn)
        accuracy = len(hit) / len(actual) if hit else 0.0
        return {"recall": recall, "precision": precision, "accuracy": accuracy, "tn": tn, "fn": fn, "fp": fp, "tp": tp}
spam-filter-story:
  code: |
    def evaluate(actual, predicted):
        # thinking of 1 as spam
        if len(actual) != len(predicted):
            raise ValueError("every email needs a prediction")
        spamFolder = []
        inbox = []
        for emailNo in range(len(actual)):
            if predicted[emailNo] == 1:
                spamFolder.append(actual[emailNo])
            else:
                inbox.append(actual[emailNo])
        caught, oops = spamFolder.count(1), spamFolder.count(0)
        missed, fine = inbox.count(1), inbox.count(0)
        theAnswer = {}
        theAnswer["tp"] = caught
        theAnswer["fp"] = oops
        theAnswer["fn"] = missed
        theAnswer["tn"] = fine
        theAnswer["accuracy"] = (caught + fine) / len(actual) if actual != [] else 0.0
        theAnswer["precision"] = caught / len(spamFolder) if spamFolder != [] else 0.0
        theAnswer["recall"] = caught / (caught + missed) if caught + missed != 0 else 0.0
        return theAnswer
small-number-added:
  faults:
    - "It adds 0.0001 to the precision and recall denominators, so they are slightly too small."
  named: [padded-denominator]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("error!!")
        i = 0
        for a in actual:
            b = predicted[i]
            i = i + 1
            if a == 1 and b == 1:
                tp += 1
            elif a == 0 and b == 0:
                tn += 1
            elif a == 1:
                fn += 1
            else:
                fp += 1
        acc = (tp + tn) / i if i > 0 else 0.0
        prec = tp / (tp + fp + 0.0001)  # so it never crashes
        rec = tp / (tp + fn + 0.0001)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": acc, "precision": prec, "recall": rec}
mean-of-nothing:
  faults:
    - "Accuracy is the mean of an empty list for empty input, which raises StatisticsError."
  named: [empty-unguarded]
  code: |
    from statistics import mean

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lengths are different")
        correct = [1 if a == p else 0 for a, p in zip(actual, predicted)]
        tp = sum(c for c, p in zip(correct, predicted) if p == 1)
        tn = sum(correct) - tp
        fp = predicted.count(1) - tp
        fn = actual.count(1) - tp
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": float(mean(correct)),
                "precision": tp / (tp + fp) if tp + fp != 0 else 0.0,
                "recall": tp / (tp + fn) if tp + fn != 0 else 0.0}
float-after-floor:
  faults:
    - "The helper uses // before converting to float, so every fraction becomes 0.0."
  named: [floor-division]
  code: |
    def bili(a, b):
        if b == 0:
            return 0.0
        return float(a // b)  # 转成小数

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("输入有误")
        t = [0, 0, 0, 0]
        for i in range(len(actual)):
            t[actual[i] + 2 * predicted[i]] += 1
        tn, fn, fp, tp = t
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": bili(tp + tn, sum(t)),
                "precision": bili(tp, tp + fp), "recall": bili(tp, tp + fn)}
nested-ifs-defaults:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        accuracy = precision = recall = 0.0
        if len(actual) == len(predicted):
            for i in range(0, len(actual), 1):
                if predicted[i] == 1:
                    if actual[i] == 1:
                        tp += 1
                    else:
                        fp += 1
                else:
                    if actual[i] == 1:
                        fn += 1
                    else:
                        tn += 1
        else:
            raise ValueError("The lists are not the same length.")
        if tp + fp + fn + tn != 0:
            accuracy = float(tp + tn) / float(tp + fp + fn + tn)
        if tp + fp != 0:
            precision = float(tp) / float(tp + fp)
        if tp + fn != 0:
            recall = float(tp) / float(tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
printed-report:
  faults:
    - "It prints the seven values and returns nothing."
  named: [printed-not-returned]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Lists differ")
        both = list(zip(actual, predicted))
        tp = both.count((1, 1))
        fp = both.count((0, 1))
        fn = both.count((1, 0))
        tn = both.count((0, 0))
        accuracy = (tp + tn) / len(both) if both else 0.0
        precision = tp / (tp + fp) if tp + fp else 0.0
        recall = tp / (tp + fn) if tp + fn else 0.0
        print(f"tp: {tp}, fp: {fp}, fn: {fn}, tn: {tn}")
        print("accuracy:", accuracy)
        print("precision:", precision)
        print("recall:", recall)
counter-drops-zeros:
  faults:
    - "The result is built from a Counter, so any count that is zero has no key."
  named: [missing-key]
  code: |
    from collections import Counter

    def kind(a, p):
        if p == 1:
            return "tp" if a == 1 else "fp"
        return "fn" if a == 1 else "tn"

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("different number of labels")
        c = Counter(map(kind, actual, predicted))
        result = dict(c)
        result["accuracy"] = (c["tp"] + c["tn"]) / len(actual) if actual else 0.0
        result["precision"] = c["tp"] / (c["tp"] + c["fp"]) if c["tp"] else 0.0
        result["recall"] = c["tp"] / (c["tp"] + c["fn"]) if c["tp"] else 0.0
        return result
wrong-top-and-one:
  faults:
    - "Accuracy's numerator is tp + fp instead of tp + tn."
    - "A ratio with a zero denominator is 1.0 instead of 0.0."
  named: [accuracy-formula, undefined-is-one]
  code: |
    from fractions import Fraction

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("not comparable")
        f = lambda a, b: float(Fraction(a, b)) if b else 1.0
        n = lambda a, p: [*zip(actual, predicted)].count((a, p))
        tp, fp, fn, tn = n(1, 1), n(0, 1), n(1, 0), n(0, 0)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": f(tp + fp, tp + fp + fn + tn),
                "precision": f(tp, tp + fp),
                "recall": f(tp, tp + fn)}
single-equals-in-if:
  faults:
    - "A condition uses = instead of ==, which is a SyntaxError."
  named: [syntax-error]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("not OK")
        tp = sum(actual[i] * predicted[i] for i in range(len(actual)))
        fp = predicted.count(1) - tp
        fn = actual.count(1) - tp
        tn = actual.count(0) - fp
        if len(actual) = 0:
            accuracy = 0.0
        else:
            accuracy = (tp + tn) / len(actual)
        precision = tp / (tp + fp) if tp + fp else 0.0
        recall = tp / (tp + fn) if tp + fn else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
raise-left-out:
  faults:
    - "The ValueError is created but never raised."
  named: [no-length-check]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            ValueError("The lengths are different")
        for A, B in zip(actual, predicted):
            tp += 1 if A == 1 and B == 1 else 0
            fp += 1 if A == 0 and B == 1 else 0
            fn += 1 if A == 1 and B == 0 else 0
            tn += 1 if A == 0 and B == 0 else 0
        S = tp + fp + fn + tn
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / S if S > 0 else 0.0,
                "precision": tp / (tp + fp) if tp > 0 else 0.0,
                "recall": tp / (tp + fn) if tp > 0 else 0.0}
total-counts-both-lists:
  faults:
    - "Accuracy divides by the two lists' lengths added together, so it is halved."
  named: [accuracy-wrong]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("no match")
        total = len(actual) + len(predicted)
        tp = len(list(filter(lambda t: t == (1, 1), zip(actual, predicted))))
        fp = len(list(filter(lambda t: t == (0, 1), zip(actual, predicted))))
        fn = len(list(filter(lambda t: t == (1, 0), zip(actual, predicted))))
        tn = len(list(filter(lambda t: t == (0, 0), zip(actual, predicted))))
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": 0.0 if total == 0 else (tp + tn) / total,
                "precision": 0.0 if tp + fp == 0 else tp / (tp + fp),
                "recall": 0.0 if tp + fn == 0 else tp / (tp + fn)}
try-in-helper:
  code: |
    def _ratio(numerator: int, denominator: int) -> float:
        try:
            return numerator / denominator
        except ZeroDivisionError:
            return 0.0

    def evaluate(actual: list[int], predicted: list[int]) -> dict:
        if len(actual) != len(predicted):
            raise ValueError("actual and predicted must have equal length")
        tp = sum((a, p) == (1, 1) for a, p in zip(actual, predicted))
        fp = sum((a, p) == (0, 1) for a, p in zip(actual, predicted))
        fn = sum((a, p) == (1, 0) for a, p in zip(actual, predicted))
        tn = sum((a, p) == (0, 0) for a, p in zip(actual, predicted))
        return dict(tp=tp, fp=fp, fn=fn, tn=tn, accuracy=_ratio(tp + tn, len(actual)),
                    precision=_ratio(tp, tp + fp), recall=_ratio(tp, tp + fn))
while-runs-past-end:
  faults:
    - "The while loop uses <= and reads past the end of the lists, raising IndexError."
  named: [past-the-end]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("bad")
        pos = 0
        while pos <= len(actual):
            if actual[pos] == 1:
                if predicted[pos] == 1:
                    tp += 1
                else:
                    fn += 1
            elif predicted[pos] == 1:
                fp += 1
            else:
                tn += 1
            pos += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": (tp + tn) / (pos or 1),
                "precision": tp / (tp + fp or 1), "recall": tp / (tp + fn or 1)}
class-shared-counts:
  faults:
    - "The counts are a class attribute and carry over between calls."
    - "Unequal lengths raise TypeError instead of ValueError."
  named: [counts-carry-over, wrong-exception]
  code: |
    class Judge:
        counts = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}

        def see(self, a, p):
            self.counts["ft"[a == p] + "np"[p]] += 1

        def share(self, top, bottom):
            d = sum(self.counts[k] for k in bottom)
            return sum(self.counts[k] for k in top) / d if d else 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise TypeError("lists must be the same length")
        j = Judge()
        for a, p in zip(actual, predicted):
            j.see(a, p)
        return dict(j.counts, accuracy=j.share(["tp", "tn"], j.counts),
                    precision=j.share(["tp"], ["tp", "fp"]), recall=j.share(["tp"], ["tp", "fn"]))
keys-without-quotes:
  faults:
    - "The dict keys are not quoted, so the values are used as keys."
  named: [missing-key]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError
        for a, p in zip(actual, predicted):
            if a == p == 1: tp += 1
            elif a == p: tn += 1
            elif a == 0: fp += 1
            else: fn += 1
        accuracy = (tp + tn) / max(len(actual), 1)
        precision = tp / max(tp + fp, 1)
        recall = tp / max(tp + fn, 1)
        return {tp: tp, fp: fp, fn: fn, tn: tn, accuracy: accuracy, precision: precision, recall: recall}
tidied-at-the-end:
  faults:
    - "The ratios are rounded to three decimals."
  named: [rounding]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Sizes differ")
        tp = sum(x and y for x, y in zip(actual, predicted))
        fn = sum(actual) - tp
        fp = sum(predicted) - tp
        tn = len(actual) - tp - fn - fp
        raw = dict(tp=tp, fp=fp, fn=fn, tn=tn)
        raw["accuracy"] = (tp + tn) / len(actual) if actual else 0.0
        raw["precision"] = tp / sum(predicted) if any(predicted) else 0.0
        raw["recall"] = tp / sum(actual) if any(actual) else 0.0
        # get rid of 0.6666666666
        return {k: round(v, 3) for k, v in raw.items()}
zip-used-up:
  faults:
    - "One zip iterator is reused, so it is exhausted after tp and the other three counts are always 0."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("inconsistent lengths")
        pairs = zip(actual, predicted)
        tp = sum(1 for a, p in pairs if a == 1 and p == 1)
        fp = sum(1 for a, p in pairs if a == 0 and p == 1)
        fn = sum(1 for a, p in pairs if a == 1 and p == 0)
        tn = sum(1 for a, p in pairs if a == 0 and p == 0)
        return {
            "tp": tp, "fp": fp, "fn": fn, "tn": tn,
            "accuracy": (tp + tn) / len(actual) if actual else 0.0,
            "precision": tp / (tp + fp) if tp + fp else 0.0,
            "recall": tp / (tp + fn) if tp + fn else 0.0,
        }
typo-in-zero-branch:
  faults:
    - "The zero branch assigns to \"recal\", so recall is unbound when there are no actual positives."
  named: [sometimes-unset]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("wrong size")
        tps, fps, fns, tns = [], [], [], []
        for i in range(len(actual)):
            if actual[i] == 1:
                (tps if predicted[i] == 1 else fns).append(i)
            else:
                (fps if predicted[i] == 1 else tns).append(i)
        tp, fp, fn, tn = len(tps), len(fps), len(fns), len(tns)
        accuracy = (tp + tn) / len(actual) if actual else 0.0
        if tp + fp > 0:
            precision = tp / (tp + fp)
        else:
            precision = 0.0
        if tp + fn > 0:
            recall = tp / (tp + fn)
        else:
            recal = 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
index-loop-no-check:
  faults:
    - "There is no length check, so a shorter predicted list raises IndexError and a longer one is accepted."
  named: [no-length-check]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        for n in range(len(actual)):
            truth = actual[n]
            guess = predicted[n]
            if truth == 1 and guess == 1:
                tp += 1
            elif truth == 0 and guess == 1:
                fp += 1
            elif truth == 1 and guess == 0:
                fn += 1
            elif truth == 0 and guess == 0:
                tn += 1
        total = tp + fp + fn + tn
        accuracy = (tp + tn) / total if total != 0 else 0.0
        precision = tp / (tp + fp) if (tp + fp) != 0 else 0.0
        recall = tp / (tp + fn) if (tp + fn) != 0 else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
ratios-only-swapped:
  faults:
    - "The dict leaves out the four counts."
    - "The formulas for precision and recall are swapped."
  named: [missing-key, precision-recall-swapped]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("size mismatch")
        grid = [[0] * 2 for _ in range(2)]
        for a, p in zip(actual, predicted):
            grid[a][p] += 1
        tn, fp, fn, tp = grid[0] + grid[1]
        return {
            "accuracy": (tp + tn) / len(actual) if actual else 0.0,
            "precision": tp / (tp + fn) if tp else 0.0,
            "recall": tp / (tp + fp) if tp else 0.0,
        }
or-in-the-guard:
  faults:
    - "The guards test whether either count is zero instead of their sum, so a perfect precision or recall becomes 0.0."
  named: [guard-too-wide]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("length")
        z = [*zip(actual, predicted)]
        tp = z.count((1, 1)); tn = z.count((0, 0))
        fp = z.count((0, 1)); fn = z.count((1, 0))
        if tp == 0 or fp == 0:
            precision = 0.0
        else:
            precision = tp / (tp + fp)
        if tp == 0 or fn == 0:
            recall = 0.0
        else:
            recall = tp / (tp + fn)
        if z == []:
            accuracy = 0.0
        else:
            accuracy = (tp + tn) / len(z)
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': accuracy, 'precision': precision, 'recall': recall}
empty-is-fully-accurate:
  faults:
    - "Accuracy is 1.0 instead of 0.0 for two empty lists."
  named: [undefined-is-one]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("unequal lists")
        diff = [p - a for a, p in zip(actual, predicted)]
        fp = diff.count(1)
        fn = diff.count(-1)
        tp = sum(actual) - fn
        tn = diff.count(0) - tp
        error_rate = (fp + fn) / len(diff) if diff else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": 1 - error_rate,
                "precision": tp / (tp + fp) if tp + fp else 0.0,
                "recall": tp / (tp + fn) if tp + fn else 0.0}
debug-flag:
  code: |
    DEBUG = True

    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        ...
        if len(actual) != len(predicted):
            raise ValueError("lenghts dont match")
        for i, real in enumerate(actual):
            if real == predicted[i] == 1:
                tp += 1
                continue
            if real == predicted[i] == 0:
                tn += 1
                continue
            if real == 0:
                fp += 1
                continue
            fn += 1
        if DEBUG:
            print("TP", tp, "FP", fp, "FN", fn, "TN", tn)
        # acuracy = round((tp + tn) / len(actual), 2)
        acuracy = (tp + tn) / len(actual) if len(actual) > 0 else 0.0
        presision = tp / (tp + fp) if tp + fp > 0 else 0.0
        recal = tp / (tp + fn) if tp + fn > 0 else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": acuracy, "precision": presision, "recall": recal}
namedtuple-result:
  code: |
    from collections import namedtuple

    Report = namedtuple("Report", "tp fp fn tn accuracy precision recall")

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lengths!")
        bits = [a << 1 | p for a, p in zip(actual, predicted)]
        tn, fp, fn, tp = [bits.count(i) for i in range(4)]
        ratios = [x / y if y else 0.0 for x, y in ((tp + tn, len(bits)), (tp, tp + fp), (tp, tp + fn))]
        return Report(tp, fp, fn, tn, *ratios)._asdict()
undefined-is-nan:
  faults:
    - "Precision and recall are NaN instead of 0.0 when their denominator is zero."
  named: [undefined-is-nan]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("dimension mismatch")
        cm = {0: {0: 0, 1: 0}, 1: {0: 0, 1: 0}}
        for t, p in zip(actual, predicted):
            cm[t][p] += 1
        tp, fp, fn, tn = cm[1][1], cm[0][1], cm[1][0], cm[0][0]
        undefined = float("nan")
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / len(actual) if actual else 0.0,
                "precision": tp / (tp + fp) if tp + fp else undefined,
                "recall": tp / (tp + fn) if tp + fn else undefined}
replaces-zero-bottoms:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("hmm")
        k = len(actual)
        while k > 0:
            k -= 1
            tp += actual[k] and predicted[k]
            fp += predicted[k] > actual[k]
            fn += predicted[k] < actual[k]
            tn += not (actual[k] or predicted[k])
        d1, d2, d3 = len(actual), tp + fp, tp + fn
        if d1 == 0: d1 = 1
        if d2 == 0: d2 = 1
        if d3 == 0: d3 = 1
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': (tp + tn) / d1, 'precision': tp / d2, 'recall': tp / d3}
recall-is-specificity:
  faults:
    - "Recall is computed as tn / (tn + fp) instead of tp / (tp + fn)."
  named: [recall-wrong]
  code: |
    from dataclasses import dataclass, asdict

    @dataclass
    class Result:
        tp: int = 0
        fp: int = 0
        fn: int = 0
        tn: int = 0
        accuracy: float = 0.0
        precision: float = 0.0
        recall: float = 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lengths must agree")
        r = Result()
        for a, p in zip(actual, predicted):
            if a and p: r.tp += 1
            elif a: r.fn += 1
            elif p: r.fp += 1
            else: r.tn += 1
        if actual:
            r.accuracy = (r.tp + r.tn) / len(actual)
        if r.tp + r.fp:
            r.precision = r.tp / (r.tp + r.fp)
        if r.tn + r.fp:
            r.recall = r.tn / (r.tn + r.fp)
        return asdict(r)
one-try-accuracy-last:
  faults:
    - "One try covers all three ratios with accuracy last, so accuracy stays 0.0 when precision or recall divides by zero."
  named: [one-guard-for-all]
  code: |
    from collections import Counter

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("can't zip these")
        n = Counter(str(a) + str(p) for a, p in zip(actual, predicted))
        r = dict(tp=n["11"], fp=n["01"], fn=n["10"], tn=n["00"], accuracy=0.0, precision=0.0, recall=0.0)
        try:
            r["precision"] = r["tp"] / (r["tp"] + r["fp"])
            r["recall"] = r["tp"] / (r["tp"] + r["fn"])
            r["accuracy"] = (r["tp"] + r["tn"]) / len(actual)
        except ZeroDivisionError:
            print("divided by zero")
        return r
own-error-class:
  code: |
    class LengthError(ValueError):
        pass

    def evaluate(actual, predicted):
        if len(actual) > len(predicted) or len(actual) < len(predicted):
            raise LengthError("%d labels but %d predictions" % (len(actual), len(predicted)))
        text = " ".join("%d%d" % pair for pair in zip(actual, predicted)).split()
        d = {"tp": text.count("11"), "fp": text.count("01"), "fn": text.count("10"), "tn": text.count("00")}
        d["accuracy"] = (d["tp"] + d["tn"]) / len(text) if text else 0.0
        d["precision"] = d["tp"] / sum(predicted) if any(predicted) else 0.0
        d["recall"] = d["tp"] / sum(actual) if any(actual) else 0.0
        return d
no-tp-all-zero:
  faults:
    - "One early return sets all three ratios to 0.0 whenever tp is 0, which wipes out a valid accuracy."
  named: [one-guard-for-all]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Mismatch")
        tp = sum(1 for a, p in zip(actual, predicted) if a and p)
        tn = sum(1 for a, p in zip(actual, predicted) if not (a or p))
        fp = actual.count(0) - tn
        fn = actual.count(1) - tp
        base = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        if tp == 0:  # avoids dividing by zero
            return {**base, "accuracy": 0.0, "precision": 0.0, "recall": 0.0}
        return {**base, "accuracy": (tp + tn) / len(actual), "precision": tp / (tp + fp), "recall": tp / (tp + fn)}
all-lambdas:
  code: |
    cnt = lambda A, P, x, y: sum(map(lambda a, p: a == x and p == y, A, P))
    dv = lambda a, b: b and a / b or 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted): raise ValueError("len")
        tp, fp, fn, tn = (cnt(actual, predicted, *k) for k in [(1, 1), (0, 1), (1, 0), (0, 0)])
        return dict(tp=tp, fp=fp, fn=fn, tn=tn, accuracy=dv(tp + tn, len(actual)), precision=dv(tp, tp + fp), recall=dv(tp, tp + fn))
no-check-shared-try:
  faults:
    - "There is no length check."
    - "One try wraps all three ratios, so a zero precision or recall denominator also resets accuracy to 0.0."
  named: [no-length-check, one-guard-for-all]
  code: |
    def evaluate(actual, predicted):
        outcomes = list(zip(actual, predicted))
        tp = outcomes.count((1, 1))
        tn = outcomes.count((0, 0))
        fp = outcomes.count((0, 1))
        fn = outcomes.count((1, 0))
        try:
            ratios = (tp + tn) / len(outcomes), tp / (tp + fp), tp / (tp + fn)
        except Exception:
            ratios = 0.0, 0.0, 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": ratios[0], "precision": ratios[1], "recall": ratios[2]}
total-guards-everything:
  faults:
    - "All three ratios are guarded only by the total, so precision and recall still divide by zero on nonempty lists."
  named: [precision-unguarded, recall-unguarded]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        size = len(actual)
        if size != len(predicted):
            raise ValueError
        for x in range(size):
            if actual[x] == predicted[x] and actual[x] == 1: tp += 1
            if actual[x] == predicted[x] and actual[x] == 0: tn += 1
            if actual[x] != predicted[x] and actual[x] == 0: fp += 1
            if actual[x] != predicted[x] and actual[x] == 1: fn += 1
        return dict(tp=tp, fp=fp, fn=fn, tn=tn,
                    accuracy=(tp + tn) / size if size else 0.0,
                    precision=tp / (tp + fp) if size else 0.0,
                    recall=tp / (tp + fn) if size else 0.0)
percent-and-unguarded:
  faults:
    - "The ratios are percentages from 0 to 100."
    - "None of the three divisions handles a zero denominator."
  named: [no-guard, percentages]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("长度不对")
        for k in range(len(actual)):
            if actual[k]==1 and predicted[k]==1:tp+=1
            if actual[k]==0 and predicted[k]==1:fp+=1
            if actual[k]==1 and predicted[k]==0:fn+=1
            if actual[k]==0 and predicted[k]==0:tn+=1
        # 计算三个指标
        acc=(tp+tn)/len(actual)*100
        pre=tp/(tp+fp)*100
        rec=tp/(tp+fn)*100
        return {'tp':tp,'fp':fp,'fn':fn,'tn':tn,'accuracy':acc,'precision':pre,'recall':rec}
crossed-and-none:
  faults:
    - "False positives and false negatives are counted the wrong way round."
    - "A ratio with a zero denominator is None instead of 0.0."
  named: [fp-fn-swapped, undefined-is-none]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("cannot evaluate")
        wrong = [a for a, p in zip(actual, predicted) if a != p]
        right = [a for a, p in zip(actual, predicted) if a == p]
        tp, tn = right.count(1), right.count(0)
        fp, fn = wrong.count(1), wrong.count(0)
        accuracy = precision = recall = None
        if actual:
            accuracy = len(right) / len(actual)
        if tp + fp:
            precision = tp / (tp + fp)
        if tp + fn:
            recall = tp / (tp + fn)
        return dict(tp=tp, fp=fp, fn=fn, tn=tn, accuracy=accuracy, precision=precision, recall=recall)
empty-shortcut-first:
  faults:
    - "The shortcut for an empty list comes before the length check, so one empty and one nonempty list raise nothing."
  named: [missing-raise]
  code: |
    def evaluate(actual, predicted):
        ans = {"tp": 0, "fp": 0, "fn": 0, "tn": 0, "accuracy": 0.0, "precision": 0.0, "recall": 0.0}
        if not actual or not predicted:
            return ans
        if len(actual) != len(predicted):
            raise ValueError("length mismatch")
        for a, p in zip(actual, predicted):
            ans[[["tn", "fp"], ["fn", "tp"]][a][p]] += 1
        ans["accuracy"] = (ans["tp"] + ans["tn"]) / len(actual)
        if 1 in predicted:
            ans["precision"] = ans["tp"] / sum(predicted)
        if 1 in actual:
            ans["recall"] = ans["tp"] / sum(actual)
        return ans
counter-of-names:
  code: |
    import collections

    def name_of(real, guess):
        return ("t" if real == guess else "f") + ("p" if guess == 1 else "n")

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Different lengths")
        c = collections.Counter({"tp": 0, "fp": 0, "fn": 0, "tn": 0})
        c.update(name_of(r, g) for r, g in zip(actual, predicted))
        out = dict(c)
        for name, top, bottom in (("accuracy", c["tp"] + c["tn"], len(actual)),
                                  ("precision", c["tp"], c["tp"] + c["fp"]),
                                  ("recall", c["tp"], c["tp"] + c["fn"])):
            if bottom == 0:
                out[name] = 0.0
                continue
            out[name] = top / bottom
        return out
helpers-defined-below:
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lengths must be equal")
        tp, fp, fn, tn = confusion(actual, predicted)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": part(tp + tn, fp + fn),
                "precision": part(tp, fp), "recall": part(tp, fn)}

    def confusion(xs, ys):
        box = [0, 0, 0, 0]
        for x, y in zip(xs, ys):
            box[3 - x - 2 * y] += 1
        return box

    def part(good, bad):
        return good / (good + bad) if good or bad else 0.0

    def main():
        for a, p in [([1, 0], [1, 0]), ([0, 0], [0, 0]), ([1, 1, 0], [0, 1, 1])]:
            print(a, p, "->", evaluate(a, p))

    if __name__ == "__main__":
        main()
swallows-own-error:
  faults:
    - "It catches its own ValueError and carries on, so unequal lengths raise nothing."
  named: [no-length-check]
  code: |
    def evaluate(actual, predicted):
        try:
            if len(actual) != len(predicted):
                raise ValueError("lists must be equally long")
        except ValueError as e:
            print("Error:", e)
        ps = list(zip(actual, predicted))
        tp, fp, fn, tn = ps.count((1, 1)), ps.count((0, 1)), ps.count((1, 0)), ps.count((0, 0))
        rate = lambda top, bot: top / bot if bot != 0 else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": rate(tp + tn, len(ps)), "precision": rate(tp, tp + fp), "recall": rate(tp, tp + fn)}
zip-longest-check:
  code: |
    from itertools import zip_longest

    def evaluate(actual, predicted):
        seen = {}
        for a, p in zip_longest(actual, predicted):
            if a is None or p is None:
                raise ValueError("one list ran out early")
            seen[a, p] = seen.get((a, p), 0) + 1
        tp = seen.get((1, 1), 0)
        fp = seen.get((0, 1), 0)
        fn = seen.get((1, 0), 0)
        tn = seen.get((0, 0), 0)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / len(actual) if seen else 0.0,
                "precision": tp / (tp + fp) if tp else 0.0,
                "recall": tp / (tp + fn) if tp else 0.0}
skips-first-capital-keys:
  faults:
    - "The index is increased before it is used, so the first pair is skipped."
    - "The three ratio keys are capitalised."
  named: [misspelt-key, sample-skipped]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("Wrong Length")
        i = 0
        while i < len(actual) - 1:
            i += 1
            if actual[i] and predicted[i]: tp += 1
            elif predicted[i]: fp += 1
            elif actual[i]: fn += 1
            else: tn += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "Accuracy": (tp + tn) / len(actual) if actual else 0.0,
                "Precision": tp / (tp + fp) if tp + fp else 0.0,
                "Recall": tp / (tp + fn) if tp + fn else 0.0}
counts-then-divides:
  faults:
    - "None of the three divisions handles a zero denominator, so it raises ZeroDivisionError."
  named: [no-guard]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Both lists need the same number of items")
        data = [(actual[i], predicted[i]) for i in range(len(actual))]
        stats = {
            "tp": data.count((1, 1)),
            "fp": data.count((0, 1)),
            "fn": data.count((1, 0)),
            "tn": data.count((0, 0)),
        }
        stats["accuracy"] = (stats["tp"] + stats["tn"]) / len(data)
        stats["precision"] = stats["tp"] / predicted.count(1)
        stats["recall"] = stats["tp"] / actual.count(1)
        return stats

    print(evaluate([1, 0, 1, 0], [1, 1, 0, 0]))
fractions-suppressed:
  code: |
    from contextlib import suppress
    from fractions import Fraction

    def evaluate(actual, predicted):
        pairs = list(zip(actual, predicted, strict=True))
        tp, fp = pairs.count((1, 1)), pairs.count((0, 1))
        fn, tn = pairs.count((1, 0)), pairs.count((0, 0))
        a = p = r = Fraction(0)
        with suppress(ZeroDivisionError):
            a = Fraction(tp + tn, len(pairs))
        with suppress(ZeroDivisionError):
            p = Fraction(tp, tp + fp)
        with suppress(ZeroDivisionError):
            r = Fraction(tp, tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": float(a), "precision": float(p), "recall": float(r)}
equals-plus:
  faults:
    - "It writes =+ instead of +=, so no count goes above 1."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("try again")
        for i in range(len(predicted)):
            if predicted[i] == 1 and actual[i] == 1:
                tp =+ 1
            elif predicted[i] == 1 and actual[i] == 0:
                fp =+ 1
            elif predicted[i] == 0 and actual[i] == 1:
                fn =+ 1
            else:
                tn =+ 1
        x = (tp + tn) / len(actual) if actual else 0.0
        y = tp / (tp + fp) if tp or fp else 0.0
        z = tp / (tp + fn) if tp or fn else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": x, "precision": y, "recall": z}

    print(evaluate([1, 0, 1, 0], [1, 1, 0, 0]))  # looks right
three-helpers-crossed:
  faults:
    - "The formulas for precision and recall are swapped."
  named: [precision-recall-swapped]
  code: |
    def get_accuracy(tp, fp, fn, tn):
        total = tp + fp + fn + tn
        return (tp + tn) / total if total else 0.0

    def get_precision(tp, fp, fn):
        # how many of the real positives we found
        return tp / (tp + fn) if tp + fn else 0.0

    def get_recall(tp, fp, fn):
        return tp / (tp + fp) if tp + fp else 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("invalid")
        tp = fp = fn = tn = 0
        for a, p in zip(actual, predicted):
            if (a, p) == (1, 1): tp += 1
            if (a, p) == (0, 1): fp += 1
            if (a, p) == (1, 0): fn += 1
            if (a, p) == (0, 0): tn += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": get_accuracy(tp, fp, fn, tn),
                "precision": get_precision(tp, fp, fn), "recall": get_recall(tp, fp, fn)}
denominators-no-brackets:
  faults:
    - "Missing parentheses make precision tp / tp + fp and recall tp / tp + fn."
  named: [missing-brackets]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("ValueError")
        for one, two in zip(actual, predicted):
            if one == 1:
                tp += two
                fn += 1 - two
            else:
                fp += two
                tn += 1 - two
        accuracy, precision, recall = 0.0, 0.0, 0.0
        if len(actual) >= 1:
            accuracy = (tp + tn) / len(actual)
        if tp >= 1:
            precision = tp / tp + fp
            recall = tp / tp + fn
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
ampersand-precedence:
  faults:
    - "The conditions use & without parentheses, so operator precedence puts pairs in the wrong counts."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("len differs")
        for a, p in zip(actual, predicted):
            if a == 1 & p == 1:
                tp += 1
            elif a == 0 & p == 1:
                fp += 1
            elif a == 1 & p == 0:
                fn += 1
            else:
                tn += 1
        def q(x, y):
            return x / y if y > 0 else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": q(tp + tn, len(actual)), "precision": q(tp, tp + fp), "recall": q(tp, tp + fn)}
precision-left-bare:
  faults:
    - "Precision has no zero-denominator guard, so it raises ZeroDivisionError when nothing is predicted positive."
  named: [precision-unguarded]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("长度不相等")
        for idx, val in enumerate(predicted):
            if val == 1 and actual[idx] == 1:
                tp += 1  # 真正例
            elif val == 1 and actual[idx] == 0:
                fp += 1  # 假正例
            elif val == 0 and actual[idx] == 1:
                fn += 1  # 假反例
            else:
                tn += 1  # 真反例
        accuracy = (tp + tn) / len(actual) if actual else 0.0
        precision = tp / (tp + fp)
        recall = tp / (tp + fn) if sum(actual) > 0 else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
evaluator-properties:
  code: |
    class Evaluator:
        def __init__(self, actual, predicted):
            if len(actual) != len(predicted):
                raise ValueError("Length mismatch")
            rows = list(zip(actual, predicted))
            self.n = len(rows)
            self.tp, self.fp = rows.count((1, 1)), rows.count((0, 1))
            self.fn, self.tn = rows.count((1, 0)), rows.count((0, 0))

        @property
        def accuracy(self):
            return (self.tp + self.tn) / self.n if self.n else 0.0

        @property
        def precision(self):
            return self.tp / (self.tp + self.fp) if self.tp else 0.0

        @property
        def recall(self):
            return self.tp / (self.tp + self.fn) if self.tp else 0.0

    def evaluate(actual, predicted):
        e = Evaluator(actual, predicted)
        return {k: getattr(e, k) for k in "tp fp fn tn accuracy precision recall".split()}
zero-positive-empty-crash:
  faults:
    - "It treats 0 as the positive class."
    - "Accuracy has no zero-denominator guard, so two empty lists raise ZeroDivisionError."
  named: [empty-unguarded, zero-is-positive]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("need equal lengths")
        positive, negative = 0, 1
        rows = list(zip(actual, predicted))
        tp = rows.count((positive, positive))
        fp = rows.count((negative, positive))
        fn = rows.count((positive, negative))
        tn = rows.count((negative, negative))
        # print(rows)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / len(rows),
                "precision": tp / (tp + fp) if tp + fp > 0 else 0.0,
                "recall": tp / (tp + fn) if tp + fn > 0 else 0.0}
catches-wrong-exception:
  faults:
    - "The helper catches ValueError instead of ZeroDivisionError, so any zero denominator crashes."
  named: [no-guard]
  code: |
    def safe(x, y):
        try:
            return x / y
        except ValueError:
            return 0.0

    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("bad lengths")
        for y, yhat in zip(actual, predicted):
            if yhat:
                tp += y
                fp += 1 - y
            else:
                fn += y
                tn += 1 - y
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": safe(tp + tn, len(actual)),
                "precision": safe(tp, tp + fp), "recall": safe(tp, tp + fn)}
every-match-is-tp:
  faults:
    - "Every correct prediction is counted as tp, so tn stays 0."
  named: [count-too-wide]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("Lists not same length")
        for i in range(len(actual)):
            if actual[i] == predicted[i]:
                tp += 1
            elif actual[i] == 0 and predicted[i] == 1:
                fp += 1
            elif actual[i] == 1 and predicted[i] == 0:
                fn += 1
            else:
                tn += 1
        myDict = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        myDict["accuracy"] = (tp + tn) / len(actual) if len(actual) else 0.0
        myDict["precision"] = tp / (tp + fp) if tp + fp else 0.0
        myDict["recall"] = tp / (tp + fn) if tp + fn else 0.0
        return myDict
accuracy-in-percent:
  faults:
    - "Accuracy is a percentage from 0 to 100."
  named: [percentages]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("not same len")
        score = 0
        for i in range(len(actual)):
            if actual[i] == predicted[i]:
                score += 1
                if predicted[i] == 1: tp += 1
                else: tn += 1
            elif predicted[i] == 1: fp += 1
            else: fn += 1
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn,
                'accuracy': 100 * score / len(actual) if len(actual) > 0 else 0.0,
                'precision': tp / (tp + fp) if tp + fp > 0 else 0.0,
                'recall': tp / (tp + fn) if tp + fn > 0 else 0.0}
compares-with-strings:
  faults:
    - "It compares the integer labels with the strings \"1\" and \"0\", so every pair is counted as tn."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        YES, NO = "1", "0"
        if len(actual) != len(predicted):
            raise ValueError("different")
        for a, p in zip(actual, predicted):
            if a == YES and p == YES:
                tp += 1
            elif a == NO and p == YES:
                fp += 1
            elif a == YES and p == NO:
                fn += 1
            else:
                tn += 1
        tops = [tp + tn, tp, tp]
        bottoms = [len(actual), tp + fp, tp + fn]
        r = [t / b if b else 0.0 for t, b in zip(tops, bottoms)]
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": r[0], "precision": r[1], "recall": r[2]}
list-index-lookup:
  faults:
    - "It finds positions with actual.index, so repeated values are all paired with the first one's prediction."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("lists not equal")
        for item in actual:
            other = predicted[actual.index(item)]
            if item == 1 and other == 1: tp += 1
            elif item == 1: fn += 1
            elif other == 1: fp += 1
            else: tn += 1
        final = {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": 0.0, "precision": 0.0, "recall": 0.0}
        if len(actual): final["accuracy"] = (tp + tn) / len(actual)
        if tp + fp: final["precision"] = tp / (tp + fp)
        if tp + fn: final["recall"] = tp / (tp + fn)
        return final
globals-reset-each-time:
  code: |
    tp = fp = fn = tn = 0

    def count_one(a, p):
        global tp, fp, fn, tn
        if a == 1 and p == 1: tp += 1
        if a == 0 and p == 1: fp += 1
        if a == 1 and p == 0: fn += 1
        if a == 0 and p == 0: tn += 1

    def evaluate(actual, predicted):
        global tp, fp, fn, tn
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError
        for i in range(len(actual)):
            count_one(actual[i], predicted[i])
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": 0.0 if not actual else (tp + tn) / len(actual),
                "precision": 0.0 if not tp + fp else tp / (tp + fp),
                "recall": 0.0 if not tp + fn else tp / (tp + fn)}

# The grader and the exercise were not tuned on the answers from here on.

swapped-fp-fn-branches:
  faults:
    - "The false positive and false negative branches are swapped."
  named: [fp-fn-swapped]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("not same length")
        for i in range(len(actual)):
            if actual[i] == 1:
                if predicted[i] == 1:
                    tp = tp + 1
                else:
                    fp = fp + 1   # positive but we got it false
            else:
                if predicted[i] == 0:
                    tn = tn + 1
                else:
                    fn = fn + 1   # negative but we got it false
        accuracy = precision = recall = 0.0
        if len(actual) > 0:
            accuracy = (tp + tn) / len(actual)
        if tp + fp > 0:
            precision = tp / (tp + fp)
        if tp + fn > 0:
            recall = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
counter-pair-order:
  faults:
    - "Pairs are built as (predicted, actual) but read as (actual, predicted), so fp and fn are swapped."
  named: [fp-fn-swapped]
  code: |
    from collections import Counter

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError
        c = Counter(zip(predicted, actual))
        tp, fp, fn, tn = c[1, 1], c[0, 1], c[1, 0], c[0, 0]
        div = lambda x, y: x / y if y else 0.0
        return dict(tp=tp, fp=fp, fn=fn, tn=tn, accuracy=div(tp + tn, len(actual)),
                    precision=div(tp, tp + fp), recall=div(tp, tp + fn))
chinese-ratios-exchanged:
  faults:
    - "The precision and recall formulas are exchanged."
  named: [precision-recall-swapped]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        # 先判断长度
        if len(actual) != len(predicted):
            raise ValueError("两个列表长度不一致")
        for a, p in zip(actual, predicted):
            if a == 1 and p == 1: tp += 1
            if a == 0 and p == 1: fp += 1
            if a == 1 and p == 0: fn += 1
            if a == 0 and p == 0: tn += 1
        zong = tp + fp + fn + tn
        zql = (tp + tn) / zong if zong != 0 else 0.0  # 准确率
        jql = tp / (tp + fn) if tp + fn != 0 else 0.0  # 精确率
        zhl = tp / (tp + fp) if tp + fp != 0 else 0.0  # 召回率
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': zql, 'precision': jql, 'recall': zhl}
plain-division:
  faults:
    - "No ratio is guarded against a zero denominator."
  named: [no-guard]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("Lists must be the same length")
        for x, y in zip(actual, predicted):
            if x == y == 1:
                tp += 1
            elif x == y == 0:
                tn += 1
            elif y == 1:
                fp += 1
            else:
                fn += 1
        return {
            "tp": tp, "fp": fp, "fn": fn, "tn": tn,
            "accuracy": (tp + tn) / (tp + tn + fp + fn),
            "precision": tp / (tp + fp),
            "recall": tp / (tp + fn),
        }

    print(evaluate([1, 0, 1, 1], [1, 1, 0, 1]))
accuracy-unguarded:
  faults:
    - "Accuracy divides by zero on two empty lists."
  named: [empty-unguarded]
  code: |
    def evaluate(actual, predicted):
        if not len(actual) == len(predicted):
            raise ValueError("length mismatch")
        n = len(actual)
        tp = len([i for i in range(n) if actual[i] and predicted[i]])
        fp = len([i for i in range(n) if not actual[i] and predicted[i]])
        fn = len([i for i in range(n) if actual[i] and not predicted[i]])
        tn = n - tp - fp - fn
        result = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        result["accuracy"] = (tp + tn) / n
        result["precision"] = 0.0 if tp + fp == 0 else tp / (tp + fp)
        result["recall"] = 0.0 if tp + fn == 0 else tp / (tp + fn)
        return result
one-try-for-all:
  faults:
    - "One try/except covers all three ratios, so one zero denominator sets all of them to 0.0."
  named: [one-guard-for-all]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("different sizes")
        for idx, real in enumerate(actual):
            guess = predicted[idx]
            if real == 1 and guess == 1:
                tp += 1
            elif real == 0 and guess == 1:
                fp += 1
            elif real == 1 and guess == 0:
                fn += 1
            else:
                tn += 1
        try:
            acc = (tp + tn) / len(actual)
            pre = tp / (tp + fp)
            rec = tp / (tp + fn)
        except ZeroDivisionError:
            acc = 0.0
            pre = 0.0
            rec = 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": acc, "precision": pre, "recall": rec}
zip-only:
  faults:
    - "There is no length check, so zip silently drops the extra items."
  named: [no-length-check]
  code: |
    def ratio(top, bottom):
        if bottom == 0:
            return 0.0
        return top / bottom


    def evaluate(actual, predicted):
        pairs = list(zip(actual, predicted))
        tp = pairs.count((1, 1))
        fp = pairs.count((0, 1))
        fn = pairs.count((1, 0))
        tn = pairs.count((0, 0))
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": ratio(tp + tn, len(pairs)),
                "precision": ratio(tp, tp + fp),
                "recall": ratio(tp, tp + fn)}
returns-the-error-again:
  faults:
    - "The ValueError is returned instead of raised."
  named: [no-length-check]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            return ValueError("The lists differ in length")
        else:
            for a, b in zip(actual, predicted):
                tp += a * b
                fp += (1 - a) * b
                fn += a * (1 - b)
                tn += (1 - a) * (1 - b)
            A = (tp + tn) / len(actual) if actual else 0.0
            P = tp / (tp + fp) if tp else 0.0
            R = tp / (tp + fn) if tp else 0.0
            return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": A, "precision": P, "recall": R}
rounded-four-places:
  faults:
    - "The ratios are rounded to four decimal places."
  named: [rounding]
  code: |
    def evaluate(actual, predicted):
        """Confusion matrix and scores."""
        if len(actual) != len(predicted):
            raise ValueError("actual and predicted need equal length")

        def score(a, b):
            return round(a / b, 4) if b > 0 else 0.0

        tp = sum(1 for a, p in zip(actual, predicted) if a == 1 and p == 1)
        fp = sum(1 for a, p in zip(actual, predicted) if a == 0 and p == 1)
        fn = sum(1 for a, p in zip(actual, predicted) if a == 1 and p == 0)
        tn = sum(1 for a, p in zip(actual, predicted) if a == 0 and p == 0)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": score(tp + tn, len(actual)),
                "precision": score(tp, tp + fp), "recall": score(tp, tp + fn)}
times-hundred-accuracy:
  faults:
    - "Accuracy is a percentage instead of a ratio from 0 to 1."
  named: [percentages]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError()
        correct = 0
        for k in range(0, len(actual)):
            if actual[k] == predicted[k]:
                correct += 1
                if actual[k] == 1:
                    tp += 1
                else:
                    tn += 1
            elif actual[k] == 1:
                fn += 1
            else:
                fp += 1
        d = {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': 0.0, 'precision': 0.0, 'recall': 0.0}
        if len(actual):
            d['accuracy'] = correct / len(actual) * 100
        if tp + fp:
            d['precision'] = tp / (tp + fp)
        if tp + fn:
            d['recall'] = tp / (tp + fn)
        return d
accuracy-missing-brackets:
  faults:
    - "Accuracy is tp + tn / total, without brackets round the numerator."
  named: [missing-brackets]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual)!=len(predicted):
            raise ValueError('wrong length')
        for a,p in zip(actual,predicted):
            if (a,p)==(1,1): tp+=1
            elif (a,p)==(0,1): fp+=1
            elif (a,p)==(1,0): fn+=1
            else: tn+=1
        total=len(actual)
        accuracy=tp+tn/total if total>0 else 0.0
        precision=tp/(tp+fp) if tp+fp>0 else 0.0
        recall=tp/(tp+fn) if tp+fn>0 else 0.0
        return {'tp':tp,'fp':fp,'fn':fn,'tn':tn,'accuracy':accuracy,'precision':precision,'recall':recall}
stops-one-early:
  faults:
    - "The loop stops one item early and never counts the last pair."
  named: [sample-skipped]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("lengths!")
        last = len(actual) - 1  # indexes start from 0
        i = 0
        while i < last:
            if predicted[i] == 1:
                if actual[i] == 1:
                    tp += 1
                else:
                    fp += 1
            else:
                if actual[i] == 1:
                    fn += 1
                else:
                    tn += 1
            i += 1
        s = tp + fp + fn + tn
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / s if s else 0.0,
                "precision": tp / (tp + fp) if (tp + fp) else 0.0,
                "recall": tp / (tp + fn) if (tp + fn) else 0.0}
return-indented:
  faults:
    - "The return is inside the loop, so only the first pair is counted and empty lists give None."
  named: [returns-in-the-loop]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("not equal")
        for a, p in zip(actual, predicted):
            if a == 1 and p == 1:
                tp += 1
            elif a == 0 and p == 0:
                tn += 1
            elif a == 0 and p == 1:
                fp += 1
            elif a == 1 and p == 0:
                fn += 1

            accuracy = (tp + tn) / len(actual) if len(actual) != 0 else 0.0
            precision = tp / (tp + fp) if tp + fp != 0 else 0.0
            recall = tp / (tp + fn) if tp + fn != 0 else 0.0
            return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
prints-the-dict-again:
  faults:
    - "The dict is printed and not returned."
  named: [printed-not-returned]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("长度不同")
        jieguo = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}
        for a, p in zip(actual, predicted):
            key = ("t" if a == p else "f") + ("p" if p == 1 else "n")
            jieguo[key] += 1
        tp, fp, fn, tn = jieguo.values()
        jieguo["accuracy"] = (tp + tn) / max(len(actual), 1)
        jieguo["precision"] = tp / max(tp + fp, 1)
        jieguo["recall"] = tp / max(tp + fn, 1)
        print(jieguo)  # 输出结果

    evaluate([1, 1, 0, 0], [1, 0, 1, 0])
precision-key-typo:
  faults:
    - "The precision key is misspelled as percision."
  named: [misspelt-key]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lenght is diffrent")
        m = [[0, 0], [0, 0]]
        for i in range(len(actual)):
            m[actual[i]][predicted[i]] += 1
        tn, fp = m[0]
        fn, tp = m[1]
        out = {}
        out["tp"] = tp
        out["fp"] = fp
        out["fn"] = fn
        out["tn"] = tn
        out["accuracy"] = (tp + tn) / len(actual) if actual != [] else 0.0
        out["percision"] = tp / (tp + fp) if tp + fp > 0 else 0.0
        out["recall"] = tp / (tp + fn) if tp + fn > 0 else 0.0
        return out
empty-rejected:
  faults:
    - "Empty lists raise ValueError although they are valid input."
  named: [empty-refused]
  code: |
    def evaluate(actual: list, predicted: list) -> dict:
        if not actual or not predicted:
            raise ValueError("Input cannot be empty")
        if len(actual) != len(predicted):
            raise ValueError("Inputs must match in length")
        tp = sum(a & p for a, p in zip(actual, predicted))
        fp = sum(predicted) - tp
        fn = sum(actual) - tp
        tn = len(actual) - (tp + fp + fn)
        return {
            "tp": tp,
            "fp": fp,
            "fn": fn,
            "tn": tn,
            "accuracy": (tp + tn) / len(actual),
            "precision": tp / sum(predicted) if 1 in predicted else 0.0,
            "recall": tp / sum(actual) if 1 in actual else 0.0,
        }
empty-shortcut-first-again:
  faults:
    - "The shortcut for an empty list comes before the length check, so one empty and one non-empty list do not raise."
  named: [missing-raise]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) == 0 or len(predicted) == 0:
            return {"tp": 0, "fp": 0, "fn": 0, "tn": 0, "accuracy": 0.0, "precision": 0.0, "recall": 0.0}
        elif len(actual) != len(predicted):
            raise ValueError("Lists differ in length")
        for truth, pred in zip(actual, predicted):
            if truth and pred:
                tp += 1
            elif pred:
                fp += 1
            elif truth:
                fn += 1
            else:
                tn += 1
        precision = tp / (tp + fp) if tp + fp else 0.0
        recall = tp / (tp + fn) if tp + fn else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": (tp + tn) / len(actual), "precision": precision, "recall": recall}
index-error-converted:
  faults:
    - "Unequal lengths are only noticed through IndexError, so a longer predicted list does not raise."
  named: [length-checked-one-way]
  code: |
    def safe(a, b):
        try:
            return a / b
        except ZeroDivisionError:
            return 0.0

    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        try:
            for i in range(len(actual)):
                a = actual[i]
                p = predicted[i]
                if a > p:
                    fn += 1
                elif a < p:
                    fp += 1
                elif a == 1:
                    tp += 1
                else:
                    tn += 1
        except IndexError:
            raise ValueError("lists are not the same length")
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": safe(tp + tn, len(actual)), "precision": safe(tp, tp + fp), "recall": safe(tp, tp + fn)}
assert-lengths:
  faults:
    - "Unequal lengths raise AssertionError instead of ValueError."
  named: [wrong-exception]
  code: |
    def evaluate(actual, predicted):
        assert len(actual) == len(predicted), ValueError("sizes differ")
        codes = [str(a) + str(p) for a, p in zip(actual, predicted)]
        tp, fp, fn, tn = [codes.count(c) for c in ("11", "01", "10", "00")]
        res = dict(tp=tp, fp=fp, fn=fn, tn=tn)
        for name, top, bot in [("accuracy", tp + tn, len(codes)), ("precision", tp, tp + fp), ("recall", tp, tp + fn)]:
            res[name] = top / bot if bot else 0.0
        return res
catches-own-error:
  faults:
    - "The function catches its own ValueError and prints it, so unequal lengths return None."
  named: [no-length-check]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        try:
            if len(actual) != len(predicted):
                raise ValueError("The two lists must have the same length")
            for a, p in zip(actual, predicted):
                if p == 1 and a == p:
                    tp += 1
                if p == 1 and a != p:
                    fp += 1
                if p == 0 and a != p:
                    fn += 1
                if p == 0 and a == p:
                    tn += 1
            return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                    "accuracy": (tp + tn) / (len(actual) or 1),
                    "precision": tp / (tp + fp or 1),
                    "recall": tp / (tp + fn or 1)}
        except ValueError as e:
            print("Error:", e)
recall-over-tn:
  faults:
    - "Recall divides by tp + tn instead of tp + fn."
  named: [recall-denominator]
  code: |
    class Scores:
        def __init__(self, actual, predicted):
            both = list(zip(actual, predicted))
            self.tp = both.count((1, 1))
            self.fp = both.count((0, 1))
            self.fn = both.count((1, 0))
            self.tn = both.count((0, 0))
            self.accuracy = self.div(self.tp + self.tn, len(both))
            self.precision = self.div(self.tp, self.tp + self.fp)
            self.recall = self.div(self.tp, self.tp + self.tn)

        def div(self, a, b):
            if b == 0:
                return 0.0
            return a / b


    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("bad input")
        return Scores(actual, predicted).__dict__
accuracy-only-tp-again:
  faults:
    - "Accuracy leaves the true negatives out of its numerator."
  named: [accuracy-formula]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        n1 = len(actual)
        n2 = len(predicted)
        if n1 != n2:
            raise ValueError("n1 != n2")
        for j in range(n1):
            if actual[j] + predicted[j] == 2:
                tp += 1
            elif actual[j] + predicted[j] == 0:
                tn += 1
            elif actual[j] == 0:
                fp += 1
            else:
                fn += 1
        # 准确率 = 对的 / 总数
        aa = tp / n1 if n1 else 0.0
        bb = tp / (tp + fp) if tp + fp else 0.0
        cc = tp / (tp + fn) if tp + fn else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": aa, "precision": bb, "recall": cc}
copied-guard-again:
  faults:
    - "Recall is guarded by precision's denominator, so it divides by zero when there are predicted positives but no actual ones."
  named: [recall-unguarded]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("Different length")

        for a, p in zip(actual, predicted):
            tp += int(a == 1 and p == 1)
            fp += int(a == 0 and p == 1)
            fn += int(a == 1 and p == 0)
            tn += int(a == 0 and p == 0)

        if len(actual) == 0:
            accuracy = 0.0
        else:
            accuracy = (tp + tn) / len(actual)

        if tp + fp == 0:
            precision = 0.0
        else:
            precision = tp / (tp + fp)

        if tp + fp == 0:
            recall = 0.0
        else:
            recall = tp / (tp + fn)

        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
elif-guards:
  faults:
    - "The zero checks form one if/elif chain, so only the first zero denominator is handled and the next ratio divides by zero."
  named: [recall-unguarded]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("oops")
        z = list(zip(actual, predicted))
        tp = z.count((1, 1)); fp = z.count((0, 1)); fn = z.count((1, 0)); tn = z.count((0, 0))
        if len(z) == 0:
            acc, prec, rec = 0.0, 0.0, 0.0
        elif tp + fp == 0:
            acc, prec, rec = (tp + tn) / len(z), 0.0, tp / (tp + fn)
        elif tp + fn == 0:
            acc, prec, rec = (tp + tn) / len(z), tp / (tp + fp), 0.0
        else:
            acc, prec, rec = (tp + tn) / len(z), tp / (tp + fp), tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": acc, "precision": prec, "recall": rec}
values-as-indexes-again:
  faults:
    - "The loop uses the values of actual as indexes."
  named: [miscounted, past-the-end]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("no")
        for i in actual:
            # print(i, actual[i], predicted[i])
            if actual[i] == 1 and predicted[i] == 1:
                tp += 1
            elif actual[i] == 0 and predicted[i] == 1:
                fp += 1
            elif actual[i] == 1 and predicted[i] == 0:
                fn += 1
            else:
                tn += 1
        f = lambda a, b: 0.0 if b == 0 else a / b
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": f(tp + tn, len(actual)), "precision": f(tp, tp + fp), "recall": f(tp, tp + fn)}
nested-loops:
  faults:
    - "Nested loops compare every actual value with every prediction instead of pairing them by position."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("length error")
        for a in actual:
            for p in predicted:
                if a == 1 and p == 1:
                    tp += 1
                elif a == 0 and p == 1:
                    fp += 1
                elif a == 1 and p == 0:
                    fn += 1
                elif a == 0 and p == 0:
                    tn += 1
        everything = tp + fp + fn + tn
        my_dict = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        my_dict.update({"accuracy": (tp + tn) / everything if everything else 0.0})
        my_dict.update({"precision": tp / (tp + fp) if tp + fp else 0.0})
        my_dict.update({"recall": tp / (tp + fn) if tp + fn else 0.0})
        return my_dict
zip-used-up-again:
  faults:
    - "One zip iterator is reused, so it is exhausted after tp and the other counts stay 0."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lists must line up")
        rows = zip(actual, predicted)
        tp = len([r for r in rows if r == (1, 1)])
        fp = len([r for r in rows if r == (0, 1)])
        fn = len([r for r in rows if r == (1, 0)])
        tn = len([r for r in rows if r == (0, 0)])
        return {
            'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn,
            'accuracy': (tp + tn) / len(actual) if actual else 0.0,
            'precision': tp / (tp + fp) if tp + fp else 0.0,
            'recall': tp / (tp + fn) if tp + fn else 0.0,
        }
module-level-counts:
  faults:
    - "The counts live in a module-level dict that is never reset, so they build up across calls."
  named: [counts-carry-over]
  code: |
    box = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}
    NAMES = {(1, 1): "tp", (0, 1): "fp", (1, 0): "fn", (0, 0): "tn"}

    def divide(a, b):
        return a / b if b != 0 else 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("length")
        for pair in zip(actual, predicted):
            box[NAMES[pair]] += 1
        ans = box.copy()
        ans["accuracy"] = divide(box["tp"] + box["tn"], sum(box.values()))
        ans["precision"] = divide(box["tp"], box["tp"] + box["fp"])
        ans["recall"] = divide(box["tp"], box["tp"] + box["fn"])
        return ans
epsilon-denominator:
  faults:
    - "A small constant is added to every denominator, so the ratios are slightly too low."
  named: [padded-denominator]
  code: |
    EPS = 1e-7  # 防止除以0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("shape mismatch")
        y_true, y_hat = actual, predicted
        TP = sum([t * h for t, h in zip(y_true, y_hat)])
        FP = y_hat.count(1) - TP
        FN = y_true.count(1) - TP
        TN = y_true.count(0) - FP
        return {"tp": TP, "fp": FP, "fn": FN, "tn": TN,
                "accuracy": (TP + TN) / (len(y_true) + EPS),
                "precision": TP / (TP + FP + EPS),
                "recall": TP / (TP + FN + EPS)}
helper-falls-through:
  faults:
    - "The division helper lacks a return in its zero branch, so a zero denominator gives None."
  named: [undefined-is-none]
  code: |
    def my_divide(num, den):
        if den == 0:
            answer = 0.0
        else:
            answer = num / den
            return answer

    def how_many(xs, ys, x, y):
        count = 0
        for i in range(len(xs)):
            if xs[i] == x and ys[i] == y:
                count += 1
        return count

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("must be equally long")
        tp = how_many(actual, predicted, 1, 1)
        fp = how_many(actual, predicted, 0, 1)
        fn = how_many(actual, predicted, 1, 0)
        tn = how_many(actual, predicted, 0, 0)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": my_divide(tp + tn, len(actual)),
                "precision": my_divide(tp, tp + fp), "recall": my_divide(tp, tp + fn)}
ampersand-conditions:
  faults:
    - "The conditions use & without brackets, which binds tighter than == and puts pairs in the wrong counts."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if (len(actual) != len(predicted)):
            raise ValueError("size");
        for i in range(len(actual)):
            if (actual[i] == 1 & predicted[i] == 1):
                tp += 1;
            elif (actual[i] == 0 & predicted[i] == 1):
                fp += 1;
            elif (actual[i] == 1 & predicted[i] == 0):
                fn += 1;
            else:
                tn += 1;
        accuracy = float(tp + tn) / len(actual) if len(actual) > 0 else 0.0;
        precision = float(tp) / (tp + fp) if (tp + fp) > 0 else 0.0;
        recall = float(tp) / (tp + fn) if (tp + fn) > 0 else 0.0;
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall};
dangling-else:
  faults:
    - "The else belongs only to the last if, so true and false positives are also counted as true negatives."
  named: [count-too-wide]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("unequal")
        for label, output in zip(actual, predicted):
            if label == 1 and output == 1:
                tp += 1
            if label == 0 and output == 1:
                fp += 1
            if label == 1 and output == 0:
                fn += 1
            else:
                tn += 1
        print("DEBUG", tp, fp, fn, tn)
        total = tp + fp + fn + tn
        keys = ["tp", "fp", "fn", "tn", "accuracy", "precision", "recall"]
        vals = [tp, fp, fn, tn, (tp + tn) / total if total else 0.0,
                tp / (tp + fp) if tp + fp else 0.0, tp / (tp + fn) if tp + fn else 0.0]
        return dict(zip(keys, vals))
counter-drops-zero-keys:
  faults:
    - "Counts that are zero never get a key in the returned dict."
  named: [missing-key]
  code: |
    import collections

    def kind(a, p):
        if a == p:
            return "tp" if a else "tn"
        return "fp" if p else "fn"

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lists differ")
        c = collections.Counter(map(kind, actual, predicted))
        report = dict(c)
        said_yes = c["tp"] + c["fp"]
        was_yes = c["tp"] + c["fn"]
        report["accuracy"] = (c["tp"] + c["tn"]) / len(actual) if actual else 0.0
        report["precision"] = c["tp"] / said_yes if said_yes else 0.0
        report["recall"] = c["tp"] / was_yes if was_yes else 0.0
        return report

    if __name__ == "__main__":
        print(evaluate([1, 0, 1, 0, 1], [1, 1, 0, 0, 1]))
equals-plus-again:
  faults:
    - "The counters use =+ instead of +=, so no count goes above 1."
  named: [miscounted]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("check your lists")
        for n in range(len(predicted)):
            if predicted[n] == 1 and actual[n] == 1:
                tp =+ 1
            elif predicted[n] == 1:
                fp =+ 1
            elif actual[n] == 1:
                fn =+ 1
            else:
                tn =+ 1
        try: accuracy = (tp + tn) / (tp + tn + fp + fn)
        except: accuracy = 0.0
        try: precision = tp / (tp + fp)
        except: precision = 0.0
        try: recall = tp / (tp + fn)
        except: recall = 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
precision-unset:
  faults:
    - "Precision and recall are never assigned when their denominator is 0, which raises UnboundLocalError."
  named: [sometimes-unset]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("长度不等")
        for 真实, 预测 in zip(actual, predicted):
            if 真实 == 预测:
                if 预测 == 1:
                    tp += 1
                else:
                    tn += 1
            else:
                if 预测 == 1:
                    fp += 1
                else:
                    fn += 1
        accuracy = 0.0
        # 分母不能为0
        if len(actual) != 0:
            accuracy = (tp + tn) / len(actual)
        if tp + fp != 0:
            precision = tp / (tp + fp)
        if tp + fn != 0:
            recall = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
index-lookup:
  faults:
    - "list.index finds the first occurrence of a value, so repeated labels are paired with the wrong prediction."
  named: [miscounted]
  code: |
    from fractions import Fraction

    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("mismatch")
        for item in actual:
            other = predicted[actual.index(item)]
            if item == 1 and other == 1:
                tp += 1
            elif item == 1:
                fn += 1
            elif other == 1:
                fp += 1
            else:
                tn += 1
        def frac(a, b):
            return float(Fraction(a, b)) if b else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": frac(tp + tn, len(actual)), "precision": frac(tp, tp + fp), "recall": frac(tp, tp + fn)}
missing-colon:
  faults:
    - "The for line has no colon, which is a syntax error."
  named: [syntax-error]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("different length")
        for a, p in zip(actual, predicted)
            if a and p:
                tp += 1
            elif not a and p:
                fp += 1
            elif a and not p:
                fn += 1
            else:
                tn += 1
        acc = (tp + tn) / len(actual) if actual else 0.0
        pr = tp / (tp + fp) if tp > 0 else 0.0
        re = tp / (tp + fn) if tp > 0 else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": acc, "precision": pr, "recall": re}
happy-path-only-again:
  faults:
    - "There is no length check."
    - "No ratio is guarded against a zero denominator."
  named: [no-guard, no-length-check]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        for i in range(len(actual)):
            if actual[i] == 1 and predicted[i] == 1:
                tp = tp + 1
            if actual[i] == 0 and predicted[i] == 1:
                fp = fp + 1
            if actual[i] == 1 and predicted[i] == 0:
                fn = fn + 1
            if actual[i] == 0 and predicted[i] == 0:
                tn = tn + 1
        accuracy = (tp + tn) / len(actual)
        precision = tp / (tp + fp)
        recall = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}

    a = [1, 0, 0, 1, 1, 0]
    b = [1, 0, 1, 0, 1, 0]
    print(evaluate(a, b))
percent-and-rounded:
  faults:
    - "The ratios are percentages."
    - "The ratios are rounded to two decimal places."
  named: [rounded, times-100]
  code: |
    def pct(part, whole):
        if whole == 0:
            return 0.0
        return round(100 * part / whole, 2)

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Please give two lists of the same length")
        hits = [a for a, p in zip(actual, predicted) if a == p]
        misses = [a for a, p in zip(actual, predicted) if a != p]
        tp, tn = hits.count(1), hits.count(0)
        fn, fp = misses.count(1), misses.count(0)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": pct(len(hits), len(actual)),
                "precision": pct(tp, tp + fp), "recall": pct(tp, tp + fn)}
swapped-and-unchecked:
  faults:
    - "False positives and false negatives are swapped."
    - "There is no length check."
  named: [fp-fn-swapped, no-length-check]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        for x in zip(actual, predicted):
            match x:
                case (1, 1):
                    tp += 1
                case (1, 0):
                    fp += 1
                case (0, 1):
                    fn += 1
                case _:
                    tn += 1
        n = tp + fp + fn + tn
        return dict(tp=tp, fp=fp, fn=fn, tn=tn,
                    accuracy=(tp + tn) / n if n else 0.0,
                    precision=tp / (tp + fp) if tp + fp else 0.0,
                    recall=tp / (tp + fn) if tp + fn else 0.0)
printed-error-shared-guard:
  faults:
    - "Unequal lengths print a message and return None instead of raising ValueError."
    - "One condition guards all three ratios, so accuracy becomes 0.0 when precision or recall has a zero denominator."
  named: [no-length-check, one-guard-for-all]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            print("ValueError")
            return
        for i, p in enumerate(predicted):
            if p == 1:
                tp += actual[i]
                fp += 1 - actual[i]
            else:
                fn += actual[i]
                tn += 1 - actual[i]
        # 分母为0就是0.0
        if tp + fp == 0 or tp + fn == 0:
            accuracy = precision = recall = 0.0
        else:
            accuracy = (tp + tn) / len(actual)
            precision = tp / (tp + fp)
            recall = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
capital-keys-generic-exception:
  faults:
    - "The four count keys are in capitals."
    - "Unequal lengths raise a plain Exception instead of ValueError."
  named: [misspelt-key, wrong-exception]
  code: |
    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise Exception("ValueError: lists are different sizes")
        TP, FP, FN, TN = [], [], [], []
        for i in range(len(actual)):
            if actual[i] == 1:
                if predicted[i] == 1: TP.append(i)
                else: FN.append(i)
            else:
                if predicted[i] == 1: FP.append(i)
                else: TN.append(i)
        return {"TP": len(TP), "FP": len(FP), "FN": len(FN), "TN": len(TN),
                "accuracy": len(TP + TN) / len(actual) if actual else 0.0,
                "precision": len(TP) / len(TP + FP) if TP else 0.0,
                "recall": len(TP) / len(TP + FN) if TP else 0.0}
denominators-unbracketed:
  faults:
    - "Precision and recall lack brackets round the denominator, as in tp / tp + fp."
    - "Accuracy divides by zero on two empty lists."
  named: [empty-unguarded, missing-brackets]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError
        for act, pred in zip(actual, predicted):
            if act == 1 and pred == 1:
                tp += 1
            elif act == 0 and pred == 0:
                tn += 1
            elif act == 1:
                fn += 1
            else:
                fp += 1
        accuracy = (tp + tn) / len(actual)
        try:
            precision = tp / tp + fp
        except ZeroDivisionError:
            precision = 0.0
        try:
            recall = tp / tp + fn
        except ZeroDivisionError:
            recall = 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
tuple-unguarded-unraised:
  faults:
    - "It returns a tuple instead of a dict."
    - "The ValueError is created but never raised."
    - "No ratio is guarded against a zero denominator."
  named: [no-guard, no-length-check, wrong-type]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            ValueError("not the same")
        for a, p in zip(actual, predicted):
            if a == p and a == 1:
                tp += 1
            elif a == p and a == 0:
                tn += 1
            elif a != p and a == 0:
                fp += 1
            else:
                fn += 1
        accuracy = (tp + tn) / (tp + fp + fn + tn)
        precision = tp / (tp + fp)
        recall = tp / (tp + fn)
        return tp, fp, fn, tn, accuracy, precision, recall
from-one-floor-division:
  faults:
    - "The loop starts at index 1 and skips the first pair."
    - "The ratios use floor division."
  named: [floor-division, guard-too-wide, sample-skipped]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        L = len(actual)
        if L != len(predicted):
            raise ValueError("L")
        for i in range(1, L):
            diff = actual[i] - predicted[i]
            if diff == 1:
                fn += 1
            elif diff == -1:
                fp += 1
            elif actual[i] == 1:
                tp += 1
            else:
                tn += 1
        r1 = (tp + tn) // L if L > 0 else 0.0
        r2 = tp // (tp + fp) if tp + fp > 0 else 0.0
        r3 = tp // (tp + fn) if tp + fn > 0 else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": r1, "precision": r2, "recall": r3}
formatted-strings-extra-f1:
  faults:
    - "The ratios are returned as strings formatted to two decimal places."
    - "The dict has an extra f1 key."
  named: [extra-key, wrong-field-type]
  code: |
    from collections import defaultdict

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError(f"{len(actual)} vs {len(predicted)}")
        table = defaultdict(int)
        for key in zip(actual, predicted):
            table[key] += 1
        tp, fp, fn, tn = table[(1, 1)], table[(0, 1)], table[(1, 0)], table[(0, 0)]
        acc = (tp + tn) / len(actual) if actual else 0.0
        p = tp / (tp + fp) if tp + fp else 0.0
        r = tp / (tp + fn) if tp + fn else 0.0
        f1 = 2 * p * r / (p + r) if p + r else 0.0  # bonus
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": f"{acc:.2f}", "precision": f"{p:.2f}", "recall": f"{r:.2f}", "f1": f"{f1:.2f}"}
negatives-mixed-up-one-sided:
  faults:
    - "True negatives and false negatives are swapped."
    - "The length check only catches a longer actual list."
  named: [cells-mixed-up, length-checked-one-way]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) > len(predicted):
            raise ValueError("not enough predictions")
        for a, p in zip(actual, predicted):
            # 1 = true, 0 = false
            if a == 1 and p == 1:
                tp += 1  # true + positive
            elif a == 0 and p == 1:
                fp += 1  # false + positive
            elif a == 1 and p == 0:
                tn += 1  # true + negative
            else:
                fn += 1  # false + negative
        def d(x, y):
            if y: return x / y
            return 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": d(tp + tn, len(actual)), "precision": d(tp, tp + fp), "recall": d(tp, tp + fn)}
three-slips-in-a-class:
  faults:
    - "The precision and recall formulas are exchanged."
    - "The ratios are rounded to three decimal places."
    - "Two empty lists return an empty dict."
  named: [missing-key, rounding]
  code: |
    class Matrix:
        tp = fp = fn = tn = 0

        def add(self, a, p):
            if a == 1 and p == 1:
                self.tp += 1
            elif a == 1:
                self.fn += 1
            elif p == 1:
                self.fp += 1
            else:
                self.tn += 1

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("lengths differ")
        if actual == []:
            return {}
        m = Matrix()
        for a, p in zip(actual, predicted):
            m.add(a, p)
        return {"tp": m.tp, "fp": m.fp, "fn": m.fn, "tn": m.tn,
                "accuracy": round((m.tp + m.tn) / len(actual), 3),
                "precision": round(m.tp / (m.tp + m.fn), 3) if m.tp else 0.0,
                "recall": round(m.tp / (m.tp + m.fp), 3) if m.tp else 0.0}
perfect-by-default:
  faults:
    - "Precision and recall are 1.0 instead of 0.0 when their denominator is 0."
    - "There is no length check."
  named: [no-length-check, undefined-is-one]
  code: |
    def evaluate(actual, predicted):
        real = {i for i, v in enumerate(actual) if v == 1}
        flagged = {i for i, v in enumerate(predicted) if v == 1}
        tp = len(real & flagged)
        fp = len(flagged - real)
        fn = len(real - flagged)
        tn = len(actual) - len(real | flagged)
        # nothing flagged means no mistakes were made
        precision = tp / len(flagged) if flagged else 1.0
        recall = tp / len(real) if real else 1.0
        accuracy = (tp + tn) / len(actual) if actual else 0.0
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
matches-as-tp-ratios-only:
  faults:
    - "Every match is counted as a true positive, including 0 with 0."
    - "The four counts are left out of the returned dict."
  named: [missing-key, precision-wrong]
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("输入有误")
        for i in range(len(actual)):
            if actual[i] == predicted[i]:  # 预测正确
                tp += 1
            elif predicted[i] == 1:
                fp += 1
            elif actual[i] == 1:
                fn += 1
            else:
                tn += 1
        return {
            "accuracy": (tp + tn) / len(actual) if len(actual) else 0.0,
            "precision": tp / (tp + fp) if tp + fp else 0.0,
            "recall": tp / (tp + fn) if tp + fn else 0.0,
        }
long-hand-index-loop:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("The lists have different lengths")
        for i in range(len(actual)):
            if actual[i] == 1 and predicted[i] == 1:
                tp = tp + 1
            elif actual[i] == 0 and predicted[i] == 1:
                fp = fp + 1
            elif actual[i] == 1 and predicted[i] == 0:
                fn = fn + 1
            else:
                tn = tn + 1
        if tp + fp + fn + tn == 0:
            accuracy = 0.0
        else:
            accuracy = (tp + tn) / (tp + fp + fn + tn)
        if tp + fp == 0:
            precision = 0.0
        else:
            precision = tp / (tp + fp)
        if tp + fn == 0:
            recall = 0.0
        else:
            recall = tp / (tp + fn)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
strict-zip:
  code: |
    def evaluate(actual, predicted):
        # strict=True gives the ValueError for free
        seen = list(zip(actual, predicted, strict=True))
        tp, fp, fn, tn = (seen.count(k) for k in [(1, 1), (0, 1), (1, 0), (0, 0)])
        return dict(tp=tp, fp=fp, fn=fn, tn=tn,
                    accuracy=(tp + tn) / max(1, len(seen)),
                    precision=tp / max(1, tp + fp),
                    recall=tp / max(1, tp + fn))
counter-predicted-first:
  code: |
    from collections import Counter

    def evaluate(actual, predicted):
        if len(actual) - len(predicted):
            raise ValueError
        cnt = Counter(zip(predicted, actual))
        tp = cnt[(1, 1)]
        fp = cnt[(1, 0)]
        fn = cnt[(0, 1)]
        tn = cnt[(0, 0)]
        q = lambda a, b: a / b if b else 0.0
        return {"recall": q(tp, tp + fn), "precision": q(tp, tp + fp), "accuracy": q(tp + tn, len(actual)),
                "tn": tn, "fn": fn, "fp": fp, "tp": tp}
three-try-blocks:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("no good")
        for a, p in zip(actual, predicted):
            tp += a == 1 and p == 1
            fp += a == 0 and p == 1
            fn += a == 1 and p == 0
            tn += a == 0 and p == 0
        try:
            acc = (tp + tn) / len(actual)
        except:
            acc = 0.0
        try:
            pre = tp / (tp + fp)
        except:
            pre = 0.0
        try:
            rec = tp / (tp + fn)
        except:
            rec = 0.0
        return {'tp': tp, 'fp': fp, 'fn': fn, 'tn': tn, 'accuracy': acc, 'precision': pre, 'recall': rec}
chinese-helper:
  code: |
    def chufa(fenzi, fenmu):
        # 分母为0时返回0.0
        if fenmu == 0:
            return 0.0
        return fenzi / fenmu

    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("长度必须相同！")
        for 真, 猜 in zip(actual, predicted):
            if 猜 == 1:
                if 真 == 1:
                    tp += 1  # 真正例
                else:
                    fp += 1  # 误报
            elif 真 == 1:
                fn += 1  # 漏报
            else:
                tn += 1  # 真负例
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": chufa(tp + tn, len(actual)),
                "precision": chufa(tp, tp + fp), "recall": chufa(tp, tp + fn)}

    # 测试一下
    print(evaluate([1, 0, 1], [1, 1, 0]))
    print(evaluate([], []))
exact-fractions:
  code: |
    from fractions import Fraction

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("uneven")
        tp = sum(map(min, actual, predicted))
        fp = sum(predicted) - tp
        fn = sum(actual) - tp
        tn = len(actual) - tp - fp - fn
        out = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        todo = {"accuracy": (tp + tn, len(actual)), "precision": (tp, tp + fp), "recall": (tp, tp + fn)}
        for k, (n, d) in todo.items():
            out[k] = float(Fraction(n, d) if d != 0 else Fraction(0))
        return out
dataclass-report:
  code: |
    from dataclasses import dataclass, asdict

    @dataclass
    class Report:
        tp: int = 0
        fp: int = 0
        fn: int = 0
        tn: int = 0
        accuracy: float = 0.0
        precision: float = 0.0
        recall: float = 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("Length mismatch")
        r = Report()
        for a, p in zip(actual, predicted):
            if a and p:
                r.tp += 1
            elif a:
                r.fn += 1
            elif p:
                r.fp += 1
            else:
                r.tn += 1
        if actual:
            r.accuracy = (r.tp + r.tn) / len(actual)
        if r.tp:
            r.precision = r.tp / (r.tp + r.fp)
            r.recall = r.tp / (r.tp + r.fn)
        return asdict(r)
chatty-while-loop:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        print("got", len(actual), "and", len(predicted))
        if len(actual) < len(predicted) or len(actual) > len(predicted):
            raise ValueError("!!!")
        pos = 0
        while pos < len(actual):
            thing1 = actual[pos]
            thing2 = predicted[pos]
            print("row", pos, thing1, thing2)
            if thing1 > thing2:
                fn += 1
            elif thing1 < thing2:
                fp += 1
            elif thing1 == 1:
                tp += 1
            else:
                tn += 1
            pos += 1
        final = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        final["accuracy"] = (tp + tn) / pos if pos else 0.0
        final["precision"] = tp / (tp + fp) if tp + fp else 0.0
        final["recall"] = tp / (tp + fn) if tp + fn else 0.0
        print("accuracy is", round(final["accuracy"] * 100, 1), "%")
        return final
index-sets-again:
  code: |
    def evaluate(actual, predicted):
        if len(actual) == len(predicted):
            everyone = set(range(len(actual)))
            sick = {i for i in everyone if actual[i]}
            alarm = {i for i in everyone if predicted[i]}
            right = everyone - (sick ^ alarm)
            return {
                "tp": len(sick & alarm),
                "fp": len(alarm - sick),
                "fn": len(sick - alarm),
                "tn": len(everyone - sick - alarm),
                "accuracy": len(right) / len(everyone) if everyone else 0.0,
                "precision": len(sick & alarm) / len(alarm) if alarm else 0.0,
                "recall": len(sick & alarm) / len(sick) if sick else 0.0,
            }
        raise ValueError("need two lists of equal length")
binary-buckets:
  code: |
    def evaluate(actual, predicted):
        if len(actual)!=len(predicted): raise ValueError('len')
        b=[0]*4
        for x,y in zip(actual,predicted): b[2*x+y]+=1
        tn,fp,fn,tp=b
        return {'tp':tp,'fp':fp,'fn':fn,'tn':tn,'accuracy':(tp+tn)/(sum(b) or 1),'precision':tp/((tp+fp) or 1),'recall':tp/((tp+fn) or 1)}
asserts-at-bottom:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("lists must be the same size")
        if len(actual) == 0:
            return {"tp": 0, "fp": 0, "fn": 0, "tn": 0, "accuracy": 0.0, "precision": 0.0, "recall": 0.0}
        for a, p in zip(actual, predicted):
            if [a, p] == [1, 1]: tp += 1
            if [a, p] == [0, 1]: fp += 1
            if [a, p] == [1, 0]: fn += 1
            if [a, p] == [0, 0]: tn += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": 1 - (fp + fn) / len(actual),
                "precision": tp / predicted.count(1) if 1 in predicted else 0.0,
                "recall": tp / actual.count(1) if 1 in actual else 0.0}

    assert evaluate([1, 0], [1, 0])["accuracy"] == 1.0
    assert evaluate([0], [0])["recall"] == 0.0
    try:
        evaluate([1], [])
    except ValueError:
        print("error works")
globals-reset-each-time-again:
  code: |
    tp = fp = fn = tn = 0

    def tally(a, p):
        global tp, fp, fn, tn
        if a == 1 and p == 1:
            tp += 1
        elif a == 0 and p == 1:
            fp += 1
        elif a == 1 and p == 0:
            fn += 1
        else:
            tn += 1

    def evaluate(actual, predicted):
        global tp, fp, fn, tn
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("wrong size")
        for i in range(1, len(actual) + 1):
            tally(actual[i - 1], predicted[i - 1])
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": 0.0 if not actual else (tp + tn) / len(actual),
                "precision": 0.0 if tp == 0 else tp / (tp + fp),
                "recall": 0.0 if tp == 0 else tp / (tp + fn)}
pops-from-copies-again:
  code: |
    def evaluate(actual, predicted):
        aaa = actual[:]
        ppp = predicted[:]
        dic = dict.fromkeys(["tp", "fp", "fn", "tn"], 0)
        while aaa and ppp:
            a = aaa.pop()
            p = ppp.pop()
            dic[("t" if a == p else "f") + ("p" if p else "n")] += 1
        if aaa or ppp:  # something is left over
            raise ValueError("one list is longer")
        good = dic["tp"] + dic["tn"]
        dic["accuracy"] = good / len(actual) if good else 0.0
        dic["precision"] = dic["tp"] / sum(predicted) if sum(predicted) else 0.0
        dic["recall"] = dic["tp"] / sum(actual) if sum(actual) else 0.0
        return dic
means-of-lists:
  code: |
    from statistics import fmean

    def avg(xs):
        return fmean(xs) if len(xs) > 0 else 0.0

    def evaluate(actual, predicted):
        if len(actual) != len(predicted):
            raise ValueError("can't compare these")
        when_said_yes = [a for a, p in zip(actual, predicted) if p == 1]
        when_said_no = [a for a, p in zip(actual, predicted) if p == 0]
        when_was_yes = [p for a, p in zip(actual, predicted) if a == 1]
        return {
            "tp": when_said_yes.count(1),
            "fp": when_said_yes.count(0),
            "fn": when_said_no.count(1),
            "tn": when_said_no.count(0),
            "accuracy": avg([1 if a == p else 0 for a, p in zip(actual, predicted)]),
            "precision": avg(when_said_yes),
            "recall": avg(when_was_yes),
        }
own-error-class-again:
  code: |
    class LengthError(ValueError):
        pass

    class Evaluator:
        def __init__(self, a, p):
            if len(a) != len(p):
                raise LengthError("lengths are %d and %d" % (len(a), len(p)))
            self.a = a
            self.p = p

        def n(self, x, y):
            return len(list(filter(lambda t: t == (x, y), zip(self.a, self.p))))

        def rate(self, good, bad):
            if good + bad == 0:
                return 0.0
            return good / (good + bad)

    def evaluate(actual, predicted):
        e = Evaluator(actual, predicted)
        tp, fp, fn, tn = e.n(1, 1), e.n(0, 1), e.n(1, 0), e.n(0, 0)
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": e.rate(tp + tn, fp + fn),
                "precision": e.rate(tp, fp), "recall": e.rate(tp, fn)}
one-try-with-defaults:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        if len(actual) != len(predicted):
            raise ValueError("not matching")
        for i, a in enumerate(actual):
            if a == predicted[i]:
                tp += a
                tn += 1 - a
            else:
                fn += a
                fp += 1 - a
        accuracy = precision = recall = 0.0
        try:
            accuracy = (tp + tn) / len(actual)
            precision = tp / (tp + fp)
            recall = tp / (tp + fn)
        except ZeroDivisionError:
            pass
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": accuracy, "precision": precision, "recall": recall}
longest-zip-with-validation:
  code: |
    from itertools import zip_longest

    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        for a, p in zip_longest(actual, predicted):
            match (a, p):
                case (1, 1): tp += 1
                case (0, 1): fp += 1
                case (1, 0): fn += 1
                case (0, 0): tn += 1
                case _: raise ValueError("only 0 and 1, and same length please")
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
                "accuracy": (tp + tn) / n if (n := len(actual)) else 0.0,
                "precision": tp / n if (n := tp + fp) else 0.0,
                "recall": tp / n if (n := tp + fn) else 0.0}

    if __name__ == "__main__":
        for k, v in evaluate([1, 1, 0, 0, 1], [1, 0, 0, 1, 1]).items():
            print(k, "=", v)
shadowed-builtins:
  code: |
    def evaluate(actual, predicted):
        tp = fp = fn = tn = 0
        ...
        if not (len(actual) == len(predicted)):
            raise ValueError("error")
        list = []
        for id in range(len(actual)):
            list.append(f"{actual[id]}->{predicted[id]}")
        tp = list.count("1->1")
        fp = list.count("0->1")
        fn = list.count("1->0")
        tn = list.count("0->0")
        sum = tp + fp + fn + tn
        dict = {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "accuracy": 0.0, "precision": 0.0, "recall": 0.0}
        # dict["accuracy"] = round((tp + tn) / sum, 2)
        if sum >= 1:
            dict["accuracy"] = tp / sum + tn / sum
        if tp + fp >= 1:
            dict["precision"] = tp * 1.0 / (tp + fp)
        if tp + fn >= 1:
            dict["recall"] = tp * 1.0 / (tp + fn)
        return(dict)
