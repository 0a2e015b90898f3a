"""Reads a DMI file with SpacemanDMM, and prints its states and their RGBA as JSON."""

import json
import sys

import avulto

# Its frames count from 1.
states = avulto.DMI.from_file(sys.argv[1]).states()
print(json.dumps([[one.name, bytes(one.data_rgba8(1, avulto.Dir.SOUTH)).hex()] for one in states]))
