"""Makes the mutants of a Python program: copies with one small, mechanical change each."""

import ast
import copy
from collections.abc import Iterator

COMPARISONS = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}
OPERATORS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.BitOr: ast.BitXor,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
METHODS = {"popleft": "pop", "append": "appendleft", "appendleft": "append"}
DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Break, ast.Continue)


def mutants(source: str) -> list[dict[str, str]]:
    """Every distinct mutant's source, with a description of its change."""
    tree = ast.parse(source)
    twins = _twins(tree)
    found = {}
    for index, node in enumerate(ast.walk(tree)):
        for replacement in _replacements(node, twins):
            mutant = copy.deepcopy(tree)
            target = list(ast.walk(mutant))[index]
            target.__class__, target.__dict__ = type(replacement), vars(replacement)
            before, after = (ast.unparse(it).splitlines()[0] for it in (node, replacement))
            change = f"line {node.lineno}, column {node.col_offset + 1}: {before} → {after}"
            found.setdefault(ast.unparse(ast.fix_missing_locations(mutant)), change)
    return [{"source": source, "change": change} for source, change in found.items()]


def _twins(tree: ast.AST) -> dict[str, str]:
    """Names that are easy to mix up, because they are bound side by side, as in `n, m = ...`."""
    twins = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
            first, second = (ast.unparse(it) for it in node.elts[:2])
            twins.update({first: second, second: first})
    return twins


def _replacements(node: ast.AST, twins: dict[str, str]) -> Iterator[ast.AST]:
    def changed(**fields: object) -> ast.AST:
        return type(node)(**{**dict(ast.iter_fields(node)), **fields})

    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            yield changed(ops=[*node.ops[:i], COMPARISONS[type(op)](), *node.ops[i + 1 :]])
    if isinstance(node, (ast.BinOp, ast.AugAssign, ast.BoolOp)) and type(node.op) in OPERATORS:
        yield changed(op=OPERATORS[type(node.op)]())
    if isinstance(node, ast.BoolOp):
        for i in range(len(node.values)):
            yield changed(values=node.values[:i] + node.values[i + 1 :])
    if isinstance(node, ast.Constant) and type(node.value) is bool:
        yield changed(value=not node.value)
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield changed(value=node.value + 1)
        yield changed(value=node.value - 1)
    if isinstance(node, ast.Attribute) and node.attr in METHODS:
        yield changed(attr=METHODS[node.attr])
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in twins:
        yield changed(id=twins[node.id])
    if isinstance(node, ast.Continue):
        yield ast.Break()
    if isinstance(node, DROPPABLE):
        yield ast.Pass()
