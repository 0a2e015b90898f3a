"""Resolves every name in a .dme, and prints `findings` and the `unused` declarations as JSON.

Arguments: the .dme, and the folder of the game's declarations, as a path from the .dme's.
"""

import json
import os
import re
import sys
import tempfile
from pathlib import Path

import macros
import source
import syntax
import unfold
from members import Members, parameters, prefixes
from resolver import Resolver

# The game calls these by position, and its own overrides choose their arguments freely.
BY_POSITION = {"New", "Initialize", "Destroy"}


class Project:
    def __init__(self, dme, game_folder, copy):
        self.game_folder = game_folder
        self.findings, self.declared, self.used = set(), set(), set()
        files = source.read(dme, self.report)
        self.lines = {line.place: line for lines in files.values() for line in lines}

        def place(location):
            return os.path.normpath(location.file_path), location.line

        written = {place(proc.source_loc) for _, proc in syntax.procs(syntax.parse(dme))}
        self.origins = unfold.write(files, written, copy)
        self.tree = syntax.parse(copy / dme.name)
        self.members = Members(self.tree)

        alone = copy / "declarations.dme"
        alone.write_text("".join(f'#include "{file}"\n' for file in files if self.is_game(file)))
        self.game = Members(syntax.parse(alone))
        self.types = {*self.game.types, *filter(self.is_introduced, self.members.types)}

    def is_game(self, file):
        return Path(file).is_relative_to(self.game_folder)

    def place(self, location, line=None):
        """The file and line that a place in the copy came from, or None for BYOND's own."""
        file = os.path.normpath(location.file_path) if location else None
        return (file, self.origins[file][(line or location.line) - 1]) if file in self.origins else None

    def text(self, place):
        return self.lines[place].masked.strip() if place in self.lines else ""

    def report(self, place, message):
        self.findings.add((place, message))

    def is_introduced(self, path):
        """DM makes a type of any path, misspelt or not. Each type of ours must have a line to itself, or come from a macro."""
        line = self.text(self.place(self.members.types[path].source_loc))
        if re.match(r"[A-Z_]+\(", line):
            return re.search(rf"\(\s*{path.rpartition('/')[2]}\b", line)
        return line == path

    def has_type(self, path):
        self.used.update(("type", it, "") for it in prefixes(path))
        return path in self.types

    def use(self, sort, path, name):
        """The type that declares a var or proc of `path`, or None."""
        owner = self.members.owner(sort, path, name)
        if owner:
            self.used.add((sort, owner, name))
            self.has_type(owner)
        return owner

    def check_types(self):
        for path, found in self.members.types.items():
            if path not in self.game.types and not self.has_type(path):
                self.report(self.place(found.source_loc), f"unknown type {path}")

    def declare(self, sort, owner, name, place):
        key = (self.is_game(place[0]), sort, owner, name)
        inherited = self.members.owner(sort, self.members.parents[owner], name)
        in_game = not self.is_game(place[0]) and self.game.owner(sort, owner, name)
        if inherited or in_game or key in self.declared:
            self.report(place, f"{sort} {name} is already declared")
        self.declared.add(key)

    def check_probe(self, owner, probe):
        for node in syntax.body(probe):
            if syntax.kind(node) == "Node_Var":
                self.declare("var", owner, str(node.name), self.place(probe.source_loc))

    def check_header(self, owner, proc, overridden):
        name, place = proc.name, self.place(proc.source_loc)
        if not self.is_game(place[0]):
            self.has_type(owner)
        if re.search(r"\b(proc|verb)/", self.text(place).partition("(")[0]):
            self.declare("proc", owner, name, place)
        elif not self.members.owner("proc", owner, name):
            self.report(place, f"no parent declares {name}")
        elif not self.is_game(place[0]):
            self.use("proc", owner, name)
            if overridden and name not in BY_POSITION:
                wanted = [it for it in parameters(overridden[0]) if it != "..."]
                if parameters(proc)[: len(wanted)] != wanted:
                    self.report(place, f"{name} must begin with the arguments ({', '.join(wanted)})")

    def check(self):
        self.check_types()
        for owner, proc in sorted(syntax.procs(self.tree), key=lambda it: self.place(it[1].source_loc)):
            definitions = self.members.definitions(owner, proc.name)
            places = [str(it.source_loc) for it in definitions]
            overridden = definitions[places.index(str(proc.source_loc)) + 1 :]
            if proc.name.startswith(unfold.PROBE):
                self.check_probe(owner, proc)
            else:
                self.check_header(owner, proc, overridden)
            Resolver(self, owner, proc, overridden).run()
        macros.check(list(self.lines.values()), self.is_game, self.report)

    def unused(self):
        """A line that declares several things, as SUBSYSTEM_DEF does, is used if one of them is."""
        declared = []
        for path, found in self.game.types.items():
            declared.append((found.source_loc, ("type", path, "")))
            for name in self.game.declared["var"][path]:
                declared.append((found.var_decl(name, False).source_loc, ("var", path, name)))
            for proc in found.proc_decls():
                if proc.name in self.game.declared["proc"][path]:
                    if not proc.name.startswith(unfold.PROBE):
                        declared.append((proc.source_loc, ("proc", path, proc.name)))
        declared = [(self.place(location), key) for location, key in declared]
        used = {place for place, key in declared if key in self.used and self.text(place)[:1].isupper()}
        return macros.unused(list(self.lines.values()), self.is_game) + [
            (place, " ".join(key).strip())
            for place, key in declared
            if place and key not in self.used and place not in used
        ]


def listed(found):
    return [f"{file}:{line}: {message}" for (file, line), message in sorted(found)]


with tempfile.TemporaryDirectory() as folder:
    project = Project(Path(sys.argv[1]), sys.argv[2], Path(folder))
    project.check()
    print(json.dumps({"findings": listed(project.findings), "unused": listed(project.unused())}))
