title: Scales exam
feedback: none
questions:
  boils:
    ask: At how many degrees Celsius does water boil?
    number: 100
  cold:
    ask: Which is colder?
    choices: {frost: Frost, dew: Dew}
    answer: frost
