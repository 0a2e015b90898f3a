"""Looking up vars and procs as DM inherits them."""

import syntax

# Every other top-level type is a /datum, unless it sets parent_type.
PARENTLESS = {"/", "/datum", "/list", "/alist", "/client", "/world", "/savefile"}
PARENTLESS |= {"/vector", "/pixloc", "/callee"}


def prefixes(path):
    parts = path.split("/")
    return ["/".join(parts[:count]) for count in range(2, len(parts) + 1)]


def path_of(declared):
    return None if declared is None or declared.is_root else declared.rel


def parameters(proc):
    return [argument.arg_name for argument in proc.args]


class Members:
    def __init__(self, tree):
        self.types = syntax.types(tree)
        self.declared = {
            "var": {path: set(it.var_names(declared=True)) for path, it in self.types.items()},
            "proc": {path: set(it.proc_names(declared=True)) for path, it in self.types.items()},
        }
        self.parents = {path: self._parent(path) for path in self.types}

    def _parent(self, path):
        if "parent_type" in self.types[path].var_names(declared=True, modified=True):
            given = self.types[path].var_decl("parent_type", False).const_val
            if given:
                return getattr(given, "path", given).rel
        return None if path in PARENTLESS else path.rpartition("/")[0] or "/datum"

    def lineage(self, path):
        """The type, then its ancestors."""
        seen = []
        while path in self.types and path not in seen:
            seen.append(path)
            path = self.parents[path]
        return seen

    def owner(self, sort, path, name):
        """The nearest of `path` and its ancestors to declare the "var" or "proc" `name`."""
        return next((it for it in self.lineage(path) if name in self.declared[sort][it]), None)

    def var_type(self, owner, name):
        return path_of(self.types[owner].var_decl(name, False).declared_type)

    def definitions(self, path, name):
        """A proc's overrides in the order that `..()` runs them. BYOND's own are left out."""
        return [proc for it in self.lineage(path) for proc in self.types[it].proc_decls(name)[::-1]]
