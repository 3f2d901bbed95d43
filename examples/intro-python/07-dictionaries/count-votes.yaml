title: {en: Count the votes, zh: 统计票数}
prompt:
  en: |
    A class votes on where to go for a day out. Write `count_votes(votes)`, which takes a list of
    places and returns a dictionary with the number of votes for each.
  zh: 全班投票决定去哪里郊游。编写 `count_votes(votes)`：参数是由地点组成的列表，返回一个字典，记录每个地点得了几票。
hints:
  - en: Start with the empty dictionary `{}`. For each vote, store the count so far plus one.
    zh: 从空字典 `{}` 开始。每遇到一票，就把它目前的票数加一再存回去。
starter: |
  def count_votes(votes):
      ...
solution: |
  def count_votes(votes):
      counts = {}
      for place in votes:
          counts[place] = counts.get(place, 0) + 1
      return counts
examples:
  - call: count_votes(["zoo", "lake", "zoo"])
    returns: {"zoo": 2, "lake": 1}
hidden:
  - call: count_votes([])
    about: {en: nobody votes, zh: 没有人投票}
generate: |
  def case(rng):
      return f"count_votes({rng.choices(['zoo', 'lake', 'farm'], k=rng.randint(1, 6))})"
mistakes:
  always-one:
    replace: counts.get(place, 0) + 1
    with: "1"
    says:
      en: Every place ends with one vote. A further vote must add to the count that is there.
      zh: 每个地点都只有一票。再次得票时，要在原有的票数上加。
  first-vote-lost:
    replace: place, 0
    with: place, -1
    says:
      en: Every count is one too low. What is a place's count after its first vote?
      zh: 每个地点都少了一票。得到第一票之后，票数应该是多少？
