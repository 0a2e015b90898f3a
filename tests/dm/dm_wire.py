"""Parses a .dme with SpacemanDMM and prints, as JSON, how each proc uses lists with text keys.

For each proc: `builds`, the keys and "type" of each list literal; `reads`, each `name["key"]`;
`cases`, each arm of a `switch(name["type"])` with the keys of `name` it reads; and `calls`.
The second argument is the folder of the game's declarations, whose procs are left out.
"""

import json
import sys

import syntax
from syntax import descend, entries, is_made_up, kind, text


def reads(node):
    return [
        [str(found.expr), text(found.index)]
        for found in descend(node)
        if kind(found) == "Expression_Index" and text(found.index)
    ]


def summary(path, proc):
    body = syntax.body(proc)
    found = {"builds": [], "cases": [], "calls": []}
    for node in descend(body):
        if kind(node) == "Expression_List":
            pairs = [(key, value) for key, value in entries(node) if not is_made_up(value)]
            fields = {text(key): text(value) for key, value in pairs if text(key)}
            if fields:
                found["builds"].append({"type": fields.pop("type", None), "fields": list(fields)})
        elif kind(node) == "Expression_Call":
            found["calls"].append([str(node.name), len(node.args)])
        elif kind(node) == "Node_Switch" and kind(node.input) == "Expression_Index":
            subject = str(node.input.expr)
            for case in node.cases:
                fields = [key for name, key in reads(case.block) if name == subject]
                for value in case.exact:
                    found["cases"].append({"subject": subject, "type": text(value), "fields": fields})
    return {"owner": path, "name": proc.name, "arity": len(proc.args), "reads": reads(body), **found}


project, game_folder = sys.argv[1:]
procs = [
    summary(path, proc)
    for path, proc in syntax.procs(syntax.parse(project))
    if not proc.source_loc.file_path.is_relative_to(game_folder)
]
print(json.dumps(procs))
