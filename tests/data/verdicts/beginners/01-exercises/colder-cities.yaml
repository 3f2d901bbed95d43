title: Colder cities
prompt: |
  The file `temperatures.csv` has the heading `city,degrees`, and then a city and a whole number on each
  line. Write a program that reads a whole number with `input()`, and prints the name of each city that
  is strictly colder than that, one on each line, in the order of the file. If there is no such city,
  it prints `None found`. Any text that you pass to `input()` is fine, but print nothing else.
solution: |
  limit = int(input("Colder than? "))
  with open("temperatures.csv") as file:
      rows = [line.split(",") for line in file.readlines()[1:]]
  cities = [city for city, degrees in rows if int(degrees) < limit]
  print("\n".join(cities) or "None found")
examples:
  - input: "0"
    prints: [Oslo, Harbin, Tromso]
hidden:
  - input: "9"
  - input: "-30"
  - input: "15"
