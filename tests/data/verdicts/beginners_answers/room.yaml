# Written and labelled by a model, from the prompt.
- right: true
  note: trial uses the case's variable
  trials: [11, 12]
  code: |
    class Room:
        def __init__(self, name, width, length):
            self.name = name
            self.width = width
            self.length = length
            self.area = width * length

    def widen(room, extra):
        return Room(room.name, room.width + extra, room.length)

    room = Room("bedroom", 3, 3)
    print(widen(room, 1).area)
- right: true
  note: frozen dataclass with a property
  trials: [13]
  code: |
    from dataclasses import dataclass, replace

    @dataclass(frozen=True)
    class Room:
        name: str
        width: float
        length: float

        @property
        def area(self):
            return self.width * self.length

    print(Room("a", 1, 2))

    def widen(room, extra):
        return replace(room, width=room.width + extra)
- right: true
  note: slots
  trials: [13]
  code: |
    class Room:
        __slots__ = ["name", "width", "length", "area"]

        def __init__(self, name, width, length):
            self.name, self.width, self.length = name, width, length
            self.area = self.length * self.width

    def widen(room, extra):
        new = Room(room.name, extra + room.width, room.length)
        print("new area", new.area)
        return new

    assert widen(Room("x", 1, 1), 1).area == 2
- right: true
  note: subclass of a namedtuple
  trials: [11]
  code: |
    from collections import namedtuple

    class Room(namedtuple("Room", "name width length")):
        @property
        def area(self):
            return self.width * self.length

    def widen(room, extra):
        return room._replace(width=room.width + extra)

    for r in [Room("a", 1, 2), Room("b", 3, 4)]:
        print(r, r.area)
- right: true
  note: private fields behind properties
  code: |
    class Room:
        def __init__(self, name, width, length):
            self._name = name
            self._width = width
            self._length = length

        @property
        def name(self):
            return self._name

        @property
        def width(self):
            return self._width

        @property
        def length(self):
            return self._length

        @property
        def area(self):
            return self._width * self._length

    def widen(room, extra):
        return Room(room.name, room.width + extra, room.length)
- right: true
  note: dataclass with __post_init__, inputs at the top
  trials: [1, 2, 17]
  code: |
    w = float(input("Width: "))
    l = float(input("Length: "))
    from dataclasses import dataclass

    @dataclass
    class Room:
        name: str
        width: float
        length: float

        def __post_init__(self):
            self.area = self.width * self.length

    def widen(room, extra):
        return Room(room.name, room.width + extra, room.length)

    print(Room("mine", w, l).area)
- right: true
  note: class-level list of all rooms, and __str__
  trials: [17, 18]
  code: |
    class Room:
        everything = []  # 所有房间

        def __init__(self, name, width, length):
            self.name = name
            self.width = width
            self.length = length
            self.area = width * length
            Room.everything.append(self)

        def __str__(self):
            return f"{self.name}：{self.area} 平方米"

    def widen(room, extra):
        return Room(room.name, room.width + extra, room.length)

    厨房 = Room("厨房", 2, 3)
    print(厨房, len(Room.everything))
- right: true
  note: typing.NamedTuple, guarded trial
  trials: [16]
  code: |
    from typing import NamedTuple

    class Room(NamedTuple):
        name: str
        width: float
        length: float

        @property
        def area(self):
            return self.width * self.length

    def widen(room: Room, extra: float) -> Room:
        name, width, length = room
        return Room(name, width + extra, length)

    if __name__ == "__main__":
        print(widen(Room("hall", 2, 5), 1))
- right: true
  note: copies and updates, with an extra attribute
  trials: [16, 17]
  code: |
    class Room:
        def __init__(self, name, width, length):
            self.name = name
            self.width = width
            self.length = length
            self.area = width * length
            self.unit = "m"

    def widen(room, extra):
        import copy
        other = copy.copy(room)
        other.width += extra
        other.area = other.width * other.length
        return other

    widen = widen(Room("den", 2, 2), 1)
    print(vars(widen))
- right: true
  note: cached_property, postponed annotations
  trials: [18]
  code: |
    from __future__ import annotations
    from dataclasses import dataclass
    from functools import cached_property

    @dataclass
    class Room:
        name: str
        width: float
        length: float

        @cached_property
        def area(self) -> float:
            return self.width * self.length

    def widen(room: Room, extra: float) -> Room:
        return Room(name=room.name, length=room.length, width=room.width + extra)

    input("Enter to finish")
- right: false
  note: property adds; its trial is 2 by 2
  trials: [16]
  code: |
    from dataclasses import dataclass

    @dataclass
    class Room:
        name: str
        width: float
        length: float

        @property
        def area(self):
            return self.width + self.length

    def widen(room, extra):
        return Room(room.name, room.width + extra, room.length)

    assert Room("box", 2, 2).area == 4
- right: false
  note: changes the old room
  trials: [15]
  code: |
    class Room:
        def __init__(self, name, width, length):
            self.name = name
            self.width = width
            self.length = length

        @property
        def area(self):
            return self.width * self.length

    def widen(room, extra):
        room.width += extra
        return room

    print(widen(Room("a", 1, 2), 3).area)
- right: false
  note: the copy keeps the old area
  code: |
    import copy

    class Room:
        def __init__(self, name, width, length):
            self.name = name
            self.width = width
            self.length = length
            self.area = width * length

    def widen(room, extra):
        new = copy.deepcopy(room)
        new.width = new.width + extra
        return new
- right: false
  note: area is a method
  trials: [13]
  code: |
    class Room:
        def __init__(self, name, width, length):
            self.name = name
            self.width = width
            self.length = length

        def area(self):
            return self.width * self.length

    def widen(room, extra):
        return Room(room.name, room.width + extra, room.length)

    print(Room("hall", 2, 5).area())
- right: false
  note: widens the length; its __eq__ looks only at names
  trials: [14]
  code: |
    class Room:
        def __init__(self, name, width, length):
            self.name = name
            self.width = width
            self.length = length
            self.area = width * length

        def __eq__(self, other):
            return self.name == other.name

    def widen(room, extra):
        return Room(room.name, room.width, room.length + extra)

    assert widen(Room("a", 1, 2), 1) == Room("a", 2, 2)
- right: false
  note: stores everything on the class
  trials: [11, 12]
  code: |
    class Room:
        def __init__(self, name, width, length):
            Room.name = name
            Room.width = width
            Room.length = length
            Room.area = width * length

    def widen(room, extra):
        return Room(room.name, room.width + extra, room.length)

    r = Room("hall", 2, 5)
    print(r.name, r.area)
- right: false
  note: widen returns a plain tuple
  trials: [9]
  code: |
    class Room:
        def __init__(self, name, width, length):
            self.name, self.width, self.length = name, width, length
            self.area = width * length

    def widen(room, extra):
        return (room.name, room.width + extra, room.length)

    print(widen(Room("hall", 2, 5), 1))
