# Written and labelled by a model, from the prompt.
- right: true
  note: trial uses the cases' variable
  trials: [14, 15, 16]
  code: |
    class Playlist:
        def __init__(self):
            self.songs = []

        def add(self, title, seconds):
            self.songs.append([title, seconds])

        def titles(self):
            return [s[0] for s in self.songs]

        def length(self):
            return sum(s[1] for s in self.songs)

    p = Playlist()
    p.add("Hello", 120)
    print(p.titles(), p.length())
- right: true
  note: dataclass, and a trial variable named len
  trials: [18, 19, 20, 21]
  code: |
    from dataclasses import dataclass, field

    @dataclass
    class Playlist:
        names: list = field(default_factory=list)
        total: int = 0

        def add(self, title, seconds):
            self.names.append(title)
            self.total += seconds

        def titles(self):
            return self.names

        def length(self):
            return self.total

    mine = Playlist()
    mine.add("x", 5)
    len = mine.length()
    print(len)
- right: true
  note: namedtuple for songs
  trials: [3]
  code: |
    from collections import namedtuple
    Song = namedtuple("Song", "title seconds")
    print(Song("a", 1))

    class Playlist(object):
        def __init__(self):
            self.__songs = []
        def add(self, title, seconds):
            self.__songs += [Song(title, seconds)]
            print("added", title)
        def titles(self):
            return [song.title for song in self.__songs]
        def length(self):
            return sum(song.seconds for song in self.__songs)
- right: true
  note: class-level counter that the trials raise
  trials: [20, 21, 22]
  code: |
    class Playlist:
        made = 0

        def __init__(self):
            Playlist.made += 1
            self.number = Playlist.made
            self.t = []
            self.s = []

        def add(self, title, seconds):
            self.t.append(title)
            self.s.append(seconds)

        def titles(self):
            return list(self.t)

        def length(self):
            return sum(self.s)

    a = Playlist()
    b = Playlist()
    print(Playlist.made)
- right: true
  note: trial variable named list, which a method calls
  trials: [18, 19, 20]
  code: |
    class Playlist:
        __slots__ = ("_names", "_time")

        def __init__(self):
            self._names = ()
            self._time = 0

        def add(self, title, seconds):
            self._names += (title,)
            self._time += seconds

        def titles(self):
            return list(self._names)

        def length(self):
            return self._time

    list = Playlist()
    list.add("Blue", 180)
    print(list.length())
- right: true
  note: subclass of list
  trials: [11]
  code: |
    class Playlist(list):
        def add(self, title, seconds):
            self.append({"title": title, "seconds": seconds})

        def titles(self):
            return [song["title"] for song in self]

        def length(self):
            return sum(song["seconds"] for song in self)

    assert Playlist().titles() == []
- right: true
  note: unguarded main with a menu, Chinese text
  trials: [1, 14, 25]
  code: |
    import sys

    class Playlist:
        """歌单"""
        def __init__(self):
            self.歌曲 = []
        def add(self, title, seconds):
            self.歌曲.append((title, seconds))
        def titles(self):
            return [t for t, s in self.歌曲]
        def length(self):
            return sum([s for t, s in self.歌曲])

    def main():
        p = Playlist()
        while True:
            c = input("1 添加  2 查看  0 退出：")
            if c == "1":
                p.add(input("歌名："), int(input("秒数：")))
            elif c == "2":
                print(p.titles())
            else:
                sys.exit()

    main()
- right: true
  note: class-level defaults that it never mutates
  trials: [15]
  code: |
    class Playlist:
        names = []
        seconds = 0

        def add(self, title, seconds):
            self.names = self.names + [title]
            self.seconds = self.seconds + seconds

        def titles(self):
            return self.names

        def length(self):
            return self.seconds

    for i in range(3):
        p = Playlist()
        p.add("song" + str(i), i)
        print(p.titles())
- right: true
  note: two classes with a trial between them
  trials: [6, 7, 23]
  code: |
    class Song:
        def __init__(self, title, seconds):
            self.title = title
            self.seconds = seconds

    s = Song("Test", 10)
    print(s.title)

    class Playlist:
        def __init__(self, songs=None):
            self.songs = songs or []
        def add(self, title, seconds):
            self.songs.append(Song(title, seconds))
            return self
        def titles(self):
            return [s.title for s in self.songs]
        def length(self):
            total = 0
            for s in self.songs:
                total += s.seconds
            return total

    print(Playlist().add("a", 1).add("b", 2).length())
- right: true
  note: unittest with setUp
  trials: [11, 13, 19]
  code: |
    class Playlist:
        def __init__(me):
            me.items = {}
        def add(me, title, seconds):
            me.items[len(me.items)] = (title, seconds)
        def titles(me):
            return [v[0] for v in me.items.values()]
        def length(me):
            return sum(v[1] for v in me.items.values())

    import unittest

    class Tests(unittest.TestCase):
        def setUp(self):
            self.p = Playlist()
        def test_empty(self):
            self.assertEqual(self.p.length(), 0)

    unittest.main(argv=["x"], exit=False)
- right: false
  note: songs are shared by the class
  trials: [13, 14, 15]
  code: |
    class Playlist:
        songs = []

        def add(self, title, seconds):
            self.songs.append((title, seconds))

        def titles(self):
            return [s[0] for s in self.songs]

        def length(self):
            return sum(s[1] for s in self.songs)

    p = Playlist()
    p.add("Hello", 120)
    print(p.titles())
- right: false
  note: mutable default argument
  code: |
    class Playlist:
        def __init__(self, songs=[]):
            self.songs = songs
        def add(self, title, seconds):
            self.songs.append((title, seconds))
        def titles(self):
            return [t for t, _ in self.songs]
        def length(self):
            return sum(s for _, s in self.songs)
- right: false
  note: a dict loses the repeated song
  trials: [11]
  code: |
    class Playlist:
        def __init__(self):
            self.songs = {}
        def add(self, title, seconds):
            self.songs[title] = seconds
        def titles(self):
            return list(self.songs)
        def length(self):
            return sum(self.songs.values())

    assert Playlist().length() == 0
- right: false
  note: a method reads the trial's p in place of self
  trials: [13, 14]
  code: |
    class Playlist:
        def __init__(self):
            self.names = []
            self.total = 0
        def add(self, title, seconds):
            self.names.append(title)
            self.total += seconds
        def titles(self):
            return self.names
        def length(self):
            return p.total

    p = Playlist()
    print(p.length())
- right: false
  note: an attribute hides the method
  trials: [13, 14]
  code: |
    class Playlist:
        def __init__(self):
            self.titles = []
            self.time = 0
        def add(self, title, seconds):
            self.titles.append(title)
            self.time += seconds
        def titles(self):
            return self.titles
        def length(self):
            return self.time

    p = Playlist()
    print(p.titles)
- right: false
  note: length counts the songs
  trials: [11]
  code: |
    class Playlist:
        def __init__(self):
            self.songs = []
        def add(self, title, seconds):
            self.songs.append((title, seconds))
        def titles(self):
            return [s[0] for s in self.songs]
        def length(self):
            return len(self.songs)

    if __name__ == "__main__":
        print(Playlist().length())
- right: false
  note: songs are in a global list
  code: |
    songs = []

    class Playlist:
        def __init__(self):
            songs.clear()
        def add(self, title, seconds):
            songs.append((title, seconds))
        def titles(self):
            return [s[0] for s in songs]
        def length(self):
            return sum(s[1] for s in songs)
