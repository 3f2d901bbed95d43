id: weather
title: {en: Reading the weather, zh: 读懂天气}
languages: [en, zh]
solutions: after-solving
