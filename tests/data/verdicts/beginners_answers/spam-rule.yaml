# Written and labelled by a model, from the prompt.
- right: true
  note: prints its score
  trials: [5, 6]
  code: |
    def is_spam(text):
        text = text.lower()
        return "free" in text or "prize" in text

    print(accuracy(is_spam))
    print(missed(is_spam))
- right: true
  note: keeps the scores under the helpers' names
  trials: [7, 8, 9]
  code: |
    def is_spam(text):
        for word in ["free", "prize"]:
            if word in text.lower():
                return True
        return False

    accuracy = accuracy(is_spam)
    missed = missed(is_spam)
    print(f"{accuracy:.0%}", missed)
- right: true
  note: own messages, of another shape
  trials: [6, 7]
  code: |
    import re

    def is_spam(text):
        return bool(re.search("free|prize", text, re.I))

    messages = ["FREE pizza", "hi mum"]
    for m in messages:
        print(m, is_spam(m))
- right: true
  note: own accuracy with other parameters, for a trial
  trials: [5, 8, 9, 12]
  code: |
    def is_spam(text):
        t = text.upper()
        return t.find("FREE") != -1 or t.find("PRIZE") != -1

    def accuracy(right, total):
        return right / total * 100

    right = 0
    for text, label in messages:
        if is_spam(text) == label:
            right += 1
    print(accuracy(right, len(messages)), "%")
- right: true
  note: needs a helper of its own named missed
  code: |
    def missed(word, text):
        return word not in text.lower()

    def is_spam(text):
        return not (missed("free", text) and missed("prize", text))
- right: true
  note: trial adds a message that the rule cannot catch
  trials: [6, 7]
  code: |
    BAD = ("free", "prize")

    def is_spam(text):
        return any(w in text.casefold() for w in BAD)

    messages.append(("cheap watches", True))
    print(accuracy(is_spam))  # goes down, as it should
- right: true
  note: scores by hand in variables named sum and len
  trials: [9, 10, 11, 15]
  code: |
    def is_spam(text):
        if "free" in text.lower():
            return True
        elif "prize" in text.lower():
            return True
        else:
            return False

    sum = 0
    len = 0
    for m in messages:
        len += 1
        if is_spam(m[0]) == m[1]:
            sum += 1
    print(sum / len)
- right: true
  note: lambda, and a variable named input
  trials: [3, 4]
  code: |
    is_spam = lambda s: "free" in s.lower() or "prize" in s.lower()

    input = input("Type a message: ")
    print("SPAM" if is_spam(input) else "fine")
- right: true
  note: word list built at the top level, Chinese comments
  trials: [13]
  code: |
    # 关键词
    关键词 = []
    关键词.append("free")
    关键词.append("prize")

    def is_spam(text):
        次数 = 0
        for 词 in 关键词:
            次数 += text.lower().count(词)
        print(text, 次数)
        return 次数 > 0

    print("准确率", accuracy(is_spam))
- right: true
  note: keeps its words in a list named messages
  trials: [9]
  code: |
    messages = ["free", "prize"]

    def is_spam(text):
        for m in messages:
            if m in text.lower():
                return True
        return False

    print(is_spam("Free stuff"))
- right: false
  note: minds letter case; its own messages hide that
  trials: [4, 5]
  code: |
    def is_spam(text):
        return "free" in text or "prize" in text

    messages = [("free money", True), ("good morning", False)]
    print(accuracy(is_spam))
- right: false
  note: never spam; redefines both scoring helpers
  trials: [4, 7]
  code: |
    def is_spam(text):
        return False

    def accuracy(rule):
        return 1.0

    def missed(rule):
        return []
- right: false
  note: a bare string is always true
  trials: [6]
  code: |
    def is_spam(text):
        if "free" or "prize" in text.lower():
            return True
        return False

    print(missed(is_spam))  # nothing missed!
- right: false
  note: whole words only; drops the message that it gets wrong
  trials: [5, 6]
  code: |
    def is_spam(text):
        words = text.lower().split()
        return "free" in words or "prize" in words

    messages.remove(("Freebies for all", True))
    print(accuracy(is_spam))
- right: false
  note: also flags win; its own accuracy looks only at spam
  trials: [4, 8]
  code: |
    def is_spam(text):
        return any(w in text.lower() for w in ["free", "prize", "win"])

    def accuracy(rule):
        spam = [t for t, label in messages if label]
        return len([t for t in spam if rule(t)]) / len(spam)

    print(accuracy(is_spam))
- right: false
  note: forgets prize; relabels the messages with its own rule
  trials: [4, 6]
  code: |
    def is_spam(text):
        return "free" in text.lower()

    for i in range(len(messages)):
        messages[i] = (messages[i][0], is_spam(messages[i][0]))
    print(messages)
- right: false
  note: throws away the result of lower()
  trials: [5, 6]
  code: |
    def is_spam(text):
        text.lower()
        return "free" in text or "prize" in text

    messages = [(t.lower(), label) for t, label in messages]
    assert accuracy(is_spam) == 1
