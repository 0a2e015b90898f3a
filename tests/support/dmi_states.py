"""Reads a DMI file with SpacemanDMM, and prints its states and their RGBA as JSON.

A second argument, such as NORTH, names a direction other than SOUTH.
"""

import json
import sys

import avulto

facing = getattr(avulto.Dir, sys.argv[2] if len(sys.argv) > 2 else "SOUTH")
# Its frames count from 1.
states = avulto.DMI.from_file(sys.argv[1]).states()
print(json.dumps([[one.name, bytes(one.data_rgba8(1, facing)).hex()] for one in states]))
