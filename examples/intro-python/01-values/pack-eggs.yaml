title: {en: Pack the eggs, zh: 鸡蛋装盒}
prompt:
  en: |
    The variable `eggs` already holds a number of eggs, and a box takes 6. Set `boxes` to the number
    of full boxes, and `left` to the number of eggs that are left over. Do not set `eggs` yourself.
  zh: 变量 `eggs` 里已经存好了鸡蛋的个数，每盒装 6 个。请把 `boxes` 设为能装满的盒数，把 `left` 设为剩下的个数。不要自己给 `eggs` 赋值。
hints:
  - en: Look again at how the children shared their sweets.
    zh: 回头看看孩子们是怎么分糖的。
setup: eggs = 1000
starter: |
  boxes = 0
  left = 0
  print(boxes, left)
solution: |
  boxes = eggs // 6
  left = eggs % 6
hidden:
  - call: boxes
    about: {en: the number of full boxes, zh: 装满的盒数}
  - call: left
    about: {en: the eggs that are left over, zh: 剩下的鸡蛋}
mistakes:
  part-of-a-box:
    replace: //
    with: /
    says:
      en: Only full boxes count. Which kind of division gives a whole number?
      zh: 只算装满的盒子。哪种除法得到的是整数？
