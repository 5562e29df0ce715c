"""Records what a program puts into its queues and takes out of them, and on which lines.

The program's syntax tree is changed so that `q.append` becomes `__method__(q, "append", line)`.
Its text, its line numbers and its objects stay as they are.
"""

import ast
import builtins
import heapq
from collections import deque
from queue import Queue
from typing import Any, Callable, Optional

PUSHES = {"append", "put", "put_nowait", "heappush"}
POPS = {"pop", "popleft", "get", "get_nowait", "heappop"}
METHODS = PUSHES | POPS | {"appendleft", "insert", "extend", "extendleft"}
# A longer entry carries a path or a board, which says nothing more about its place.
MAX_NUMBERS = 16
MAX_NUMBER = 2**31 - 1


class Full(BaseException):
    """Stops the program when the recording has reached its limit."""


class Recording:
    def __init__(self, limit: int) -> None:
        self.is_full = False
        self._limit = limit
        self._events: list[dict] = []
        # By id. Holding each container keeps its id from being used again.
        self._containers: dict[int, Any] = {}
        self._recorded_sizes: dict[int, int] = {}
        self._filling_lines: dict[int, int] = {}

    def events(self) -> list[dict]:
        """Those of the containers that were taken from. The others are rows, paths and results."""
        numbers: dict[int, int] = {}
        for event in self._events:
            if not event["isPush"]:
                numbers.setdefault(event["queue"], len(numbers))
        return [{**it, "queue": numbers[it["queue"]]} for it in self._events if it["queue"] in numbers]

    def assigned(self, value: Any, line: int) -> Any:
        """Notes the line that may have filled a container, as `q = deque([start])` does."""
        if isinstance(value, (list, deque)) and value:
            self._containers[id(value)] = value
            self._filling_lines[id(value)] = line
        return value

    def method(self, owner: Any, name: str, line: int) -> Any:
        method = getattr(owner, name)
        container = owner.queue if isinstance(owner, Queue) else owner
        if owner is heapq:
            return self.function(method, name, line)
        if not isinstance(container, (list, deque)):
            return method
        return lambda *given, **options: self._call(container, name, line, method, given, options)

    def function(self, function: Any, name: str, line: int) -> Any:
        if function is not getattr(heapq, name):
            return function
        return lambda *given: self._call(given[0], name, line, function, given, {})

    def _call(
        self, container: Any, name: str, line: int, action: Callable, given: tuple, options: dict
    ) -> Any:
        key = id(container)
        self._containers[key] = container
        self._catch_up(container, self._filling_lines.get(key, line))
        result = action(*given, **options)
        if name in POPS:
            self._add(key, False, result, line, is_back=name == "pop" and given != (0,))
        elif name.startswith("extend"):
            self._catch_up(container, line)
        else:
            entry = given[0] if name == "put" else given[-1]
            self._add(key, True, entry, line)
        self._recorded_sizes[key] = len(container)
        return result

    def _catch_up(self, container: Any, line: int) -> None:
        """Records as pushes the entries that came in some other way."""
        for index in range(self._recorded_sizes.get(id(container), 0), len(container)):
            self._add(id(container), True, container[index], line)

    def _add(self, key: int, is_push: bool, entry: Any, line: int, is_back: bool = False) -> None:
        if len(self._events) >= self._limit:
            self.is_full = True
            raise Full
        numbers = _numbers(entry)[:MAX_NUMBERS]
        self._events.append(
            {"queue": key, "isPush": is_push, "isBack": is_back, "entry": numbers, "line": line}
        )


def _numbers(entry: Any, depth: int = 0) -> list[int]:
    """The whole numbers in an entry, which may be a tuple of tuples or an object with fields."""
    if isinstance(entry, int):
        return [max(-MAX_NUMBER, min(MAX_NUMBER, int(entry)))]
    parts = entry if isinstance(entry, (tuple, list)) else getattr(entry, "__dict__", {}).values()
    if depth == 2:
        return []
    return [number for part in list(parts)[:MAX_NUMBERS] for number in _numbers(part, depth + 1)]


def _hook(name: str, place: ast.AST, value: ast.expr, detail: Optional[str] = None) -> ast.Call:
    constants = [ast.Constant(it) for it in (detail, place.lineno) if it is not None]
    call = ast.Call(ast.Name(f"__{name}__", ast.Load()), [value, *constants], [])
    return ast.copy_location(call, place)


class _Hooks(ast.NodeTransformer):
    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        is_hooked = node.attr in METHODS and isinstance(node.ctx, ast.Load)
        return _hook("method", node, node.value, node.attr) if is_hooked else node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_hooked = node.id in ("heappush", "heappop") and isinstance(node.ctx, ast.Load)
        return _hook("function", node, node, node.id) if is_hooked else node

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        self.generic_visit(node)
        if node.value:
            node.value = _hook("assigned", node, node.value)
        return node

    visit_AnnAssign = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name):
            return [node]
        noted = _hook("assigned", node, ast.Name(node.target.id, ast.Load()))
        return [node, ast.copy_location(ast.Expr(noted), node)]


def instrument(source: str) -> ast.Module:
    return ast.fix_missing_locations(_Hooks().visit(ast.parse(source)))


def start(limit: int) -> Recording:
    """Begins a recording of the instrumented code that runs next."""
    recording = Recording(limit)
    builtins.__method__ = recording.method
    builtins.__function__ = recording.function
    builtins.__assigned__ = recording.assigned
    return recording
