"""A project's files as text, for what the parser does not hand over."""

import os
import re
from dataclasses import dataclass

TOKEN = re.compile(r'''//.*|/\*[\s\S]*?\*/|@\{"[\s\S]*?"\}|@"[^"]*"|'[^'\n]*'|\{"|[\s\S]''')
FILLER = "~"


def mask(text):
    """`text` at the same length, with comments blank and literals filled. Embedded code stays."""
    out, closers, at = [], [], 0
    while at < len(text):
        closer = closers[-1] if closers else None
        if closer in ('"', '"}'):
            token = closer if text.startswith(closer, at) else text[at : at + 1 + (text[at] == "\\")]
            out.append(token if token == "[" else FILLER * len(token))
        else:
            token = TOKEN.match(text, at).group()
            if token.startswith(("//", "/*")):
                out.append(re.sub(r".", " ", token))
            else:
                out.append(FILLER * len(token) if len(token) > 1 or token == '"' else token)
        if token == closer:
            closers.pop()
        elif token in ("[", '"', '{"') and (closer != '"}' or token == "["):
            closers.append({"[": "]", '"': '"', '{"': '"}'}[token])
        at += len(token)
    return "".join(out)


def arguments(masked, opening):
    """The start and end of each argument in the brackets that open at `opening`."""
    spans, depth, start = [], 0, opening + 1
    for at in range(opening, len(masked)):
        depth += (masked[at] in "([") - (masked[at] in ")]")
        if depth == 0 or (depth == 1 and masked[at] == ","):
            spans.append((start, at))
            start = at + 1
        if depth == 0:
            break
    return spans


@dataclass
class Line:
    """A logical line: several lines, where brackets, a literal or a backslash join them."""

    file: str
    number: int
    text: str
    masked: str

    @property
    def place(self):
        return self.file, self.number


def lines(file, text):
    masked, found, depth, start, number = mask(text), [], 0, 0, 1
    for at, char in enumerate(masked + "\n"):
        depth += (char in "([") - (char in ")]")
        if char == "\n" and (at == len(masked) or (depth <= 0 and masked[at - 1] != "\\")):
            found.append(Line(file, number, text[start:at], masked[start:at]))
            number += found[-1].text.count("\n") + 1
            depth, start = 0, at + 1
    return found


def read(project, report):
    """The lines of `project` and of all that it includes under any #if, by path from its folder."""
    files = {}

    def add(file):
        files[file] = lines(file, (project.parent / file).read_text(encoding="utf-8"))
        for line in files[file]:
            if re.match(r"\s*#include\b", line.masked):
                name = line.text.split('"')[1].replace("\\", "/")
                included = os.path.normpath(os.path.join(os.path.dirname(file), name))
                if included.startswith(("..", "/")) or not (project.parent / included).is_file():
                    report(line.place, f"no file {name}")
                elif included not in files:
                    add(included)

    add(project.name)
    return files
