title: Booking seats
prompt: |
  Write `ask_seats()`. It asks with `input()` for a number of seats, again and again until the reply is
  a whole number from 1 to 8, and returns that number as an `int`. A reply may be any text.
  You may word the question, and any complaint, as you like.
solution: |
  def ask_seats():
      while True:
          reply = input("Seats? ")
          if reply.isdigit() and 1 <= int(reply) <= 8:
              return int(reply)
examples:
  - call: ask_seats()
    input: "3"
    returns: 3
hidden:
  - call: ask_seats()
    input: ["0", "9", "8"]
  - call: ask_seats()
    input: ["two", "2.5", "1"]
  - call: ask_seats(), ask_seats()
    input: ["4", "6"]
seconds: 1
