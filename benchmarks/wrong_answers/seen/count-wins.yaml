wrong:
  - code: |
      def count_wins(matches, team):
          count = 0
          for m in matches:
              if m[0] == team and m[2] > m[3]:
                  count = count + 1
          return count
    lines: [4]
    faults:
      - "away wins are not counted"
  - code: |
      def count_wins(matches, team):
          wins = 0
          for game in matches:
              if game[2] > game[3]:
                  winner = game[0]
              else:
                  winner = game[1]
              if winner == team:
                  wins += 1
          return wins
    lines: [6]
    faults:
      - "a draw goes to the away team"
  - code: |
      def count_wins(matches, team):
          total = 0
          for i in range(len(matches)):
              if matches[i][0] == team:
                  if matches[i][2] >= matches[i][3]:
                      total += 1
              if matches[i][1] == team:
                  if matches[i][3] >= matches[i][2]:
                      total += 1
          return total
    lines: [5, 8]
    faults:
      - "a home draw counts"
      - "an away draw counts"
  - code: |
      def count_wins(matches, team):
          for home, away, hg, ag in matches:
              w = 0
              if team == home and hg > ag:
                  w += 1
              if team == away and ag > hg:
                  w += 1
          return w
    lines: [3]
    faults:
      - "the count is reset on each pass"
  - code: |
      def winner(match):
          if match[2] > match[3]:
              print(match[0])
          elif match[2] < match[3]:
              print(match[1])

      def count_wins(matches, team):
          n = 0
          for match in matches:
              if winner(match) == team:
                  n += 1
          return n
    lines: [3, 5]
    faults:
      - "the helper prints the home winner"
      - "the helper prints the away winner"
  - code: |
      def count_wins(matches, team):
          num = 0
          for x in matches:
              if team in x:
                  num += 1
          return num
    lines: [4]
    faults:
      - "mistaken approach: counts the matches played"
  - code: |
      def count_wins(matches, team):
          homeWins = 0
          awayWins = 0
          for match in matches:
              if match[0] == team and match[2] > match[3]:
                  homeWins += 1
          for match in matches:
              if match[1] == team and match[2] > match[3]:
                  awayWins += 1
          return homeWins + awayWins
    lines: [8]
    faults:
      - "the away test is copied from the home test"
  - code: |
      def count_wins(matches, team):
          wins = 0
          for (h, a, x, y) in matches:
              if h or a == team:
                  if x > y:
                      wins += 1
          return wins
    lines: [4, 5]
    faults:
      - "h alone is always true"
      - "does not ask which side the team was on"
  - code: |
      def count_wins(matches, team):
          winners = []
          for m in matches:
              if m[2] > m[3]:
                  winners.append(m[0])
              elif m[3] > m[2]:
                  winners.append(m[1])
              return winners.count(team)
    lines: [8]
    faults:
      - "returns inside the loop"
  - code: |
      def count_wins(matches, team):
          i = 0
          won = 0
          while i < len(matches):
              home, away, g1, g2 = matches[i]
              if g1 == g2:
                  continue
              if g1 > g2 and home == team:
                  won += 1
              elif g2 > g1 and away == team:
                  won += 1
              i += 1
          return won
    lines: [7]
    faults:
      - "skips the step of the index"
  - code: |
      def count_wins(matches, team):
          table = {}
          for m in matches:
              if m[2] > m[3]:
                  table[m[0]] = table.get(m[0], 0) + 1
              elif m[2] < m[3]:
                  table[m[1]] = table.get(m[0], 0) + 1
          return table[team]
    lines: [7, 8]
    faults:
      - "adds to the home team's count"
      - "a team without wins has no key"
  - code: |
      def count_wins(matches, team):
          c = 0
          for match in matches:
              if match[0] == team and match[2] > match[3]:
                  c =+ 1
              elif match[1] == team and match[3] > match[2]:
                  c =+ 1
          return c
    lines: [5, 7]
    faults:
      - "=+ sets the home count to 1"
      - "=+ sets the away count to 1"
  - code: |
      def count_wins(matches, team):
          scored = 0
          conceded = 0
          for m in matches:
              if m[0] == team:
                  scored += m[2]
                  conceded += m[3]
          if scored > conceded:
              return scored - conceded
          return 0
    lines: [6, 7, 8, 9]
    faults:
      - "mistaken approach: adds goals over the season"
  - code: |
      def count_wins(matches, team):
          wins = 0
          for match in matches:
              home = match[1]
              away = match[2]
              home_goals = match[3]
              away_goals = match[4]
              if home == team and home_goals > away_goals:
                  wins += 1
              if away == team and home_goals < away_goals:
                  wins += 1
          print(wins)
    lines: [4, 5, 6, 7, 12]
    faults:
      - "the fields are counted from 1"
      - "prints instead of returning"
  - code: |
      def count_wins(matches, team):
          result = 0
          for m in matches:
              diff = m[2] - m[3]
              if m[0] == team:
                  if diff > 0:
                      result += 1
              else:
                  if diff < 0:
                      result += 1
          return result

      games = [("Owls", "Bears", 3, 1), ("Foxes", "Owls", 0, 2)]
      print(count_wins(games, "Owls"))
    lines: [8]
    faults:
      - "counts matches in which the team did not play"
  - code: |
      def count_wins(matches, team):
          home = [m for m in matches if m[0] == team and m[2] > m[3]]
          away = [m for m in matches if m[1] == team and m[3] > m[2]]
          return len(home and away)
    lines: [4]
    faults:
      - "and does not join lists"
  - code: |
      wins = 0

      def count_wins(matches, team):
          for t in matches:
              if t[0] == team and t[2] > t[3]:
                  wins += 1
              elif t[1] == team and t[2] <= t[3]:
                  wins += 1
          return wins
    lines: [1, 7]
    faults:
      - "the counter is outside the function"
      - "an away draw counts"
  - code: |
      def count_wins(matches, team):
          count = 0
          for k in range(0, len(matches) - 1):
              game = matches[k]
              if game[0] == team and game[2] > game[3]:
                  count = count + 1
              elif game[1] == team and game[3] > game[2]:
                  count = count + 1
              else:
                  count = count
          return count
    lines: [3]
    faults:
      - "misses the last match"
  - code: |
      def count_wins(matches, team):
          if len(matches) == 0:
              return 0
          h, a, hg, ag = matches[0]
          if (h == team and hg > ag) or (a == team and ag > hg):
              return 1 + count_wins(matches[1:], team)
          else:
              count_wins(matches[1:], team)
    lines: [8]
    faults:
      - "the recursive result is not returned"
  - code: |
      def count_wins(matches, team):
          wins = 0
          draws = 0
          for home, away, home_goals, away_goals in matches:
              if home == "team":
                  if home_goals > away_goals:
                      wins += 1
                  elif home_goals == away_goals:
                      draws += 1
              elif away == "team":
                  if away_goals > home_goals:
                      wins += 1
          return wins - draws
    lines: [5, 10, 13]
    faults:
      - "the parameter is in quotes"
      - "takes the draws off"
  - code: |
      def count_wins(matches, team):
          wins = 0
          for match in matches:
              if match[0] == team:
                  pass
              # TODO away games
          return wins
    lines: [5]
    faults:
      - "unfinished: never compares the goals"
  - code: |
      def count_wins(matches, team):
          played = 0
          lost = 0
          for g in matches:
              if g[0] == team or g[1] == team:
                  played += 1
              if g[0] == team and g[2] < g[3]:
                  lost += 1
              if g[1] == team and g[3] < g[2]:
                  lost += 1
          return played - lost
    lines: [11]
    faults:
      - "draws are left among the wins"
  - code: |
      def count_wins(matches, team):
          ans = 0
          for m in matches:
              if team in m:
                  pos = m.index(team)
                  mine = m[pos + 1]
                  best = max(m[2], m[3])
                  if mine == best:
                      ans += 1
          return ans
    lines: [6, 8]
    faults:
      - "the goals are two places on"
      - "a draw counts"
  - code: |
      def count_wins(matches, team):
          counter = 1
          for match in matches:
              if match[0] == team:
                  if match[2] > match[3]:
                      counter += 1
                  elif match[1] == team:
                      if match[3] > match[2]:
                          counter += 1
          return counter
    lines: [2, 7]
    faults:
      - "the count starts at 1"
      - "the away test is inside the home test"
  - code: |
      def did_win(m, team):
          if m[0] == team:
              return m[2] > m[3]
          if m[1] == team:
              return m[3] > m[2]
          return False

      def count_wins(matches, team):
          s = 0
          for m in matches:
              if did_win(m):
                  s += 1
          return s
    lines: [11]
    faults:
      - "the team is not passed on"
  - code: |
      def count_wins(matches, team):
          return matches.count(team)
    lines: [2]
    faults:
      - "mistaken approach: counts the name among the tuples"
  - code: |
      def count_wins(matches, team):
          if matches == []:
              return None
          w = []
          for i in matches:
              if i[0] == team and i[2] > i[3]:
                  w.append(i)
              if i[1] == team and i[3] > i[2]:
                  w.append(i)
          return w
    lines: [3, 10]
    faults:
      - "None instead of 0"
      - "returns the matches instead of their number"
  - code: |
      def count_wins(matches, team):
          wins = 0
          for home, away, hs, aws in matches:
              if hs == aws:
                  break
              if hs > aws and home == team:
                  wins + 1
              if hs < aws and away == team:
                  wins + 1
          return wins
    lines: [5, 7, 9]
    faults:
      - "a draw ends the loop"
      - "the sum is not stored"
  - code: |
      def count_wins(matches, team):
          n = 0
          for match in matches:
              if match[2] > match[3]:
                  victor = match[0]
              if match[3] > match[2]:
                  victor = match[1]
              if victor == team:
                  n += 1
          print("wins:", n)
          return n
    lines: [8]
    faults:
      - "a draw keeps the previous winner"
  - code: |
      def count_wins(matches, team):
          home, away, home_goals, away_goals = matches
          if home_goals > away_goals:
              return home
          elif away_goals > home_goals:
              return away
          return 0
    lines: [2, 4, 6]
    faults:
      - "mistaken approach: treats the list as one match"
      - "returns a name instead of a count"
  - code: |
      def count_wins(matches, team):
          points = 0
          for r in matches:
              if r[0] == team and r[2] > r[3]:
                  points += r[2]
              elif r[1] == team or r[3] > r[2]:
                  points += 1
          return str(points)
    lines: [5, 6, 8]
    faults:
      - "adds the goals"
      - "or instead of and"
      - "returns text"
  - code: |
      def count_wins(matches, team):
          idx = 0
          total = 0
          while idx < len(matches):
              idx += 1
              m = matches[idx]
              if m[0] == team and m[2] > m[3]:
                  total += 1
              elif m[1] == team and m[3] < m[2]:
                  total += 1
          return total
    lines: [5, 9]
    faults:
      - "steps before reading the match"
      - "counts away defeats"
right:
  - |
    def count_wins(matches, team):
        l = []
        for m in matches:
            if m[2] > m[3]: l.append(m[0])
            elif m[2] == m[3]: l.append("draw")
            else: l.append(m[1])
        print(l)
        return l.count(team)
  - |
    def count_wins(matches, team):
        w = 0
        losses = 0
        for i in range(len(matches)):
            if matches[i][0] == team:
                if matches[i][2] > matches[i][3]:
                    w = w + 1
                else:
                    losses = losses + 1
        for i in range(len(matches)):
            if matches[i][1] == team:
                if matches[i][2] < matches[i][3]:
                    w = w + 1
        return w
  - |
    def count_wins(matches, team):
        if len(matches) == 0:
            return 0
        h, a, x, y = matches[0]
        return int(h == team and x > y or a == team and y > x) + count_wins(matches[1:], team)
    count_wins([], "a")
  - |
    def count_wins(matches, team):
        d = {team: 0}
        for m in matches:
            if m[2] != m[3]:
                who = m[0] if m[2] > m[3] else m[1]
                if who not in d.keys():
                    d[who] = 0
                d[who] += 1
        return d[team]
