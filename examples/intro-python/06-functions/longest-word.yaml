kind: puzzle
title: {en: The longest word, zh: 最长的单词}
prompt:
  en: |
    Arrange `longest(words)`, which returns the longest string in a list. If several are equally
    long, it returns the first of them.
  zh: 拼出函数 `longest(words)`，返回列表中最长的字符串。如果有几个一样长，返回最前面的那个。
solution: |
  def longest(words):
      best = ""
      for word in words:
          if len(word) > len(best):
              best = word
      return best
distractors:
  - "if len(word) >= len(best):"
  - print(best)
examples:
  - call: longest(["a", "tall", "oak"])
    returns: "tall"
hidden:
  - call: longest(["red", "sky"])
    about: {en: two words are equally long, zh: 两个单词一样长}
  - longest(["in", "the", "garden"])
mistakes:
  last-of-equals:
    replace: " > "
    with: " >= "
    says:
      en: Should a word that is only as long as the best one take its place?
      zh: 和当前最长的单词一样长的词，应该取代它吗？
  returns-too-soon:
    replace: "    return best"
    with: "        return best"
    says:
      en: Only the first word is looked at. Is `return` inside the loop?
      zh: 只看了第一个单词。`return` 是不是放在循环里面了？
