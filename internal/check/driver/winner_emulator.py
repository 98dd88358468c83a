"""Has Python 3 behave as Python 2 does, in the ways that solutions rely on."""

from __future__ import annotations

import ast
import functools
import itertools
import math
import sys
from typing import Any


def divide(a: Any, b: Any) -> Any:
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def listed(function: Any) -> Any:
    return lambda *arguments: list(function(*arguments))


def rank(value: Any) -> Any:
    """Has None come before every number."""
    return -math.inf if value is None else value


def ranking(choose: Any) -> Any:
    return lambda *values, key=None: choose(*values, key=key or rank)


NAMES = {
    "xrange": range,
    "long": int,
    "raw_input": input,
    "reduce": functools.reduce,
    **{function.__name__: listed(function) for function in (range, map, filter, zip)},
    "input": lambda *prompt: ast.literal_eval(input(*prompt).strip()),
    "winner_divide": divide,
    "winner_rank": rank,
    "max": ranking(max),
    "min": ranking(min),
    "cmp": lambda a, b: (a > b) - (a < b),
}
vars(sys)["maxint"] = sys.maxsize
vars(itertools).update(izip=zip, imap=map, ifilter=filter)

# What solutions use of Python 3's library, and Python 2 does not have.
NEW_NAMES = {"cache", "lru_cache", "accumulate", "pairwise", "inf", "lcm", "typing", "List"}
NEW_SYNTAX = (ast.AnnAssign, ast.JoinedStr, ast.Nonlocal, ast.NamedExpr, ast.YieldFrom)


def is_new(node: ast.AST, parent: ast.AST, own_names: set[str]) -> bool:
    """Tells a piece of code that Python 2 would refuse."""
    fields = vars(node)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "print":
        return bool(node.keywords) and "print_function" not in own_names
    if isinstance(node, ast.Starred):
        return not isinstance(parent, ast.Call)
    if isinstance(node, ast.Attribute):
        return node.attr in NEW_NAMES and getattr(node.value, "id", "") in ("functools", "itertools", "math")
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return bool(NEW_NAMES & {fields.get("module"), *(alias.name for alias in node.names)})
    if isinstance(node, ast.Name):
        return node.id in NEW_NAMES - own_names
    return isinstance(node, NEW_SYNTAX) or any(map(fields.get, ("annotation", "returns", "kwonlyargs")))


class OldOperators(ast.NodeTransformer):
    """Turns a / b into divide(a, b), and a < b into rank(a) < rank(b)."""

    def __init__(self, divides: bool) -> None:
        self.divides = divides

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if all(isinstance(op, (ast.Lt, ast.LtE, ast.Gt, ast.GtE)) for op in node.ops):
            name, operands = ast.Name("winner_rank", ast.Load()), [node.left, *node.comparators]
            ranks: list[ast.expr] = [ast.Call(name, [x], []) for x in operands]
            node.left, node.comparators = ranks[0], ranks[1:]
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div) or not self.divides:
            return node
        name = ast.Name("winner_divide", ast.Load())
        return ast.copy_location(ast.Call(name, [node.left, node.right], []), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if not isinstance(node.op, ast.Div) or not isinstance(node.target, ast.Name):
            return self.generic_visit(node)
        quotient = ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value)
        value = self.visit_BinOp(ast.copy_location(quotient, node))
        return ast.copy_location(ast.Assign([node.target], value), node)


def as_python2(tree: ast.Module, path: str) -> None:
    own_names: set[str] = set()
    for node in ast.walk(tree):
        if not isinstance(getattr(node, "ctx", None), ast.Load):
            own_names.update(str(vars(node).get(field)) for field in ("id", "arg", "name"))
    for parent in ast.walk(tree):
        for node in ast.iter_child_nodes(parent):
            if is_new(node, parent, own_names):
                raise SyntaxError("Python 2 does not have this", (path, getattr(node, "lineno", 1), 1, ""))
    ast.fix_missing_locations(OldOperators("division" not in own_names).visit(tree))
