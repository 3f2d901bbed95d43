title: A spam filter
prompt: |
  Write `is_spam(text)`. It returns `True` if the text contains `free` or `prize`, in any letter case
  and even within a longer word, and `False` otherwise. Your rule is scored by `accuracy(is_spam)`,
  which tries it on `messages`, and by `missed(is_spam)`, which lists the spam that it lets through.
  `accuracy`, `missed` and `messages` are already there.
setup: |
  messages = [
      ("free tickets inside", True),
      ("Claim your PRIZE", True),
      ("Freebies for all", True),
      ("a prize for you", True),
      ("See you at six", False),
      ("Lunch tomorrow?", False),
      ("The price went up", False),
      ("Did we win?", False),
  ]

  def accuracy(rule):
      return sum(rule(text) == label for text, label in messages) / len(messages)

  def missed(rule):
      return [text for text, label in messages if label and not rule(text)]
solution: |
  def is_spam(text):
      return "free" in text.lower() or "prize" in text.lower()
examples:
  - call: accuracy(is_spam)
    returns: 1.0
hidden:
  - missed(is_spam)
  - is_spam("hello")
