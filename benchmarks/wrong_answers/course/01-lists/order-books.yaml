title: Newest books first
prompt: |
  A book is a tuple `(title, year)`. Write `order_books(books)`, which returns a list of the books
  from the newest to the oldest. Books from the same year go in alphabetical order of title.
solution: |
  def order_books(books):
      return sorted(books, key=lambda book: (-book[1], book[0]))
examples:
  - call: order_books([("Moss", 1998), ("Tides", 2015), ("Amber", 2004)])
    returns: [("Tides", 2015), ("Amber", 2004), ("Moss", 1998)]
  - call: order_books([("Rain", 2010), ("Clay", 2010)])
hidden:
  - call: order_books([])
    about: there are no books
  - call: order_books([("Moss", 1998)])
  - call: order_books([("Rain", 1990), ("Moss", 2001), ("Clay", 2001), ("Tides", 2001), ("Fern", 2020)])
    about: three books share a year
generate: |
  def case(rng):
      titles = ["Amber", "Clay", "Fern", "Ice", "Moss", "Rain", "Salt", "Tides"]
      chosen = rng.sample(titles, rng.randint(2, 7))
      return f"order_books({[(title, rng.randint(2010, 2014)) for title in chosen]})"
