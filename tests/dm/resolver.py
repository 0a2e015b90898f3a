"""Resolves the names in one proc's body. A method is named for the kind of node that it reads.

An expression gives its static type: a path, None if it has none, or UNKNOWN after a finding,
so that one mistake is reported once.
"""

import re
from collections import ChainMap
from contextlib import contextmanager

import avulto

import syntax
from members import parameters, path_of
from syntax import is_made_up, kind

UNKNOWN = "?"
IMPLICIT = {".": None, "args": "/list", "usr": "/mob", "world": "/world", "global": "/"}
IMPLICIT |= {"caller": "/callee", "callee": "/callee"}
# As dreamchecker has it. The game's get_turf() and get_area() rest on this.
BUILT_IN_RETURNS = {"get_step": "/turf"}
PROC_PATH = re.compile(r"(.*?)([/.])(?:proc|verb)/(\w+)")

# Nodes that declare nothing and have no type, with the fields that hold their children.
PLAIN = {
    "Expression_BinaryOp": ["lhs", "rhs"],
    "Expression_Constant": [],
    "Expression_DynamicCall": ["lib_name", "proc_name"],
    "Expression_ExternalCall": ["library_name", "function_name", "args"],
    "Expression_Input": ["args", "in_list"],
    "Expression_Pick": ["args"],
    "Expression_UnaryOp": ["expr"],
    "Node_Break": [],
    "Node_Continue": [],
    "Node_Crash": ["expr"],
    "Node_Del": ["expr"],
    "Node_DoWhile": ["block", "condition"],
    "Node_Expression": ["expr"],
    "Node_ForInfinite": ["block"],
    "Node_If": ["if_arms", "else_arm"],
    "Node_Label": ["block"],
    "Node_Return": ["retval"],
    "Node_Setting": ["value"],
    "Node_Spawn": ["delay", "block"],
    "Node_Switch": ["input", "cases", "default"],
    "Node_Throw": ["expr"],
    "Node_While": ["condition", "block"],
    "SwitchCase": ["exact", "range", "block"],
}


def is_assignment(node):
    return kind(node) == "Expression_AssignOp" and node.op == avulto.ast.Operator.ASSIGN


def return_type(definitions):
    for proc in definitions:
        for node in syntax.body(proc):
            if kind(node) == "Node_Setting" and str(node.name) == "SpacemanDMM_return_type":
                return node.value.prefab.path.rel if kind(node.value) == "Expression_Prefab" else None
    return None


