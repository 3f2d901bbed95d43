"""A lab in three parts over two lessons, whose first part has a set-up and a data file."""

from support.courses import write

CLEAN = """\
title: Clean the readings
prompt: Write `clean(xs)`, which drops each reading that equals `MISSING`.
setup: |
  MISSING = int(open("missing.txt").read())
starter: |
  def clean(xs):
      ...
solution: |
  def clean(xs):
      kept_by_author = [x for x in xs if x != MISSING]
      return kept_by_author
examples: ["clean([1, -99, 3])"]
hidden: ["clean([])"]
"""
MEAN = """\
title: The mean
prompt: Write `mean(xs)`, the mean of the clean readings.
uses: clean
solution: |
  def mean(xs):
      authors_readings = clean(xs)
      return sum(authors_readings) / len(authors_readings)
examples: ["mean([1, -99, 3])"]
hidden: ["mean([4, 6, 11])"]
withheld: ["mean([-99, 7])"]
partial: true
points: 3
mistakes:
  unclean: {replace: clean(xs), with: xs, says: Clean the readings first.}
"""
WARMER = """\
title: Warmer days
prompt: Write `warmer(xs)`, the readings above their mean.
uses: [mean]
forbid: [sum]
setup: WEEK = [3, -99, 9, 6]
solution: |
  def warmer(xs):
      return [x for x in xs if x > mean(xs)]
examples: [warmer(WEEK)]
hidden: ["warmer([1, 2, 4])", "mean(WEEK)"]
"""
FILES = {
    "course.yaml": "id: test\ntitle: Test\nsolutions: never\n",
    "01-one/lesson.md": "# One\n",
    "01-one/missing.txt": "-99\n",
    "01-one/clean.yaml": CLEAN,
    "02-two/lesson.md": """
        # Two

        [The mean](mean.yaml)

        ```python run uses=mean
        print(mean([2, -99, 4]))
        ```

        ```python run continue
        print(clean([-99, 5]))
        ```
        """,
    "02-two/mean.yaml": MEAN,
    "02-two/warmer.yaml": WARMER,
}

RIGHT_CLEAN = "def clean(xs):\n    return [x for x in xs if x != MISSING]\n"
KEEPS_ALL = "def clean(xs):\n    return xs\n"
RIGHT_MEAN = "def mean(xs):\n    return sum(clean(xs)) / len(clean(xs))\n"
RIGHT_WARMER = "def warmer(xs):\n    return [x for x in xs if x > mean(xs)]\n"
UNTIDY_CLEAN = f"""\
print("loading")
{RIGHT_CLEAN}
WEEK = [0]
len = 3
print(clean([int(input("A reading: "))]))
if __name__ == "__main__":
    while True:
        pass
"""


def lab_course(folder, **changed):
    """Each keyword gives another text for the exercise with that id."""
    texts = {name: changed.get(name[7:].removesuffix(".yaml"), it) for name, it in FILES.items()}
    return write(folder, texts)
