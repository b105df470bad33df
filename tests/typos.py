"""The slips that a GM makes on one line of a sound file."""

import re

ENTRY = re.compile(r"( *(?:- )*)((?:[\w+-]+: )?)(.*)")


def _value(change):
    """A slip in the value of a line, if that is plain and ends on the line."""

    def slip(line):
        lead, key, value = ENTRY.fullmatch(line).groups()
        is_plain = re.match(r"[\w$]", value) and not value.endswith(":") and " #" not in value
        return lead + key + change(value) if is_plain and (key or "-" in lead) else line

    return slip


def _last(sign, instead=""):
    return lambda line: instead.join(line.rsplit(sign, 1))


def _first(sign, instead=""):
    return lambda line: line.replace(sign, instead, 1)


TYPOS = {
    "open double quote": _value(lambda value: f'"{value}'),
    "open single quote": _value(lambda value: f"'{value}"),
    "lost double quote": _last('"'),
    "lost first double quote": _first('"'),
    "lost single quote": _last("'"),
    "curly closing quote": _value(lambda value: f'"{value}”'),
    "mixed quotes": _value(lambda value: f"\"{value}'"),
    "apostrophe": _value(lambda value: f"'It's {value}'"),
    "speech": _value(lambda value: f'"Halt!" {value}'),
    "speech in quotes": _value(lambda value: f'"He says "halt" {value}"'),
    "speech with a colon": _value(lambda value: f'{value} says: "it\'s late"'),
    "backslash": _value(lambda value: f'"{value} and\\or more"'),
    "colon and backslash": _value(lambda value: f"{value}: this\\that"),
    "colon in text": _value(lambda value: f"Beware: {value}"),
    "colon at the end": _value(lambda value: f"{value}:"),
    "emoji and colon": _value(lambda value: f"🎲🐎 Ñu: {value}"),
    "curly quotes and colon": _value(lambda value: f"“Beware: {value}”"),
    "bold": _value(lambda value: f"**{value}**"),
    "star": _value(lambda value: f"*Note {value}"),
    "percent": _value(lambda value: f"% {value}"),
    "at": _value(lambda value: f"@{value}"),
    "backticks": _value(lambda value: f"`{value}`"),
    "ampersand": _value(lambda value: f"& {value}"),
    "hash": _value(lambda value: f"#1 {value}"),
    "bang": _value(lambda value: f"!{value}"),
    "greater": _value(lambda value: f"> {value}"),
    "dash": _value(lambda value: f"- {value}"),
    "label in brackets": _value(lambda value: f"[Rare] {value}"),
    "label in braces": _value(lambda value: f"{{name}} {value}"),
    "open bracket": _value(lambda value: f"[{value}"),
    "open brace": _value(lambda value: f"{{text: {value}"),
    "lost }": _last("}"),
    "lost ]": _last("]"),
    "lost )": _last(")"),
    "lost {": _first("{"),
    "lost [": _first("["),
    "] for }": _last("}", "]"),
    ") for ]": _last("]", ")"),
    "extra }": _last("}", "}}"),
    "lost comma": _first(", ", " "),
    "two commas": _first(", ", ",, "),
    "part in braces": lambda line: re.sub(r"(: \{\w+: )\w+", r"\1${1d4} more", line, count=1),
    "colon in braces": lambda line: re.sub(r"(\{.*text: )(\w)", r"\1Look: \2", line, count=1),
    "comma in braces": lambda line: re.sub(r"(\{.*text: )(\w)", r"\1Well, \2", line, count=1),
    "lost colon": lambda line: re.sub(r":( |$)", r"\1", line, count=1),
    "semicolon": lambda line: re.sub(r":( |$)", r";\1", line, count=1),
    "equals": _first(": ", " = "),
    "no space after colon": _first(": ", ":"),
    "no space after dash": lambda line: re.sub(r"^( *)- ", r"\1-", line),
    "lost dash": lambda line: re.sub(r"^( *)- ", r"\1", line),
    "bullet": lambda line: re.sub(r"^( *)- ", r"\1• ", line),
    "long dash": lambda line: re.sub(r"^( *)- ", r"\1– ", line),
    "tab": lambda line: re.sub(r"^ +", "\t", line),
    "tab after spaces": lambda line: re.sub(r"^( +)  ", "\\1\t", line),
    "non-breaking spaces": lambda line: re.sub(r"^ +", lambda found: "\xa0" * len(found[0]), line),
    "one space more": lambda line: f" {line}",
    "one space less": lambda line: line.removeprefix(" "),
    "two spaces more": lambda line: f"  {line}",
    "two spaces less": lambda line: line.removeprefix("  "),
    "no indentation": str.lstrip,
}


def mistyped(text):
    """Each kind of slip, on each line where it can be made: its name, the line's number, and the text."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        for kind, slip in TYPOS.items() if line.strip() and not line.lstrip().startswith("#") else ():
            if (typed := slip(line)) != line:
                yield kind, index + 1, "\n".join([*lines[:index], typed, *lines[index + 1 :]])


def as_hinted(text, problem):
    """The text after doing just what a hint says, or None if the hint does not spell that out."""
    lines, hint = text.split("\n"), problem.hint or ""
    line = lines[problem.line - 1]
    depth = len(line) - len(line.lstrip(" "))
    if shown := re.search(r"like this: (.*)", hint):
        line = " " * depth + shown[1]
    elif move := re.fullmatch(r"line it up: (add|delete) (\d+) spaces? at its start", hint):
        line = " " * int(move[2]) + line if move[1] == "add" else line[int(move[2]) :]
    elif word := re.search(r"put it in quotes: ('(\w+)')$", hint):
        line = line[: problem.column - 1] + word[1] + line[problem.column - 1 + len(word[2]) :]
    else:
        return None
    return "\n".join([*lines[: problem.line - 1], line, *lines[problem.line :]])
