"""What is said of each likely cause of an error."""

from chalkcell_grader.words import message

ADVICE = {
    "not-in-part": message(
        "`{name}` should come from your answer to “{title}”, which does not define it yet."
    ),
    "wide-character": message(
        "Python cannot read `{typed}`, which comes from a Chinese input method or a word "
        "processor. Switch to English input and type `{meant}` instead."
    ),
    "wide-space": message(
        "This line has a full-width or non-breaking space. Delete it and type an ordinary space."
    ),
    "stray-character": message(
        "`{typed}` is not part of Python. It can stand only inside quotes or in a comment."
    ),
    "missing-colon": message(
        "The start of a block must end with a colon, `:`. Add one at the marked place."
    ),
    "single-equals": message("One `=` stores a value. To compare two values, write `==`."),
    "dict-equals": message("In a dict, a colon stands between a key and its value: `key: value`."),
    "not-a-name": message(
        "The left of `=` must be a name: letters, digits and `_`, with no space and no digit at "
        "the start."
    ),
    "assigned-call": message(
        "Round brackets call a function, and a call cannot be given a value. To set an item, use "
        "square brackets; to compare, write `==`."
    ),
    "keyword-as-name": message(
        "`{typed}` is one of Python's own words, so it cannot be a variable. Choose another name."
    ),
    "declaration": message("A new variable needs no word before its name. Leave out `{typed}`."),
    "number-and-name": message(
        "A number runs straight into a letter. To multiply, write `*`. A name cannot start with a "
        "digit."
    ),
    "leading-zero": message(
        "A whole number cannot start with 0. Leave the zero out, or put the digits in quotes to "
        "keep them as text."
    ),
    "unclosed-bracket": message("This `{bracket}` is opened and never closed. Add its partner."),
    "unmatched-bracket": message(
        "This `{bracket}` has no opening bracket of its kind. Count the brackets from the left."
    ),
    "unclosed-string": message(
        "A piece of text on this line never ends. Close it with the same quote that opened it. A "
        "quote or a backslash inside it needs a backslash in front."
    ),
    "backslash": message(
        "Inside quotes, a backslash starts a special character. For a plain backslash, write it "
        "twice, or put `r` before the opening quote."
    ),
    "print-brackets": message('`print` needs brackets around what it prints: `print("hello")`.'),
    "missing-comma": message(
        "Two values stand side by side. A comma or an operator is missing between them or, if they "
        "are meant as text, the quotes around them."
    ),
    "missing-indent": message(
        "A colon must be followed by at least one line that is indented four more spaces. If there "
        "is nothing to do there yet, write `pass`."
    ),
    "extra-indent": message(
        "This line is indented too far. Line it up with the other lines of its block."
    ),
    "uneven-indent": message(
        "This line does not line up with any line above it. Use four spaces for each level."
    ),
    "tabs": message(
        "Some lines are indented with tabs and others with spaces. Indent them all with spaces."
    ),
    "outside-function": message("`{word}` works only inside a function. Check its indentation."),
    "outside-loop": message("`{word}` works only inside a loop. Check its indentation."),
    "else-if": message("Python spells `else if` as `elif`."),
    "else-condition": message("`else` takes no condition. To test another one, write `elif`."),
    "stray-branch": message(
        "This `{word}` has no `{opening}` to belong to. It must line up with one, with only "
        "indented lines between them, and `else` comes after every `elif`."
    ),
    "logic-symbols": message("Python writes `&&`, `||` and `!` as `and`, `or` and `not`."),
    "spelt-otherwise": message("Python does not know `{typed}` here. Did you mean `{meant}`?"),
    "increment": message("Python has no `{sign}{sign}`. Write `{sign}= 1` instead."),
    "braces": message(
        "Python starts a block with a colon and indents its lines. It uses no curly brackets for "
        "that."
    ),
    "def-brackets": message(
        "A function's name needs round brackets after it, even if they are empty: `def name():`."
    ),
    "comment-sign": message("A comment in Python starts with `#`."),
    "prompt": message(
        "`>>>` is the prompt of Python's console, and no part of the code. Delete it."
    ),
    "terminal-command": message(
        "This is a command for a terminal or a notebook. Only Python can run here."
    ),
    "install-command": message(
        "This is a command for a terminal. Delete it: a package of this course is installed when "
        "you import it."
    ),
    "timing-command": message(
        "This is a command for a notebook. To time code here, use the module `timeit`, or read "
        "`time.perf_counter()` before and after it."
    ),
    "syntax": message(
        "Python could not read this line. Look at the marked place and just before it, for a "
        "missing bracket, quote, comma or operator."
    ),
    "zero-division": message(
        "`{divisor}` was 0, and nothing can be divided by 0. Test for that before you divide."
    ),
    "zero-written": message("Nothing can be divided by 0."),
    "unknown-name": message("Nothing is called `{name}` at this point. Give it a value first."),
    "unknown-word": message(
        "Nothing is called `{name}` at this point. Give it a value first, or put it in quotes if "
        "it is meant as text."
    ),
    "unknown-function": message(
        "There is no function called `{name}` at this point. Define it or import it first."
    ),
    "unknown-name-close": message("Nothing is called `{name}`. Did you mean `{close}`?"),
    "unused-parameter": message(
        "Nothing is called `{name}` at this point. Did you mean the parameter `{close}`, which the "
        "function never uses?"
    ),
    "double-equals": message(
        "`{name}` has no value yet, and `==` only compares. To give it a value, write one `=`."
    ),
    "not-imported": message(
        "`{name}` stands for a module that has not been imported. Write `{line}` before you use it."
    ),
    "imported-as": message("`{name}` was imported under the name `{close}`, so use that name."),
    "in-a-module": message(
        "Nothing is called `{name}` here. For the one in the module `{module}`, first write "
        "`{line}`."
    ),
    "not-yet-set": message(
        "Line {line} gives `{name}` its value, but that had not happened when it was needed here."
    ),
    "local-name": message(
        "`{name}` exists inside the function `{function}`, but not here. Pass values in as "
        "arguments, and out with `return`."
    ),
    "loop-name": message("`{name}` exists only inside the comprehension that has `for {name} in`."),
    "needs-self": message("`{name}` belongs to the object, so write `self.{name}`."),
    "missing-self": message(
        "A method is given its object as the first argument. Put `self` first in the brackets of "
        "its `def`."
    ),
    "unbound-local": message(
        "The function reads `{name}` before it has given it a value. Set it first, on every path "
        "that leads here."
    ),
    "unbound-outer": message(
        "The function assigns to `{name}`, which makes it a new variable of its own, with no value "
        "yet. To use the one outside, pass it in or write `{word} {name}`."
    ),
    "hidden-function": message(
        "A variable of this function is also called `{name}`, and hides the function of that name. "
        "Rename the variable."
    ),
    "hidden-module": message(
        "This function also gives `{name}` a value, which hides the module of that name in the "
        "whole function. Keep that name for the module alone."
    ),
    "unknown-attribute": message(
        "`{type}` has nothing called `{name}`. Check the spelling, and what stands before the dot."
    ),
    "unknown-attribute-close": message(
        "`{type}` has nothing called `{name}`. Did you mean `{close}`?"
    ),
    "attribute-not-set": message(
        "This `{type}` has no `{name}` yet, because the line that sets it has not run. Set it in "
        "`__init__`, with two underscores on each side."
    ),
    "function-attribute": message(
        "Before the dot stands the function `{function}` itself, which has no `{name}`. To use its "
        "result, call it with round brackets."
    ),
    "function-for-module": message(
        "Here `{function}` is a function, which has no `{name}`. Did you mean the one in the "
        "module `{module}`? After `import {module}`, that is `{module}.{name}`."
    ),
    "method-of-other-type": message(
        "`{name}` works on a value of type `{type}`, but was given one of type `{given}`. It is "
        "usually written after its value: `value.{name}(…)`."
    ),
    "function-not-method": message(
        "`{type}` has nothing called `{name}`. Use the function `{close}(…)` instead."
    ),
    "past-the-end": message(
        "`{name}` has length {length}, so its positions run from 0 to {last}. This one is outside."
    ),
    "assigned-past-the-end": message(
        "`{name}` has length {length}, and `=` can only replace an item that is there. To add one, "
        "use `.append()`."
    ),
    "empty-sequence": message("`{name}` is empty, so it has no item at any position."),
    "index": message("There is no item at that position. Positions run from 0 to `len(…) - 1`."),
    "missing-key": message(
        "`{name}` has no key `{key}`. Add it first, test for it with `in`, or use `.get()`."
    ),
    "missing-key-close": message("`{name}` has no key `{key}`. Did you mean `{close}`?"),
    "none-used": message(
        "A value here is `None`. That is what a function gives when it ends without `return`, and "
        "what `.sort()`, `.append()` and `print()` give."
    ),
    "placeholder": message(
        "A value here is `...`, which only marks a gap. Replace it with your own code."
    ),
    "text-and-number": message(
        "This uses text where a number is needed, or the other way round. Convert it with `int()`, "
        "`float()` or `str()`."
    ),
    "text-from-input": message(
        "This uses text where a number is needed, or the other way round. Convert it with `int()`, "
        "`float()` or `str()`. `input()` always gives text."
    ),
    "text-not-a-number": message(
        "This needs a number, but `{name}` is text that cannot be read as one. If it is allowed to "
        "be text, test its type before this point, with `isinstance()`."
    ),
    "repeat-count": message(
        "`*` repeats a list, a tuple or a text, so its other side must be an `int`. To multiply "
        "each item, use a loop or a comprehension."
    ),
    "repeat-text": message(
        "`*` repeats a text, so its other side must be an `int`. If the text is meant as a number, "
        "convert it with `float()`."
    ),
    "list-plus-item": message(
        "`+` joins a list to another list. To put one item at its end, use `.append()`; to add to "
        "each item, use a loop."
    ),
    "caret": message("`^` is not the power operator in Python. For a power, write `**`."),
    "no-length": message("A value of type `{type}` has no length. Is it the value that you meant?"),
    "join-text": message(
        "`join` needs text, but an item is of type `{type}`. Convert each with `str()`."
    ),
    "unhashable": message(
        "A value of type `{type}` cannot be a key of a dict or an item of a set. Numbers, texts "
        "and tuples can."
    ),
    "unhashable-list": message(
        "A `list` can change, so it cannot be a key or be in a set. Use one of its items, or a "
        "tuple."
    ),
    "nothing-to-pick": message(
        "There are no items, so there is no largest or smallest. Test for that first."
    ),
    "not-called": message("This uses a function without calling it. Call it with round brackets."),
    "built-in-as-variable": message(
        "`{name}` is one of Python's own functions. If you meant a variable, give it a value "
        "first, under another name."
    ),
    "operand-types": message(
        "`{operator}` does not work between `{left}` and `{right}`. Check what the values hold."
    ),
    "not-callable": message(
        "Round brackets call a function, but this value has the type `{type}`. Is an operator "
        "missing, were square brackets meant, or has a variable taken a function's name?"
    ),
    "module-called": message(
        "This is a module, which cannot be called. Call a function in it: `module.function()`."
    ),
    "not-subscriptable": message(
        "Square brackets pick an item, but they do not work on a value of type `{type}`."
    ),
    "no-positions": message(
        "The items of a `{type}` have no positions. Loop over it, or first make a list of it with "
        "`list(…)`."
    ),
    "not-iterable": message(
        "This needs something to go through, such as a list, but was given one value of type "
        "`{type}`."
    ),
    "loop-over-number": message(
        "A number has no items to go through. To repeat something `n` times, use `range(n)`."
    ),
    "immutable": message("A `{type}` cannot be changed. Build a new one, or use a list."),
    "text-as-position": message(
        "A position in a list or a text is a whole number, but this one is text. Convert it with "
        "`int()` or, to look things up by name, use a dict."
    ),
    "comma-in-position": message(
        "A list or a text takes one position at a time. Write `[a:b]` for a slice, or `[a][b]` for "
        "a list inside a list."
    ),
    "fraction-as-count": message(
        "A position or a count must be an `int`, but this one is a `float`. `/` always gives a "
        "`float`; `//` and `int()` can give a whole number."
    ),
    "float-as-count": message(
        "A position or a count must be an `int`, but this one is a `float`. `int()` gives its "
        "whole part."
    ),
    "range-of-items": message(
        "`range` needs a number, not a list. Loop over the list itself, or over `range(len(…))`."
    ),
    "whole-number": message("A position or a count must be an `int`. Check what this one holds."),
    "arguments": message(
        "The arguments in this call do not fit `{name}`. Python's message above says how."
    ),
    "no-init": message(
        "`{name}` has no `__init__` to take these arguments. That name needs two underscores on "
        "each side."
    ),
    "no-object": message(
        "`{name}` is called on an object, not on its class. First make one with `{type}(…)`."
    ),
    "not-a-number": message("The text `{text}` cannot be read as that kind of number."),
    "decimal-text": message(
        "`int()` reads only whole numbers, and `{text}` has a decimal point. Use `float()`."
    ),
    "unpack": message("The number of names on the left is not the number of values."),
    "unpack-lists": message(
        "The number of names on the left is not the number of values. To go through two lists "
        "together, use `zip()`."
    ),
    "unpack-dict": message(
        "A loop over a dict gives only its keys. For keys with their values, loop over "
        "`{name}.items()`."
    ),
    "unpack-one": message(
        "There are several names on the left, but only one value, of type `{type}`."
    ),
    "assertion": message("The condition after `assert` was false."),
    "changed-in-loop": message(
        "A dict or set changed size while a loop was going through it. Loop over a copy: `list(…)`."
    ),
    "recursion": message(
        "Calls were nested too deep. A function that calls itself needs a case that returns "
        "without another call, and each call must get closer to it. If that is so already, use a "
        "loop."
    ),
    "memory": message(
        "This needs more memory than Python has here. Look for a loop that never stops adding, or "
        "try a smaller size."
    ),
    "no-input": message("`input()` was called, but there was no more input to read."),
    "exit": message("`exit()` ends the whole program. To leave a function, use `return`."),
    "missing-file": message(
        "There is no file called `{name}` here. Code can open this lesson's files, but not those "
        "on your computer."
    ),
    "missing-file-close": message("There is no file called `{name}`. Did you mean `{close}`?"),
    "missing-folder": message(
        "There is no folder called `{name}` here, so no file can be read or written in it."
    ),
    "missing-module": message(
        "There is no module `{name}` in Python or in this course. Check its spelling."
    ),
    "missing-module-close": message("There is no module `{name}`. Did you mean `{close}`?"),
    "missing-package": message(
        "`{name}` is not one of this course's packages. The course's author can add it."
    ),
    "not-in-browser": message(
        "`{name}` cannot work in a browser, because it needs a desktop or an operating system. Use "
        "it in a Python that is installed on a computer."
    ),
    "needs-notebook": message(
        "That needs a notebook. Here, `IPython.display` has `display`, `HTML`, `Image`, `SVG` and "
        "a few more, and figures appear by themselves."
    ),
    "no-network": message(
        "A check cannot download anything. Read one of this lesson's files, or move the download "
        "out of your answer."
    ),
    "not-fetched": message(
        "Check the address and your connection. A page can read only from an `https` site that "
        "allows it (CORS), and a course may forbid downloads. The course's author can put the file "
        "in the lesson instead."
    ),
    "not-an-address": message(
        "A web address starts with `https://`. To read one of this lesson's files, use `open()`."
    ),
    "no-sockets": message(
        "Python in a browser cannot open a connection of its own. To download something, use "
        "`urllib.request.urlopen()`."
    ),
    "no-time-zones": message(
        "Named time zones come from the package `tzdata`, which the course's author can add. "
        "`datetime.timezone` gives a fixed offset without it."
    ),
    "unknown-time-zone": message(
        "There is no time zone of that name. Names look like `Asia/Shanghai` and `Europe/London`."
    ),
    "no-threads": message("Python in a browser cannot start threads or other programs."),
}
