title: Final
feedback: none
questions:
  total:
    ask: What is 20 plus 22?
    number: 42
