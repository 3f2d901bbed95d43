wrong:
  - code: |
      def tidy_playlist(songs):
          return list(set(songs))
    lines: [2]
    faults:
      - "mistaken approach: a set loses the order"
  - code: |
      def tidy_playlist(songs):
          new = []
          for s in songs:
              if songs.count(s) == 1:
                  new.append(s)
          return new
    lines: [4]
    faults:
      - "drops every copy of a repeated song"
  - code: |
      def tidy_playlist(songs):
          for song in songs:
              if songs.count(song) > 1:
                  songs.remove(song)
          return songs
    lines: [2, 4]
    faults:
      - "loops over the list that it shrinks"
      - "removes the first copy"
      - "changes the argument"
  - code: |
      def tidy_playlist(songs):
          result = []
          for i in range(len(songs)):
              if songs[i] not in songs[i+1:]:
                  result.append(songs[i])
          return result
    lines: [4]
    faults:
      - "keeps the last copy"
  - code: |
      def tidy_playlist(songs):
          playlist = []
          for x in songs:
              if x not in playlist:
                  playlist = playlist.append(x)
          return playlist
    lines: [5]
    faults:
      - "append returns None"
  - code: |
      def tidy_playlist(songs):
          out = [songs[0]]
          for i in range(1, len(songs)):
              if songs[i] != songs[i-1]:
                  out.append(songs[i])
          return out
    lines: [2, 4]
    faults:
      - "fails on an empty list"
      - "checks only the neighbour"
  - code: |
      def tidy_playlist(songs):
          seen = set()
          tidy = []
          for name in songs:
              seen.add(name)
              if name not in seen:
                  tidy.append(name)
          return tidy
    lines: [5]
    faults:
      - "marks the song as seen before the test"
  - code: |
      def tidy_playlist(songs):
          copy = songs
          copy.reverse()
          for s in songs[:]:
              while copy.count(s) > 1:
                  copy.remove(s)
          copy.reverse()
          return copy
    lines: [2]
    faults:
      - "not a copy"
  - code: |
      def tidy_playlist(songs):
          newList = []
          for song in songs:
              if song not in songs:
                  newList.append(song)
              return newList
    lines: [4, 6]
    faults:
      - "looks in the wrong list"
      - "returns inside the loop"
  - code: |
      def already_in(lst, item):
          for thing in lst:
              if thing == item:
                  return True
              else:
                  return False

      def tidy_playlist(songs):
          ans = []
          for s in songs:
              if not already_in(ans, s):
                  ans.append(s)
          return ans
    lines: [6]
    faults:
      - "gives up after the first item"
  - code: |
      def tidy_playlist(songs):
          lst = list(songs)
          for i in range(len(lst)):
              for j in range(i, len(lst)):
                  if lst[i] == lst[j]:
                      del lst[j]
          return lst
    lines: [3, 4]
    faults:
      - "the range does not shrink with the list"
      - "compares a song with itself"
  - code: |
      def tidy_playlist(songs):
          unique = []
          found = False
          for a in songs:
              for b in unique:
                  if a == b:
                      found = True
              if found == False:
                  unique.append(a)
          return unique

      tidy_playlist(["a", "b", "a"])
    lines: [3]
    faults:
      - "the flag is not reset for each song"
  - code: |
      def tidy_playlist(songs):
          i = 0
          res = []
          while i < len(songs) - 1:
              if songs[i] not in res:
                  res.append(songs[i])
                  i += 1
          return res
    lines: [4, 7]
    faults:
      - "misses the last song"
      - "the index does not move on a repeat"
  - code: |
      def tidy_playlist(songs):
          once = []
          for song in songs:
              if song not in once:
                  once += song
          print(once)
    lines: [5, 6]
    faults:
      - "adds the letters of the title"
      - "prints instead of returning"
  - code: |
      def tidy_playlist(songs):
          s = sorted(songs)
          r = []
          for i in range(len(s) - 1):
              if s[i] != s[i+1]:
                  r.append(s[i])
          return r
    lines: [2, 4]
    faults:
      - "mistaken approach: sorting loses the order"
      - "misses the last song"
  - code: |
      def tidy_playlist(songs):
          counts = {}
          for song in songs:
              if song in counts:
                  counts[song] += 1
              else:
                  counts[song] = 1
          return [s for s in songs if counts[s] > 0]
    lines: [8]
    faults:
      - "goes through the songs instead of the keys"
  - code: |
      def tidy_playlist(songs):
          keep = []
          repeats = []
          for track in songs:
              if track in keep:
                  repeats.append(track)
              else:
                  keep.append(track)
          for track in repeats:
              songs.remove(track)
          return songs
    lines: [10]
    faults:
      - "changes the argument"
      - "removes the first copy"
  - code: |
      def tidy_playlist(songs):
          if songs == []:
              return []
          if songs[0] in songs[1:]:
              return tidy_playlist(songs[1:])
          return songs[0] + tidy_playlist(songs[1:])
    lines: [4, 6]
    faults:
      - "keeps the last copy"
      - "adds a string to a list"
  - code: |
      def tidy_playlist(songs):
          final = []
          for i in range(len(songs)):
              if i not in final:
                  final.append(songs[i])
          return final
    lines: [4]
    faults:
      - "tests the index instead of the song"
  - code: |
      def tidy_playlist(songs):
          songs2 = []
          for s in songs:
              if s in songs2:
                  break
              else:
                  songs2.append(s)
          return songs
    lines: [5, 8]
    faults:
      - "a repeat ends the loop"
      - "returns the original list"
  - code: |
      def tidy_playlist(songs):
          new_songs = []
          for song in songs:
              for other in new_songs:
                  if song != other:
                      new_songs.append(song)
          return new_songs
    lines: [4, 5, 6]
    faults:
      - "mistaken approach: adds the song once for each different one"
  - code: |
      def tidy_playlist(songs):
          l = []
          while songs:
              first = songs.pop(0)
              if first not in l:
                  l.append(first)
          return l
    lines: [4]
    faults:
      - "empties the argument"
  - code: |
      def tidy_playlist(songs):
          cleaned = []
          return [s for s in songs if s not in cleaned]
    lines: [3]
    faults:
      - "nothing is ever added to cleaned"
  - code: |
      def tidy_playlist(songs):
          if len(songs) == 0:
              return "Empty playlist"
          mylist = []
          for song in songs:
              song = song.lower()
              if song not in mylist:
                  mylist.append(song)
          return mylist
    lines: [3, 6]
    faults:
      - "returns a message instead of a list"
      - "changes the titles' case"
  - code: |
      def tidy_playlist(songs):
          new = songs.copy()
          i = 0
          while i < len(new):
              if new[i] in new[:i]:
                  new.pop(i)
              i = i + 1
          return new
    lines: [7]
    faults:
      - "skips a song after each removal"
  - code: |
      def tidy_playlist(songs):
          for song in songs:
              output = []
              if song in output:
                  output.append(song)
          return output
    lines: [3, 4]
    faults:
      - "the result is reset on each pass"
      - "the test is reversed"
  - code: |
      def tidy_playlist(songs):
          # go through and take out the doubles
          doubles = 0
          for s in songs:
              if songs.count(s) > 1:
                  doubles += 1
          print(doubles)
          return songs[:len(songs) - doubles]
    lines: [8]
    faults:
      - "mistaken approach: cuts songs off the end"
  - code: |
      def tidy_playlist(songs):
          t = []
          for k in range(1, len(songs)):
              if songs.index(songs[k]) == k:
                  t.insert(0, songs[k])
          return t
    lines: [3, 5]
    faults:
      - "skips the first song"
      - "builds the list backwards"
  - code: |
      def tidy_playlist(songs):
          answer = []
          for song in songs:
              if song in answer:
                  answer.remove(song)
              answer.append(song)
          return answer
    lines: [5]
    faults:
      - "moves a repeat to the end"
  - code: |
      def tidy_playlist(songs):
          new_list = []
          for song in songs:
              new_list.append(song)
          #if song == song:
          #    remove
          return new_list
    lines: [4]
    faults:
      - "unfinished: only copies the list"
  - code: |
      def tidy_playlist(songs):
          seen = {}
          order = []
          for title in songs:
              if title not in seen:
                  seen.add(title)
              order.append(title)
          return order
    lines: [2, 7]
    faults:
      - "braces make a dictionary"
      - "adds repeats too"
  - code: |
      def tidy_playlist(playlist):
          tidy = []
          for song in songs:
              if tidy.count(song) <= 1:
                  tidy.append(song)
          return tidy
    lines: [3, 4]
    faults:
      - "the parameter has another name"
      - "allows two copies"
right:
  - |
    def tidy_playlist(songs):
        a = songs[::-1]
        for s in songs:
            while a.count(s) > 1:
                a.remove(s)
        return a[::-1]
  - |
    def tidy_playlist(songs):
        new = []
        for i in range(len(songs)):
            flag = 0
            for j in range(0, i):
                if songs[i] == songs[j]:
                    flag = 1
            if flag == 0:
                new.append(songs[i])
            else:
                print("repeat", songs[i])
        return new
  - |
    def tidy_playlist(songs):
        d = {}
        for s in songs:
            d[s] = "yes"
        l = []
        for k in d.keys():
            l += [k]
        return l
    print(tidy_playlist(["a", "a"]))
  - |
    def tidy_playlist(songs):
        if songs == []:
            return []
        else:
            x = list(set(songs))
            x.sort(key=songs.index)
            return x
