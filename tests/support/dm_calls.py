"""Parses a .dme with SpacemanDMM and prints each of its global procs' call_ext calls as JSON.

The parser reports a proc body that it cannot read on standard error, and carries on.
"""

import json
import sys

import avulto


class Calls(list):
    def visit_ExternalCall(self, node, _location):
        self.append([node.function_name.constant.val, len(node.args)])


root = avulto.DME.from_file(sys.argv[1], parse_procs=True).type_decl("/")
found = {}
for name in root.proc_names(declared=True):
    for proc in root.proc_decls(name):
        if str(proc.source_loc.file_path).endswith((".dm", ".dme")):
            proc.walk(found.setdefault(name, Calls()))
print(json.dumps(found))
