title: Rooms
prompt: |
  Write a class `Room`. `Room(name, width, length)` has the attributes `name`, `width`, `length` and
  `area`, which is the width times the length and is read without brackets. A room never changes.
  Also write a function `widen(room, extra)`, which returns a new `Room` that is `extra` wider, with the
  same name and length, and leaves the old room as it was.
solution: |
  class Room:
      def __init__(self, name, width, length):
          self.name = name
          self.width = width
          self.length = length
          self.area = width * length

  def widen(room, extra):
      return Room(room.name, room.width + extra, room.length)
examples:
  - call: Room("hall", 2, 5).width
    returns: 2
  - Room("kitchen", 3, 4)
hidden:
  - widen(Room("study", 2.5, 3), 1)
  - room = Room("attic", 4, 6); widen(room, 3); room
