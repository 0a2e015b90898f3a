"""Parses a .dme with SpacemanDMM and prints, as JSON, how each proc uses lists with text keys.

For each proc: `builds`, the keys and "type" of each list literal; `reads`, each `name["key"]`;
`cases`, each arm of a `switch(name["type"])` with the keys of `name` it reads; and `calls`.
The parser reports a proc body that it cannot read on standard error, and carries on.
"""

import json
import sys

import avulto


def kind(node):
    return type(node).__name__


def text(node):
    is_text = kind(node) == "Expression_Constant" and isinstance(node.constant.val, str)
    return node.constant.val if is_text else None


def entries(node):
    return [(key, node.list[key]) for key in node.list.keys()]


def descend(node):
    """The node and everything under it."""
    if isinstance(node, (list, tuple)):
        for item in node:
            yield from descend(item)
    elif kind(node).startswith(("Node_", "Expression_", "SwitchCase")):
        yield node
        if kind(node) == "Expression_List":
            yield from descend(entries(node))
        for name in dir(node):
            if name.islower() and not name.startswith("_") and name != "kind":
                yield from descend(getattr(node, name))


def reads(node):
    return [
        [str(found.expr), text(found.index)]
        for found in descend(node)
        if kind(found) == "Expression_Index" and text(found.index)
    ]


class Statements(list):
    """Takes a body's outermost statements, as the walk does not go beneath a node it hands over."""

    def __getattr__(self, name):
        if not name.startswith("visit_"):
            raise AttributeError(name)
        return lambda node, _location: self.append(node)


def summary(path, proc):
    body = Statements()
    proc.walk(body)
    found = {"builds": [], "cases": [], "calls": []}
    for node in descend(body):
        if kind(node) == "Expression_List":
            fields = {text(key): text(value) for key, value in entries(node) if text(key)}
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


tree = avulto.DME.from_file(sys.argv[1], parse_procs=True)
procs = []
for path in ["/", *(path for path in tree.typesof("/") if not path.is_root)]:
    declared = tree.type_decl(path)
    for name in sorted({*declared.proc_names(declared=True), *declared.proc_names(modified=True)}):
        for proc in declared.proc_decls(name):
            if str(proc.source_loc.file_path).endswith((".dm", ".dme")):
                procs.append(summary(str(path), proc))
print(json.dumps(procs))
