title: A playlist
prompt: |
  Write a class `Playlist`. `Playlist()` starts empty. `add(title, seconds)` adds a song, even if it is
  there already. `titles()` returns a list of the titles in the order that they were added, and
  `length()` returns the total number of seconds. Each playlist has its own songs.
solution: |
  class Playlist:
      def __init__(self):
          self._songs = []

      def add(self, title, seconds):
          self._songs.append((title, seconds))

      def titles(self):
          return [title for title, _ in self._songs]

      def length(self):
          return sum(seconds for _, seconds in self._songs)
examples:
  - call: Playlist().length()
    returns: 0
  - |
    p = Playlist()
    p.add("Rain", 200)
    p.add("Dawn", 95)
    p.titles(), p.length()
hidden:
  - |
    a = Playlist()
    b = Playlist()
    a.add("Rain", 200)
    b.titles()
  - |
    p = Playlist()
    p.add("Rain", 200)
    p.add("Rain", 200)
    len(p.titles()), p.length()
