« hint("quiz") »
« text("title", "Check yourself", "自测") »
questions:
  larger-step:
    « text("ask", "Which is the larger change in temperature?", "哪个温度变化更大？", 4) »
    choices:
      « text("celsius", "One degree Celsius", "1 摄氏度", 6) »
      « text("fahrenheit", "One degree Fahrenheit", "1 华氏度", 6) »
    answer: celsius
    « text("why", "One degree Celsius is 1.8 degrees Fahrenheit.", "1 摄氏度的变化相当于 1.8 华氏度。", 4) »
  warm-day:
    « text("ask", "What is 25 °C in Fahrenheit?", "25 °C 是多少华氏度？", 4) »
    number: 77
    unit: °F
    why: $25 \times 9/5 + 32 = 77$
