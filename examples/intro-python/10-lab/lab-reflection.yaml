title: {en: Look back, zh: 回顾}
questions:
  a-bad-line:
    ask:
      en: |
        Somebody adds the line `food,twelve` to the file. What does your program do? Which of the
        three functions would you change, and how? Answer in two or three sentences.
      zh: 有人在文件里加了一行 `food,twelve`，你的程序会怎样？你会修改三个函数中的哪一个，怎么改？请用两三句话回答。
    why:
      en: |
        `int` cannot read the word, so the program stops with a `ValueError`. Only `read_spending`
        deals with the file's text, so only it must change. It could say which line is wrong.
      zh: "`int` 无法转换这个单词，程序会因 `ValueError` 而停止。只有 `read_spending` 直接处理文件里的文本，所以改它就够了，比如让它指出是哪一行有问题。"
    rubric:
      error:
        text: {en: Says that `int` stops the program with an error, zh: 指出 `int` 会报错并使程序停止}
      change:
        text: {en: Proposes a sensible change to `read_spending`, zh: 对 `read_spending` 提出了合理的修改}
