"""Parses a .dme with SpacemanDMM and prints each of its global procs' call_ext calls as JSON.

The second argument is the folder of the game's declarations, whose procs are left out.
"""

import json
import sys

import syntax

project, game_folder = sys.argv[1:]
found = {
    proc.name: [
        [syntax.text(node.function_name), len(node.args)]
        for node in syntax.descend(syntax.body(proc))
        if syntax.kind(node) == "Expression_ExternalCall"
    ]
    for path, proc in syntax.procs(syntax.parse(project))
    if path == "/" and not proc.source_loc.file_path.is_relative_to(game_folder)
}
print(json.dumps(found))
