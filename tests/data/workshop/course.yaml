id: workshop
title: {en: Python for shopping, zh: 购物中的 Python}
languages: [en, zh]
solutions: after-solving