class Resolver:
    def __init__(self, project, owner, proc, overridden):
        self.project, self.members = project, project.members
        self.owner, self.proc, self.overridden = owner, proc, overridden
        self.line = proc.source_loc.line
        self.locals = ChainMap({**IMPLICIT, "src": None if owner == "/" else owner}).new_child()

    def run(self):
        for argument in self.proc.args:
            self.declare(argument.arg_name, path_of(argument.arg_type))
        self.visit(syntax.body(self.proc))

    @property
    def place(self):
        return self.project.place(self.proc.source_loc, self.line)

    def report(self, message):
        self.project.report(self.place, message)
        return UNKNOWN

    def visit(self, node):
        if isinstance(node, (list, tuple)):
            with self.scope():
                for item in node:
                    self.visit(item)
            return None
        if node is None:
            return None
        if getattr(node, "source_loc", None):
            self.line = node.source_loc.line
        if kind(node) in PLAIN:
            return self.visit([getattr(node, field) for field in PLAIN[kind(node)]])
        if not hasattr(self, kind(node)):
            return self.report(f"the checker cannot read {kind(node)}")
        return getattr(self, kind(node))(node)

    @contextmanager
    def scope(self):
        self.locals = self.locals.new_child()
        yield
        self.locals = self.locals.parents

    def known_type(self, path):
        # /list/mob is a list whose items are mobs.
        if path is None or self.project.has_type(re.sub(r"^(/list)+(?=/)", "", path)):
            return path
        return self.report(f"unknown type {path}")

    def declare(self, name, path):
        if name in self.locals.maps[0]:
            self.report(f"var {name} is already declared")
        self.locals[name] = self.known_type(path)

    def member(self, sort, holder, name):
        """The type that declares `holder`'s var or proc, or UNKNOWN."""
        if holder is None:
            return self.report(f"{name} is taken from something with no static type")
        if holder == UNKNOWN:
            return UNKNOWN
        holder = "/list" if holder.startswith("/list/") else holder
        if not self.project.has_type(holder):
            return UNKNOWN
        where = "" if holder == "/" else f" on {holder}"
        return self.project.use(sort, holder, name) or self.report(f"unknown {sort} {name}{where}")

    def field(self, holder, name):
        owner = self.member("var", holder, name)
        return UNKNOWN if owner == UNKNOWN else self.members.var_type(owner, name)

    def variable(self, name):
        if name in self.locals:
            return self.locals[name]
        for holder in (self.owner, "/"):
            if self.members.owner("var", holder, name):
                return self.field(holder, name)
        return self.report(f"unknown name {name}")

    def arguments(self, name, given, wanted):
        """`wanted` is the parameters' names, or None where they cannot be known."""
        positional = 0
        for node in given or []:
            if is_assignment(node):
                key = syntax.text(node.lhs) or str(node.lhs)
                if wanted is not None and key not in wanted:
                    self.report(f"{name} has no argument {key}")
                node = node.rhs
            else:
                positional += 1
            self.visit(node)
        if wanted is not None and "..." not in wanted and positional > len(wanted):
            self.report(f"{name} takes {len(wanted)} arguments, not {positional}")

    def call(self, name, given, definitions):
        self.arguments(name, given, parameters(definitions[0]) if definitions else None)
        return return_type(definitions)

    def constructor(self, path):
        """The parameters of `new path()`, or None for BYOND's own."""
        lineage = self.members.lineage(path)
        if written := self.members.definitions(path, "New"):
            return parameters(written[0])
        if "/atom" in lineage and (written := self.members.definitions(path, "Initialize")):
            # The game's atoms pass New()'s arguments on by position, with mapload in place of loc.
            self.project.use("proc", path, "Initialize")
            return ["loc", *(it if it == "..." else None for it in parameters(written[0])[1:])]
        return [] if lineage and all(it.startswith("/datum") for it in lineage) else None

    def value(self, node, wanted):
        """Reads what is put in a var of the type `wanted`, which a bare `new` makes."""
        if kind(node) == "Expression_NewImplicit" and wanted:
            self.arguments(f"new {wanted}", node.args, self.constructor(wanted))
        else:
            self.visit(node)

    def loop(self, node, names, path, *heads):
        """The parser gives `for(var/x in …)` and `for(x in …)` alike."""
        declares = not re.search(rf"\bfor\s*\(\s*{names[0]}\b(?!/)", self.project.text(self.place))
        with self.scope():
            for name, declared in zip(names, [path, None]):
                if declares:
                    self.declare(name, declared)
                else:
                    self.variable(name)
            self.visit([heads, node.block])

    def Node_ForList(self, node):
        self.loop(node, [str(node.name)], path_of(node.var_type), node.in_list)

    def Node_ForKeyValue(self, node):
        self.loop(node, [str(node.key), str(node.value)], path_of(node.var_type), node.in_list)

    def Node_ForRange(self, node):
        self.loop(node, [str(node.name)], None, node.start, node.end, node.step)

    def Node_ForLoop(self, node):
        self.visit([node.init, node.test, node.inc, node.block])

    def Node_TryCatch(self, node):
        self.visit(node.try_block)
        with self.scope():
            for parts in node.catch_params:
                *path, name = (str(part) for part in parts if str(part) != "var")
                self.declare(name, "/" + "/".join(path) if path else None)
            self.visit(node.catch_block)

    def Node_Var(self, node):
        self.declare(str(node.name), path_of(node.declared_type))
        self.value(node.value, self.locals[str(node.name)])

    def Node_Vars(self, node):
        for var in node.vars:
            self.visit(var)

    def Expression_Identifier(self, node):
        return self.variable(node.name)

    def Expression_Field(self, node):
        return self.field(self.visit(node.expr), str(node.field))

    def Expression_Index(self, node):
        holder = self.visit(node.expr)
        self.visit(node.index)
        if holder and holder.startswith("/list/"):
            return holder.removeprefix("/list")
        return UNKNOWN if holder == UNKNOWN else None

    def Expression_AssignOp(self, node):
        self.value(node.rhs, self.visit(node.lhs))

    def Expression_TernaryOp(self, node):
        # Dreamchecker goes by the first arm too.
        return [self.visit(part) for part in (node.cond, node.if_expr, node.else_expr)][1]

    def Expression_InterpString(self, node):
        self.visit([embedded for embedded, _ in node.token_pairs])

    def Expression_List(self, node):
        for key, value in syntax.entries(node):
            # In list(name = 1), the name is text.
            if kind(key) != "Expression_Identifier" or is_made_up(value):
                self.visit(key)
            self.visit(value)
        return "/list"

    def Expression_Locate(self, node):
        self.visit([node.args, node.in_list])
        if len(node.args) == 3:
            return "/turf"
        is_type = node.args and kind(node.args[0]) == "Expression_Prefab"
        return node.args[0].prefab.path.rel if is_type else None

    def prefab(self, prefab):
        if reference := PROC_PATH.fullmatch(prefab.path.rel):
            path, separator, name = reference.groups()
            holder = self.known_type(path) if path else self.owner if separator == "." else "/"
            return self.member("proc", holder, name)
        path = self.known_type(prefab.path.rel)
        for override in prefab.vars:
            for name, value in override.items():
                self.value(value, self.field(path, name))
        return path

    def Expression_Prefab(self, node):
        self.prefab(node.prefab)

    def Expression_NewPrefab(self, node):
        path = self.prefab(node.prefab)
        self.arguments(f"new {path}", node.args, self.constructor(path))
        return path

    def Expression_NewImplicit(self, node):
        self.visit(node.args)
        return self.report("new has no type to make")

    def Expression_NewMiniExpr(self, node):
        holder = self.variable(str(node.name))
        for step in node.fields:
            holder = self.field(holder, str(step.field))

    def Expression_Call(self, node):
        name = str(node.name)
        if is_made_up(node.expr):
            holder = self.owner if self.members.owner("proc", self.owner, name) else "/"
        else:
            holder = self.visit(node.expr)
        if self.member("proc", holder, name) == UNKNOWN:
            self.arguments(name, node.args, None)
            return UNKNOWN
        returned = self.call(name, node.args, self.members.definitions(holder, name))
        return BUILT_IN_RETURNS.get(name, returned) if holder == "/" else returned

    def Expression_SelfCall(self, node):
        return self.call(self.proc.name, node.args, [self.proc])

    def Expression_ParentCall(self, node):
        return self.call(f"the parent of {self.proc.name}", node.args, self.overridden)
