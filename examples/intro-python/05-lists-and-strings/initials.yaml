title: {en: Initials, zh: 姓名首字母}
prompt:
  en: Ask for a name of one or more words. Print the first letter of each word, as capitals, on one line.
  zh: 询问一个由一个或多个单词组成的名字（英文或拼音），在同一行输出每个单词的首字母，全部大写。
hints:
  - en: Start with the empty string `""`, and add to it with `+=`, as you would to a total.
    zh: 从空字符串 `""` 开始，像累加那样用 `+=` 往后接。
starter: |
  name = input("Name? ")
solution: |
  letters = ""
  for word in input("Name? ").split():
      letters += word[0]
  print(letters.upper())
examples:
  - {input: Mary Ann Lee, prints: MAL}
  - input: wang fang
hidden:
  - input: Sam
    about: {en: the name is one word, zh: 名字只有一个单词}
  - input: "Li   Ming"
    about: {en: several spaces stand in a row, zh: 连续出现多个空格}
mistakes:
  counts-from-one:
    replace: word[0]
    with: word[1]
    says:
      en: These are the second letters. At which number do indexes start?
      zh: 取到的是第二个字母。索引是从几开始的？
  no-capitals:
    replace: letters.upper()
    with: letters
    says:
      en: Small letters stay small. `upper()` makes a new string, so you must use what it gives.
      zh: 小写字母没有变成大写。`upper()` 生成的是新字符串，要用它返回的结果才行。
