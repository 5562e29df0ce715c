"""Calls a learner's function as LeetCode or Programmers does, for the command and for the page.

A function is named as its judge names it: "solution", or "Solution.numIslands" for a method.
"""

import json
import re
import sys
from functools import lru_cache
from importlib import import_module
from types import CodeType

# LeetCode imports these modules and all their names. Of two equal names, the later one wins.
LEETCODE_MODULES = (
    "string re collections heapq bisect copy math random itertools functools operator sys builtins"
    " typing"
).split()
# LeetCode allows a depth-first search of its largest board.
LEETCODE_RECURSION_LIMIT = 550_000


def defines(source: str, name: str) -> bool:
    """Whether the source is the judge's function or class, and not a whole program."""
    top_level = name.split(".")[0]
    return re.search(rf"^((def|class)\s+{top_level}\b|{top_level}\s*=)", source, re.M) is not None


def call(code: CodeType, name: str, arguments: str) -> str:
    """Runs the code afresh, and gives its function's result as JSON. `arguments` is a JSON array."""
    owner, _, function = name.rpartition(".")
    # Not "__main__", so that the learner's own trials under that guard stay out of it.
    scope = {**(_leetcode_names() if owner else {}), "__name__": "solution"}
    usual_limit = sys.getrecursionlimit()
    try:
        if owner:
            sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)
        exec(code, scope)
        target = getattr(scope[owner](), function) if owner else scope[function]
        result = target(*json.loads(arguments))
    finally:
        sys.setrecursionlimit(usual_limit)
    return json.dumps(result, separators=(",", ":"), default=repr)


@lru_cache(maxsize=None)
def _leetcode_names() -> dict:
    modules = {name: import_module(name) for name in LEETCODE_MODULES}
    names = {}
    for module in modules.values():
        public = getattr(module, "__all__", [it for it in dir(module) if not it.startswith("_")])
        names.update((it, getattr(module, it)) for it in public)
    return {**names, **modules}
