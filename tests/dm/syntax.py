"""Walking the trees that avulto, a wrapper of SpacemanDMM's parser, gives.

The parser reports a proc body that it cannot read on standard error, and carries on.
"""

import avulto


def parse(project):
    return avulto.DME.from_file(str(project), parse_procs=True)


def types(tree):
    """Each type by its path. Globals are the members of "/"."""
    paths = ["/", *(path.rel for path in tree.typesof("/") if not path.is_root)]
    return {path: tree.type_decl(path) for path in paths}


def procs(tree):
    """Each proc and override that is written in DM, with its type's path. BYOND's own are left out."""
    return [(path, proc) for path, found in types(tree).items() for proc in found.proc_decls()]


class _Statements(list):
    """Takes a body's outermost statements, as the walk does not go beneath a node it hands over."""

    def __getattr__(self, name):
        if not name.startswith("visit_"):
            raise AttributeError(name)
        return lambda node, _location: self.append(node)


def body(proc):
    statements = _Statements()
    proc.walk(statements)
    return statements


def kind(node):
    return type(node).__name__


def text(node):
    """The value of a text literal, and None for any other node."""
    is_text = kind(node) == "Expression_Constant" and isinstance(node.constant.val, str)
    return node.constant.val if is_text else None


def is_made_up(node):
    """Whether the parser put this null where the source has nothing."""
    return kind(node) == "Expression_Constant" and node.source_loc is None


def entries(node):
    """A list literal's keys and values."""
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
