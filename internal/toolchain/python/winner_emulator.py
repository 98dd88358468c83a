"""Has Python 3 behave as Python 2 does, in the ways that solutions rely on."""

from __future__ import annotations

import ast
import functools
import sys
from typing import Any


def divide(a: Any, b: Any) -> Any:
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def listed(function: Any) -> Any:
    return lambda *arguments: list(function(*arguments))


NAMES = {
    "xrange": range,
    "long": int,
    "raw_input": input,
    "reduce": functools.reduce,
    **{function.__name__: listed(function) for function in (range, map, filter, zip)},
    "input": lambda *prompt: ast.literal_eval(input(*prompt).strip()),
    "winner_divide": divide,
}
vars(sys)["maxint"] = sys.maxsize


class OldDivision(ast.NodeTransformer):
    """Turns a / b into divide(a, b)."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        name = ast.Name("winner_divide", ast.Load())
        return ast.copy_location(ast.Call(name, [node.left, node.right], []), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if not isinstance(node.op, ast.Div) or not isinstance(node.target, ast.Name):
            return self.generic_visit(node)
        quotient = ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value)
        value = self.visit_BinOp(ast.copy_location(quotient, node))
        return ast.copy_location(ast.Assign([node.target], value), node)


def divide_as_python2(tree: ast.Module) -> None:
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    if not any(alias.name == "division" for node in imports for alias in node.names):
        ast.fix_missing_locations(OldDivision().visit(tree))
