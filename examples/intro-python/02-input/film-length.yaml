title: {en: How long is the film?, zh: 电影有多长}
prompt:
  en: Ask for a film's length in whole minutes. Print it in hours and minutes, as in `2 h 15 min`.
  zh: 询问一部电影的时长（整数分钟），再按 `2 h 15 min` 的格式输出几小时几分钟。
hints:
  - en: Turn the input into a number first. Then it is like packing eggs, with 60 to a box.
    zh: 先把输入转成数字。接下来就像给鸡蛋装盒，只不过每盒装 60 个。
starter: |
  text = input("Minutes? ")
solution: |
  minutes = int(input("Minutes? "))
  print(f"{minutes // 60} h {minutes % 60} min")
examples:
  - input: "135"
    prints: 2 h 15 min
  - input: "59"
hidden:
  - input: "120"
    about: {en: the film lasts a whole number of hours, zh: 时长正好是整数个小时}
withheld:
  - input: "201"
mistakes:
  all-the-minutes:
    replace: minutes % 60
    with: minutes
    says:
      en: The full hours are counted twice. Print only the minutes that are left over.
      zh: 整小时的部分被算了两遍。分钟数只应是剩下的那部分。
  read-as-float:
    replace: int(input
    with: float(input
    says:
      en: Your numbers have a decimal point. Which type is for whole numbers?
      zh: 输出的数字带了小数点。整数应该用哪种类型？
