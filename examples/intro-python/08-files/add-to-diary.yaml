kind: puzzle
title: {en: Add to the diary, zh: 续写日记}
prompt:
  en: Arrange a program that asks for an entry, and adds it as a new line at the end of `diary.txt`.
  zh: 拼出一个程序：询问一条日记，把它作为新的一行添加到 `diary.txt` 的末尾。
solution: |
  entry = input("Entry? ")
  with open("diary.txt", "a") as file:
      file.write(entry + "\n")
distractors:
  - 'with open("diary.txt", "w") as file:'
  - print(entry)
examples:
  - input: "Wednesday: wrote to a file"
    files: [diary.txt]
