wrong:
  - code: |
      def order_books(books):
          return sorted(books, key=lambda b: (b[1], b[0]), reverse=True)
    lines: [2]
    faults:
      - "the titles are reversed too"
  - code: |
      def order_books(books):
          books.sort(key=lambda x: x[1])
          books.reverse()
          return books
    lines: [2]
    faults:
      - "ties are not ordered by title"
  - code: |
      def order_books(books):
          n = len(books)
          for i in range(n):
              for j in range(n - 1):
                  if books[j][1] < books[j+1][1]:
                      books[j] = books[j+1]
                      books[j+1] = books[j]
                  elif books[j][1] == books[j+1][1] and books[j][0] > books[j+1][0]:
                      books[j], books[j+1] = books[j+1], books[j]
          return books
    lines: [6, 7]
    faults:
      - "the swap loses a book"
  - code: |
      def order_books(books):
          result = []
          while books:
              newest = books[0]
              for b in books:
                  if b[1] > newest[1]:
                      newest = b
              result.append(newest)
              books.remove(newest)
          return result
    lines: [6]
    faults:
      - "ties are not ordered by title"
  - code: |
      def order_books(books):
          return books.sort(key=lambda book: book[1], reverse=True)
    lines: [2]
    faults:
      - "sort returns None"
      - "ties are not ordered by title"
  - code: |
      def order_books(books):
          for i in range(len(books) - 1):
              if books[i][1] < books[i+1][1]:
                  temp = books[i]
                  books[i] = books[i+1]
                  books[i+1] = temp
          return books
    lines: [2, 3]
    faults:
      - "makes only one pass"
      - "ties are not ordered by title"
  - code: |
      def get_year(book):
          return book[1]

      def get_title(book):
          return book[0]

      def order_books(books):
          a = sorted(books, key=get_year, reverse=True)
          b = sorted(a, key=get_title)
          return b
    lines: [8, 9]
    faults:
      - "the two sorts are in the wrong order"
  - code: |
      def order_books(books):
          years = []
          for title, year in books:
              years.append(year)
          years.sort(reverse=True)
          out = []
          for y in years:
              for book in sorted(books):
                  if book[1] == y:
                      out.append(book)
          return out
    lines: [4]
    faults:
      - "a repeated year repeats its books"
  - code: |
      def order_books(books):
          flipped = []
          for b in books:
              flipped.append((b[1], b[0]))
          flipped.sort(reverse=True)
          return flipped
    lines: [5, 6]
    faults:
      - "the titles are reversed too"
      - "the fields are not swapped back"
  - code: |
      def order_books(books):
          return sorted(books)[::-1]
    lines: [2]
    faults:
      - "mistaken approach: sorts by title and ignores the year"
  - code: |
      def order_books(books):
          new = []
          while len(books) > 0:
              best = books[0]
              for book in books:
                  if book[1] > best[1] or (book[1] == best[1] and book[0] < best[0]):
                      best = book
              new.append(best)
          books.remove(best)
          return new
    lines: [9]
    faults:
      - "the removal is outside the loop"
  - code: |
      def order_books(books):
          d = {}
          for t, y in books:
              d[y] = t
          lst = []
          for y in sorted(d):
              lst.append((d[y], y))
          return lst
    lines: [4, 6]
    faults:
      - "books of one year overwrite each other"
      - "oldest first"
  - code: |
      def order_books(books):
          ordered = []
          for book in books:
              for i in range(len(ordered)):
                  if book[1] > ordered[i][1] or (book[1] == ordered[i][1] and book[0] < ordered[i][0]):
                      ordered.insert(i, book)
                      break
              if ordered == []:
                  ordered.append(book)
          return ordered
    lines: [8]
    faults:
      - "a book that belongs at the end is dropped"
  - code: |
      def order_books(books):
          for i in range(len(books)):
              for j in range(len(books) - i):
                  a = books[j]
                  b = books[j + 1]
                  if a[1] < b[1]:
                      books[j], books[j + 1] = b, a
                  if a[1] == b[1] and a[0] < b[0]:
                      books[j], books[j + 1] = b, a
          return books
    lines: [3, 8]
    faults:
      - "j + 1 runs past the end"
      - "ties are in reverse order"
  - code: |
      def order_books(books):
          titles = [b[0] for b in books]
          years = [b[1] for b in books]
          titles.sort()
          years.sort(reverse=True)
          return list(zip(titles, years))
    lines: [4, 5]
    faults:
      - "mistaken approach: sorts titles and years apart"
  - code: |
      def order_books(books):
          sorted(books)
          answer = sorted(books, key=lambda t: t[1], reverse=True)
          return answer

      print(order_books([("Moss", 1998), ("Tides", 2015), ("Amber", 2004)]))
    lines: [2]
    faults:
      - "the sorted list is thrown away"
  - code: |
      def order_books(books):
          s = sorted(books, key=lambda x: (x[1], -x[0]))
          return s
    lines: [2]
    faults:
      - "negates the title instead of the year"
  - code: |
      def comes_first(a, b):
          if a[1] > b[1]:
              return True
          if a[0] < b[0]:
              return True
          return False

      def order_books(books):
          L = list(books)
          for i in range(1, len(L)):
              j = i
              while j > 0 and comes_first(L[j], L[j-1]):
                  L[j], L[j-1] = L[j-1], L[j]
                  j -= 1
          return L
    lines: [4]
    faults:
      - "compares titles when the years differ"
  - code: |
      def order_books(books):
          final = []
          for i in books:
              biggest = max(books, key=lambda k: k[1])
              final.append(biggest)
              books.remove(biggest)
          return final
    lines: [3, 4]
    faults:
      - "loops over the list that it shrinks"
      - "ties are not ordered by title"
  - code: |
      def order_books(books):
          books = sorted(books, key=lambda b: b[0])
          books = sorted(books, key=lambda b: b[1])
          names = []
          for b in books:
              names.append(b[0])
          return names
    lines: [3, 6]
    faults:
      - "oldest first"
      - "keeps only the title"
  - code: |
      def order_books(books):
          newest = 0
          result = []
          for book in books:
              if book[1] > newest:
                  newest = book[1]
                  result.insert(0, book)
              else:
                  result.append(book)
          return result
    lines: [5, 7, 9]
    faults:
      - "mistaken approach: puts each book at one end or the other"
  - code: |
      def order_books(books):
          swapped = True
          while swapped:
              swapped = False
              for i in range(len(books) - 1):
                  if books[i][1] <= books[i+1][1]:
                      books[i], books[i+1] = books[i+1], books[i]
                      swapped = True
          return books
    lines: [6]
    faults:
      - "equal years swap for ever"
      - "titles are never compared"
  - code: |
      def order_books(books):
          if len(books) == 1:
              return books
          pivot = books[0]
          newer = [b for b in books if b[1] > pivot[1]]
          older = [b for b in books if b[1] < pivot[1]]
          return order_books(newer) + [pivot] + order_books(older)
    lines: [2, 7]
    faults:
      - "an empty list is no base case"
      - "other books of the pivot's year are lost"
  - code: |
      def order_books(books):
          groups = {}
          for book in books:
              if book[1] not in groups:
                  groups[book[1]] = []
              groups[book[1]].append(book)
          res = []
          for year in sorted(groups, reverse=True):
              res.append(sorted(groups[year]))
          return res
    lines: [9]
    faults:
      - "append nests the lists"
  - code: |
      def order_books(books):
          for i in range(len(books)):
              m = i
              for j in range(i + 1, len(books)):
                  if books[j][1] > books[i][1]:
                      m = j
                  elif books[j][1] == books[m][1] and books[j][0] < books[m][0]:
                      m = j
              books[i], books[m] = books[m], books[i]
              return books
    lines: [5, 10]
    faults:
      - "compares with i instead of the best so far"
      - "returns after one pass"
  - code: |
      def order_books(books):
          # newest first
          sorted_books = []
          for title, year in books:
              if year > year:
                  sorted_books.append(title, year)
          return sorted_books
    lines: [5, 6]
    faults:
      - "unfinished: compares a year with itself"
  - code: |
      def order_books(books):
          books.sort(key=books[1], reverse=True)
          print(books)
    lines: [2, 3]
    faults:
      - "the key is not a function"
      - "ties are not ordered by title"
      - "prints instead of returning"
  - code: |
      def order_books(books):
          top = max(b[1] for b in books)
          bottom = min(b[1] for b in books)
          shelf = []
          for year in range(top, bottom, -1):
              same = [b for b in books if b[1] == year]
              same.sort()
              shelf += same
          return shelf
    lines: [2, 3, 5]
    faults:
      - "fails on an empty list"
      - "stops before the oldest year"
  - code: |
      def order_books(books):
          lst = sorted(books, key=lambda b: -b[1])
          for i in range(len(lst) - 1):
              if lst[i][1] == lst[i+1][1]:
                  if lst[i][0] > lst[i+1][0]:
                      lst[i], lst[i+1] = lst[i+1], lst[i]
          return lst
    lines: [3]
    faults:
      - "one pass does not order three ties"
  - code: |
      def order_books(books):
          output = []
          copy = books[:]
          while copy:
              oldest = copy[0]
              for c in copy:
                  if c[1] < oldest[1]:
                      oldest = c
                  elif c[1] == oldest[1] and c[0] > oldest[0]:
                      oldest = c
              copy.remove(oldest)
              output.append(oldest)
          output.reverse
          return output
    lines: [13]
    faults:
      - "reverse is not called"
  - code: |
      def order_books(books):
          best = books[0]
          for b in books:
              if b[1] > best[1]:
                  best = b
          return [best]
    lines: [6]
    faults:
      - "unfinished: finds only the newest book"
  - code: |
      def order_books(books):
          for a in range(len(books)):
              for b in range(a + 1, len(books)):
                  if books[a][1] > books[b][1]:
                      books[a], books[b] = books[b], books[a]
                  elif books[a][0] > books[b][0]:
                      books[a], books[b] = books[b], books[a]
          return books
    lines: [4, 6]
    faults:
      - "oldest first"
      - "compares titles when the years differ"
right:
  - |
    def order_books(books):
        books.sort()
        books.reverse()
        books.sort(key=lambda x: x[1])
        books.reverse()
        return books
  - |
    def order_books(books):
        for i in range(len(books)):
            for j in range(len(books) - 1):
                swap = False
                if books[j][1] < books[j+1][1]:
                    swap = True
                if books[j][1] == books[j+1][1]:
                    if books[j][0] > books[j+1][0]:
                        swap = True
                if swap == True:
                    t = books[j]
                    books[j] = books[j+1]
                    books[j+1] = t
            #print(books)
        return books
  - |
    def order_books(books):
        x = [(0 - b[1], b[0]) for b in books]
        x.sort()
        print(x)
        return [(b, -a) for a, b in x]
  - |
    def order_books(books):
        ys = list(set([b[1] for b in books]))
        ys.sort()
        out = []
        while ys != []:
            y = ys.pop()
            for b in sorted(books):
                if b[1] == y:
                    out = out + [b]
        return out
    print(order_books([("a", 1), ("b", 2)]))
