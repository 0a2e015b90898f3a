"""Copies a project with its hidden expressions repeated where the parser shows them.

avulto gives only the expressions in proc bodies, and drops the arguments of `new variable()`.
So each var line outside a proc is repeated as the body of a proc of its own, called a probe,
and each default argument is repeated as a statement.
"""

import itertools
import re

import source

PROBE = "__probe_"
HEADER = re.compile(r"/[\w/]+\(")
OUTER_VAR = re.compile(r"([\w/]*?)/?(var/.*|\w+\s*=.*)", re.S)
NEW_BY_VARIABLE = re.compile(r"\bnew +([A-Za-z_][\w.]*)\(")


def defaults(line):
    header = HEADER.match(line.masked)
    for start, end in source.arguments(line.masked, header.end() - 1) if header else []:
        default = re.search(r"=(.*?)(?: as [\w|]+)?$", line.masked[start:end], re.S)
        if default:
            yield line.text[start + default.start(1) : start + default.end(1)]


def unfolded(lines, proc_places, probes):
    """Pieces of text, each with the line that it stands for."""
    in_proc = False
    for line in lines:
        yield line, line.text
        if not line.masked.strip() or line.masked.lstrip().startswith("#"):
            continue
        if line.masked[0].isspace():
            if not in_proc:
                yield line, f"\tproc/{next(probes)}() {line.text.lstrip()}"
            continue
        in_proc = line.place in proc_places
        if in_proc:
            yield from ((line, f"\t({default})") for default in defaults(line))
        elif var := OUTER_VAR.fullmatch(line.masked):
            yield line, f"{var[1]}/proc/{next(probes)}() {line.text[var.start(2) :]}"


def write(files, proc_places, folder):
    """Gives, for each file, the number of the line that each line of its copy came from."""
    probes = (f"{PROBE}{count}" for count in itertools.count())
    origins = {}
    for file, lines in files.items():
        # The parser loses the place of a type that is the last thing it reads.
        pieces = [*unfolded(lines, proc_places, probes), (lines[-1], "/datum")]
        origins[file] = [
            line.number + offset for line, text in pieces for offset in range(text.count("\n") + 1)
        ]
        code = "".join(f"{text}\n" for _, text in pieces)
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(NEW_BY_VARIABLE.sub(r"call(\1)(", code), encoding="utf-8")
    return origins
