"""A typed formula as a problem. It is read against a list of operations and never run as Python."""

import ast
import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np

from .constraints import Limit
from .objective import Objective

MOST_CHARACTERS = 400
"""Keeps nesting within Python's recursion limit."""
CONSTANTS = {"pi": np.pi, "e": np.e}
OPERATORS: dict[type, np.ufunc] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: np.power,
    ast.Mod: np.mod,
    ast.USub: np.negative,
    ast.UAdd: np.positive,
}
FUNCTIONS: dict[str, np.ufunc] = {
    **{name: getattr(np, name) for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "exp")},
    **{name: getattr(np, name) for name in ("log", "log10", "sqrt", "abs", "floor", "ceil")},
    **{name: getattr(np, name) for name in ("asin", "acos", "atan", "atan2", "hypot", "sign")},
    **{"ln": np.log, "min": np.minimum, "max": np.maximum},
}
#: The limits that each comparison sets on its left side minus its right.
COMPARISONS: dict[type, tuple[float, float]] = {
    ast.LtE: (-np.inf, 0),
    ast.Lt: (-np.inf, 0),
    ast.GtE: (0, np.inf),
    ast.Gt: (0, np.inf),
    ast.Eq: (0, 0),
}
_SIGNS = str.maketrans({"^": "**", "−": "-", "×": "*", "·": "*", "π": "pi", "≤": "<=", "≥": ">="})

Term = Callable[[np.ndarray], Any]
"""Takes one row for each variable."""


class Formula:
    """Calling it makes an objective. The variables are the other names in it, in natural order.

    Examples
    --------
    >>> Formula("x^2 + sin(3*y)", "-2, 2", "x + y >= 1").names
    ['x', 'y']
    """

    def __init__(self, text: str, bounds: str, constraints: str = "") -> None:
        tree = _parse("formula", text)
        comparisons = [
            _parse("constraint", re.sub(r"(?<![<>=!])=(?!=)", "==", part))
            for part in constraints.split(";")
            if part.strip()
        ]
        self.names = _variables([tree, *comparisons])
        self._term = _term(tree, self.names)
        if not self.names:
            raise ValueError("The formula needs a variable, such as x.")
        self._bounds = _bounds(bounds, self.names)
        self._limits = [limit for tree in comparisons for limit in _limits(tree, self.names)]
        self()  # bad bounds fail here

    def __call__(self) -> Objective:
        return Objective(
            lambda x: _evaluate(self._term, x),
            self._bounds,
            vectorized=True,
            constraints=self._limits,
        )


def _parse(what: str, text: Any) -> ast.expr:
    if not isinstance(text, str) or len(text) > MOST_CHARACTERS:
        raise ValueError(f"The {what} must be text of at most {MOST_CHARACTERS} characters.")
    try:
        return ast.parse(" ".join(text.translate(_SIGNS).split()), mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise ValueError(
            f"The {what} {text.strip()!r} cannot be read. Check its brackets, and write every "
            "product with *, as in 2*x."
        ) from error


def _variables(trees: list[ast.expr]) -> list[str]:
    names = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if "f" in names:
        raise ValueError("f names the formula's value. Give only the right side, in other letters.")

    def naturally(name: str) -> tuple[str, int]:
        letters = name.rstrip("0123456789")
        return letters, int(name[len(letters) :] or 0)

    return sorted(names - {*CONSTANTS, *FUNCTIONS}, key=naturally)


def _term(node: ast.expr, names: list[str]) -> Term:
    operands: list[ast.expr]
    match node:
        case ast.Constant(int() | float() as number):
            constant = float(str(number + 0))  # by way of text, a vast integer becomes infinity
            return lambda _: constant
        case ast.Name(name) if name in CONSTANTS:
            return lambda _: CONSTANTS[name]
        case ast.Name(name) if name in names:
            index = names.index(name)
            return lambda x: x[index]
        case ast.UnaryOp(sign, operand) if type(sign) in OPERATORS:
            operation, operands = OPERATORS[type(sign)], [operand]
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            operation, operands = OPERATORS[type(sign)], [left, right]
        case ast.Call(ast.Name(name), operands, []) if name in FUNCTIONS:
            operation = FUNCTIONS[name]
            if len(operands) != operation.nin:
                raise ValueError(f"{name} takes {('one value', 'two values')[operation.nin - 1]}.")
        case _:
            raise ValueError(
                f"{ast.unparse(node)!r} is not allowed here. Use numbers, pi, e, + - * / ^ % and "
                f"{', '.join(FUNCTIONS)}."
            )
    terms = [_term(operand, names) for operand in operands]
    return lambda x: operation(*[term(x) for term in terms])


def _evaluate(term: Term, x: np.ndarray) -> np.ndarray:
    with np.errstate(all="ignore"):
        return np.broadcast_to(term(x), x.shape[1:])


def _bounds(text: str, names: list[str]) -> np.ndarray:
    def numbers(node: ast.expr) -> list[float]:
        if isinstance(node, ast.Tuple | ast.List):
            return [number for item in node.elts for number in numbers(item)]
        return [float(_evaluate(_term(node, []), np.empty(0)))]

    limits = numbers(_parse("bounds", text))
    if len(limits) not in (2, 2 * len(names)):
        raise ValueError(
            f"Give one pair of bounds for all variables, as in -5, 5, or a pair for each of "
            f"{', '.join(names)}, as in (-5, 5), (0, 1)."
        )
    return np.resize(limits, (len(names), 2))


def _limits(node: ast.expr, names: list[str]) -> list[Limit]:
    if not (isinstance(node, ast.Compare) and all(type(sign) in COMPARISONS for sign in node.ops)):
        raise ValueError(
            f"The constraint {ast.unparse(node)!r} must compare two sides with <=, >= or =. "
            "Put a semicolon between constraints."
        )

    def rows(left: ast.expr, right: ast.expr) -> Callable[[np.ndarray], np.ndarray]:
        difference = _term(ast.BinOp(left, ast.Sub(), right), names)
        return lambda points: _evaluate(difference, points.T)[:, None]

    sides = zip(pairwise([node.left, *node.comparators]), node.ops, strict=True)
    return [Limit(rows(*pair), *COMPARISONS[type(sign)]) for pair, sign in sides]
