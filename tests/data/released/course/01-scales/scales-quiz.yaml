title: Scales quiz
questions:
  absolute:
    ask: Which scale has no negative values?
    choices: {celsius: Celsius, kelvin: Kelvin}
    answer: kelvin
  tool:
    ask: What measures temperature?
    accept: [thermometer]
  warming:
    ask: Put these in order, from the coldest.
    order: {ice: Ice, water: Water, steam: Steam}
  varied:
    ask: What is <<n>> Celsius in whole kelvins?
    vary: |
      def values(rng):
          return {"n": rng.randint(1, 40)}
    number: n + 273
