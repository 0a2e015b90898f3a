"""Checks of macros, made on the text: avulto silently drops a use that it cannot expand."""

import re
from collections import defaultdict

import source

DEFINE = re.compile(r"\s*#define\s+(\w+)(?:\((.*?)\))?")


def definitions(lines):
    """Each name's definitions, as (line, its parameters or None)."""
    found = defaultdict(list)
    for line in lines:
        if define := DEFINE.match(line.masked):
            found[define[1]].append((line, define[2]))
    return found


def code(line):
    """The line, less the name and parameters if it defines a macro."""
    define = DEFINE.match(line.masked)
    return line.masked[define.end() :] if define else line.masked


def accepts(parameters, count):
    if parameters is None:
        return True
    wanted = parameters.count(",") + 1
    return count >= wanted - 1 if parameters.endswith("...") else count == wanted


def check(lines, is_game, report):
    defined = definitions(lines)
    guarded = {name for line in lines for name in re.findall(r"#ifndef\s+(\w+)", line.masked)}
    for name, found in defined.items():
        if name not in guarded and any(is_game(line.file) for line, _ in found):
            for line, _ in found:
                if not is_game(line.file):
                    report(line.place, f"macro {name} is already defined")
    for line in lines:
        uses = code(line)
        for use in re.finditer(r"\b(\w+)\(", uses):
            count = len(source.arguments(uses, use.end() - 1))
            found = defined.get(use[1])
            if found and not any(accepts(parameters, count) for _, parameters in found):
                report(line.place, f"macro {use[1]} is given the wrong number of arguments")


def unused(lines, is_game):
    """The game's macros that no code reaches, directly or through another, as (place, name)."""
    defined = definitions(lines)
    pending = [line for line in lines if not (is_game(line.file) and DEFINE.match(line.masked))]
    while pending:
        for name in re.findall(r"\w+", code(pending.pop())):
            pending += [line for line, _ in defined.pop(name, [])]
    return [(found[0][0].place, name) for name, found in defined.items()]
