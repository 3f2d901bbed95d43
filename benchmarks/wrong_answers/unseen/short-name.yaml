wrong:
  - code: |
      def short_name(name):
          words = name.split(" ")
          result = ""
          for i in range(len(words) - 1):
              result += words[i][0].upper() + ". "
          result += words[-1].capitalize()
          return result
    lines: [2]
    faults:
      - "splitting on one space leaves empty words"
  - code: |
      def short_name(name):
          parts = name.split()
          new = []
          for p in parts:
              if p == parts[-1]:
                  new.append(p.capitalize())
              else:
                  new.append(p[0].upper() + ".")
          return " ".join(new)
    lines: [5]
    faults:
      - "the last word is found by value, so a repeated word is kept whole"
  - code: |
      def short_name(name):
          names = name.split()
          badge = ""
          for n in names:
              badge = badge + n[0].upper() + "."
          badge = badge + names[-1].title()
          return badge

      print(short_name("mary ann EVANS"))
    lines: [4, 5]
    faults:
      - "the last word also gets an initial"
      - "no space after a full stop"
  - code: |
      def short_name(name):
          first, middle, last = name.split()
          first = first[0].upper()
          middle = middle[0].upper()
          last = last.capitalize()
          return first + ". " + middle + ". " + last
    lines: [2, 6]
    faults:
      - "mistaken approach: assumes exactly three words"
  - code: |
      def short_name(name):
          lst = name.split()
          last = lst.pop()
          last.capitalize()
          s = ""
          for word in lst:
              letter = word[0]
              letter.upper()
              s = s + letter + ". "
          return s + last
    lines: [4, 8]
    faults:
      - "the results of upper and capitalize are thrown away"
  - code: |
      def short_name(name):
          words = name.split()
          initials = [w[0].upper() + "." for w in words[:-1]]
          surname = words[-1].capitalize()
          return " ".join(initials) + " " + surname
    lines: [5]
    faults:
      - "a name of one word gets a space in front"
  - code: |
      def short_name(name):
          x = name.split()
          out = ""
          for i in range(0, len(x)-1):
              out += x[i][0].upper + ". "
          last = x[len(x)-1]
          out += last[0].upper() + last[1:]
          return out
    lines: [5, 7]
    faults:
      - "upper is not called"
      - "the rest of the last word is not lowered"
  - code: |
      def short_name(name):
          word_list = name.strip().split(' ')
          n = len(word_list)
          short = ''
          for i in range(n - 1):
              short += word_list[i][0].capitalize() + '. '
          short += word_list[n].capitalize()
          return short
    lines: [2, 7]
    faults:
      - "the index of the last word is one too large"
      - "splitting on one space leaves empty words"
  - code: |
      def short_name(name):
          words = name.title().split()
          i = 0
          while i < len(words) - 1:
              words[i] = words[i][0] + "."
          return " ".join(words)
    lines: [5]
    faults:
      - "the index never goes up"
  - code: |
      def short_name(name):
          name = name.lower()
          pieces = name.split()
          initials = ""
          for piece in pieces[:-1]:
              initials = piece[0].upper() + ". "
          surname = pieces[-1][0].upper() + pieces[-1][1:]
          return initials + surname
    lines: [6]
    faults:
      - "each initial replaces the one before"
  - code: |
      def short_name(name):
          words = name.split()
          answer = ""
          for i in range(len(words)):
              if i == len(words):
                  answer += words[i].capitalize() + " "
              else:
                  answer += words[i][0].upper() + ". "
          return answer
    lines: [5, 6]
    faults:
      - "the last word is never recognised"
      - "a space is left at the end"
  - code: |
      def short_name(name):
          splitted = name.split()
          final = []
          for w in splitted[0:-1]:
              final.append(w[0].upper())
          final.append(splitted[-1].lower().capitalize())
          return final
    lines: [5, 7]
    faults:
      - "the full stop is missing"
      - "returns the list without joining it"
  - code: |
      def short_name(name):
          result = name[0].upper() + "."
          for i in range(len(name)):
              if name[i] == " ":
                  result = result + " " + name[i+1].upper() + "."
          return result
    lines: [2, 3, 5, 6]
    faults:
      - "mistaken approach: takes the letter after each space, and never keeps the last word"
  - code: |
      def short_name(name):
          w = name.split()
          text = ""
          for item in w[:-1]:
              text += item[0].upper()
              text += ". "
              text += w[-1].capitalize()
          return text
    lines: [7]
    faults:
      - "the last word is added inside the loop"
  - code: |
      def short_name(name):
          name.split()
          badge = ""
          for word in name[:-1]:
              badge += word[0] + ". "
          badge += name[-1].capitalize()
          return badge
    lines: [2, 5]
    faults:
      - "the result of split is thrown away"
      - "the initials are not made capitals"
  - code: |
      def short_name(name):
          words = name.lower().split()
          last = words[-1]
          last[0] = last[0].upper()
          res = ""
          for i in range(len(words)-1):
              res = res + words[i][0].upper() + "." + " "
          res = res + last
          return res
    lines: [4]
    faults:
      - "assigns to a letter of a string"
  - code: |
      def short_name(name):
          names = name.split()
          for n in names[:-1]:
              n = n[0].upper() + "."
          names[-1] = names[-1].upper()
          return " ".join(names)

      # test
      print(short_name("mary ann EVANS"))
      print(short_name("Omar Khayyam"))
    lines: [4, 5]
    faults:
      - "the loop variable is changed in place of the list"
      - "the last word is all capitals"
  - code: |
      def short_name(name):
          parts = name.split(" ")
          if len(parts) == 1:
              return name
          else:
              string = ""
              for part in parts[:-1]:
                  string += f"{part[0].upper()}. "
              return string + parts[-1].capitalize()
    lines: [2, 4]
    faults:
      - "a name of one word is returned as typed"
      - "splitting on one space leaves empty words"
  - code: |
      def short_name(name):
          words = name.split()
          lastname = words[-1].capitalize()
          firstnames = words[:-1]
          short = ""
          for f in firstnames:
              short = short + f[0].upper() + ". "
              return short + lastname
    lines: [8]
    faults:
      - "returns inside the loop"
  - code: |
      def short_name(name):
          l = name.split()
          new_list = []
          for i in range(len(l) - 1):
              new_list = new_list.append(l[i][0].upper() + ".")
          new_list.append(l[-1].capitalize())
          return new_list.join(" ")
    lines: [5, 7]
    faults:
      - "the list is set to the result of append"
      - "join is called on the list"
  - code: |
      def short_name(name):
          words = name.split()
          print(words)
          for word in words:
              first = word[0].upper()
              print(first + ".")
          # last word??
    lines: [4, 6]
    faults:
      - "unfinished: the initials are only printed and the last word is not handled"
  - code: |
      def short_name(name):
          a = name.split()
          b = ""
          for i in a[:-1]:
              b += i[0].upper() + ". "
          b += a[-1][0].upper() + a[-1][1:]
          print(b)

      short_name("mary ann evans")
    lines: [6, 7]
    faults:
      - "prints the name and returns nothing"
      - "the rest of the last word is not lowered"
  - code: |
      def short_name(name):
          words = name.split()
          output = ""
          for i in words[:-1]:
              output += words[i][0].upper() + "."
          output += words[-1].capitalize()
          return output
    lines: [5]
    faults:
      - "a word is used as an index"
      - "a space is missing after the full stop"
  - code: |
      def short_name(name):
          name_parts = name.split()
          if len(name_parts) == 1:
              return name_parts[0].capitalize()
          surname = name_parts[1].capitalize()
          letters = []
          for part in name_parts[:-1]:
              letters.append(part[0].upper())
          return ". ".join(letters) + ". " + surname
    lines: [5]
    faults:
      - "the second word is taken as the last"
  - code: |
      def short_name(name):
          """Shortens a name for a badge"""
          words = name.split()
          count = len(words)
          badge = ""
          for k in range(1, count - 1):
              badge += words[k][0].upper() + ". "
          badge += words[count - 1].lower()
          return badge
    lines: [6, 8]
    faults:
      - "the loop starts at the second word"
      - "the last word is all lower case"
  - code: |
      def short_name(name):
          words = name.split()
          s = ""
          for w in words[:len(words)-1]:
              s += w[0] + ". "
          s += words[-1]
          return s.capitalize()
    lines: [7]
    faults:
      - "capitalize on the whole result lowers all but the first letter"
  - code: |
      def short_name(name):
          all_names = name.split()
          last = all_names[-1]
          all_names.remove(last)
          result = ""
          for each in all_names:
              result += each[:1] + ". "
          return result + last.title()
    lines: [4, 7]
    faults:
      - "remove takes out the first equal word"
      - "the initials are not made capitals"
  - code: |
      def short_name(name):
          while "  " in name:
              name.replace("  ", " ")
          words = name.split(" ")
          new_name = ""
          for j in range(len(words)):
              if j < len(words) - 1:
                  new_name += words[j][0].upper() + ". "
              else:
                  new_name += words[j].capitalize()
          return new_name
    lines: [3, 4]
    faults:
      - "the result of replace is thrown away, so extra spaces never end"
      - "spaces at the ends are not removed"
  - code: |
      def short_name(name):
          initials = ""
          for ch in name:
              if ch.isupper():
                  initials += ch + ". "
          space = name.find(" ")
          return initials + name[space:].lower()
    lines: [3, 4, 6, 7]
    faults:
      - "mistaken approach: treats the capitals in the name as its initials"
  - code: |
      def short_name(name):
          words = name.split()
          ans = []
          for index, word in enumerate(words):
              if index != len(name) - 1:
                  ans.append(word[0].upper() + ".")
              else:
                  ans.append(word[0].upper() + word[1:].lower())
          return " ".join(ans)
    lines: [5]
    faults:
      - "the length of the string is used as the number of words"
  - code: |
      def short_name(name):
          sep = name.split()
          front = ""
          for s in sep[:-1]:
              front += s[0].upper() + ". "
          end = sep[-1]
          end = end[0].upper() + end.lower()
          return front, end
    lines: [7, 8]
    faults:
      - "the first letter of the last word is doubled"
      - "a comma makes a tuple of the result"
  - code: |
      def short_name(name):
          words = name.split()
          for i in range(len(words) - 1):
              initial = words[0][0].upper()
              shortened += initial + ". "
          shortened += words[-1].capitalize()
          return shortened
    lines: [4, 5]
    faults:
      - "the result is not set before it is added to"
      - "the first word gives every initial"
right:
  - |
    def short_name(name):
        words = []
        for w in name.split(" "):
            if w != "":
                words.append(w)
        s = ""
        i = 0
        while i < len(words):
            if i == len(words) - 1:
                s = s + words[i][0].upper() + words[i][1:].lower()
            else:
                s = s + words[i][0].upper() + "." + " "
            i = i + 1
        return s
  - |
    def short_name(name):
        x = name.strip().lower().title().split()
        if len(x) == 1:
            return x[0]
        else:
            y = x.pop()
            z = ""
            for i in x: z += i[0] + ". "
            return str(z + y)

    print(short_name("mary ann EVANS"))
  - |
    def short_name(name):
        name = name.strip()
        result = ""
        current = ""
        for ch in name:
            if ch == " ":
                if len(current) > 0:
                    result += current[0].upper() + ". "
                current = ""
            else:
                current += ch
        # whats left is the surname
        return result + current.capitalize()
  - |
    def short_name(name):
        list = name.split()
        list.reverse()
        badge = list[0].capitalize()
        for n in range(1, len(list)):
            letter = list[n][0:1]
            badge = letter.capitalize() + ". " + badge
            #print(badge)
        return badge
