"""Prints the code cells of the notebook named on the command line, as one script."""

import json
import sys

with open(sys.argv[1], "rb") as file:
    cells = json.load(file)["cells"]
for cell in cells:
    if cell["cell_type"] == "code":
        for line in "".join(cell["source"]).splitlines():
            # These are commands to the notebook itself.
            script_line = "" if line.startswith(("%", "!")) else line
            sys.stdout.buffer.write(script_line.encode() + b"\n")
