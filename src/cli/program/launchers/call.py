"""Prints what solution.py's function returns. A whole program is run as it is."""

import os
import sys
from contextlib import redirect_stdout

import function

name: str = sys.argv[1]
with open("solution.py", encoding="utf-8") as file:
    source: str = file.read()
code = compile(source, "solution.py", "exec")

if function.defines(source, name):
    with open("arguments.json") as file, open(os.devnull, "w", encoding="utf-8") as nowhere:
        with redirect_stdout(nowhere):
            result: str = function.call(code, name, file.read())
    print(result)
else:
    exec(code, {"__name__": "__main__"})
