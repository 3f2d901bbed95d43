title: A playlist without repeats
prompt: |
  Write `tidy_playlist(songs)`, which returns a new list with each song only once, in the order in
  which the songs first appear. Do not change the list that you are given.
solution: |
  def tidy_playlist(songs):
      tidy = []
      for song in songs:
          if song not in tidy:
              tidy.append(song)
      return tidy
examples:
  - call: tidy_playlist(["Sun", "Blue", "Sun", "Home", "Blue"])
    returns: ["Sun", "Blue", "Home"]
  - call: tidy_playlist(["Run", "Gold"])
hidden:
  - call: tidy_playlist([])
    about: the playlist is empty
  - call: tidy_playlist(["Run", "Run", "Run", "Run"])
  - call: |
      mine = ["Gold", "Sun", "Gold"]
      tidy_playlist(mine)
      mine
    about: the original list must stay as it was
generate: |
  def case(rng):
      songs = rng.choices(["Sun", "Blue", "Home", "Run", "Gold"], k=rng.randint(1, 8))
      return f"tidy_playlist({songs})"
