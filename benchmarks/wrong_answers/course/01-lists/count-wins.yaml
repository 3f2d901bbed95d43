title: Counting wins
prompt: |
  A hockey match is a tuple `(home, away, home_goals, away_goals)`. Write
  `count_wins(matches, team)`, which returns how many matches the team won, at home or away. A draw
  is not a win.
solution: |
  def count_wins(matches, team):
      wins = 0
      for home, away, home_goals, away_goals in matches:
          if home == team and home_goals > away_goals:
              wins += 1
          elif away == team and away_goals > home_goals:
              wins += 1
      return wins
examples:
  - call: count_wins([("Owls", "Bears", 3, 1), ("Foxes", "Owls", 0, 2), ("Owls", "Foxes", 1, 4)], "Owls")
    returns: 2
  - call: count_wins([("Owls", "Bears", 3, 1)], "Bears")
hidden:
  - call: count_wins([("Owls", "Bears", 2, 2), ("Bears", "Owls", 0, 0)], "Owls")
    about: matches are drawn
  - call: count_wins([], "Owls")
    about: no match has been played
generate: |
  def case(rng):
      teams = ["Owls", "Bears", "Foxes"]
      matches = [
          (*rng.sample(teams, 2), rng.randint(0, 4), rng.randint(0, 4))
          for _ in range(rng.randint(1, 7))
      ]
      return f"count_wins({matches}, {rng.choice(teams)!r})"
