"""Finds every mechanical change that can be made to the headers."""
from __future__ import annotations

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import Enum

from syntax import Headers, Node, Span

_COMPARISONS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}
_FUNCTIONS = {"FunctionDecl", "CXXMethodDecl", "CXXConstructorDecl", "CXXDestructorDecl", "CXXConversionDecl"}
_NAMED = _FUNCTIONS | {"CXXRecordDecl", "FieldDecl", "VarDecl"}
_READ_BY_THE_COMPILER = {"ConstantExpr", "StaticAssertDecl", "TemplateArgument", "NonTypeTemplateParmDecl", "EnumDecl",
                         "TypeAliasDecl", "VarTemplateDecl", "VarTemplatePartialSpecializationDecl",
                         "VarTemplateSpecializationDecl", "SubstNonTypeTemplateParmExpr"}
_JUMPS = {"ReturnStmt", "BreakStmt", "ContinueStmt"}
_WHOLE_TYPE = re.compile(r"const ((un)?signed ?)?(bool|char(32_t)?|short|int|long|long long|(std::)?\w+_t)?")


class Form(Enum):
    EXPRESSION = "an expression becomes another"
    STATEMENT = "a statement is dropped"
    BODY = "a function's body becomes another"


@dataclass(frozen=True)
class Mutant:
    id: str
    change: str  # in words for a reader
    span: Span
    form: Form
    replacement: str = ""
    in_constant: bool = False  # it stands in a constant's initialiser, which may run just once


@dataclass(frozen=True)
class _Place:
    scope: tuple[str, ...] = ()
    context: Span | None = None  # the nearest longer piece of code
    around: Span | None = None
    in_function: bool = False
    in_constant: bool = False


def _one_line(code: str) -> str:
    return " ".join(re.sub(r"//[^\n]*", "", code).split())


def _short(code: str) -> str:
    return code if len(code) <= 70 else code[:67] + "..."


def _plain_name(name: str) -> str:
    """The template `BasicPen<>` is known by its alias, `Pen`, so making a class a template changes no id."""
    return (name.partition("<")[0] or name).removeprefix("Basic")


def _other_number(node: Node, written: str) -> str:
    """One more, or the double of a real that is too large to notice that."""
    if node["kind"] == "FloatingLiteral" and float(node["value"]) >= 2 ** 24:
        return f"{written} * 2"
    return f"{written} + 1"


def _ends_in_jump(statement: Node) -> bool:
    if statement["kind"] == "CompoundStmt":
        return any(map(_ends_in_jump, statement.get("inner", [])[-1:]))
    return statement["kind"] in _JUMPS


def _statements(node: Node) -> list[Node]:
    parts: list[Node] = node.get("inner", [])
    if node["kind"] == "CompoundStmt":
        return parts
    if node["kind"] == "IfStmt":
        return parts[-2:] if node.get("hasElse") else parts[-1:]
    return parts[-1:] if node["kind"] in ("ForStmt", "CXXForRangeStmt", "WhileStmt", "CaseStmt", "DefaultStmt") else []


def _can_be_dropped(statement: Node) -> bool:
    """An expression, or a guard such as `if (bad) return error;`."""
    if statement["kind"] == "IfStmt":
        return not (statement.get("hasElse") or statement.get("isConstexpr")) and _ends_in_jump(statement["inner"][-1])
    return "valueCategory" in statement


@dataclass
class Sites:
    headers: Headers
    mutants: list[Mutant] = field(default_factory=list)
    bodies: set[Span] = field(default_factory=set)  # of functions
    constants: dict[Span, bool] = field(default_factory=dict)  # that can wait for run time: whether each is a member
    _whole_constants: set[str] = field(default_factory=set)
    _seen: set[tuple[Span, Form]] = field(default_factory=set)  # a template's instances repeat its code
    _repeats: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        for root in self.headers.roots:
            self._visit(root, {}, _Place())

    def _add(self, span: Span, form: Form, replacement: str, change: str, place: _Place) -> None:
        """The id has no line number in it, so only an edit to the code itself changes it."""
        if (span, form) in self._seen:
            return
        self._seen.add((span, form))
        change = f"{span.header} {'::'.join(place.scope)}: {change}"
        self._repeats[change] += 1
        change += f" ({self._repeats[change]})" if self._repeats[change] > 1 else ""
        digest = hashlib.sha256(change.encode()).hexdigest()[:10]
        self.mutants.append(Mutant(digest, change, span, form, replacement, place.in_constant))

    def _compare(self, node: Node, span: Span, place: _Place) -> None:
        operands = [self.headers.span(part) for part in node["inner"][-2:]]
        if len(operands) < 2 or not operands[0] or not operands[1]:
            return
        sign = self.headers.text(replace(span, begin=operands[0].end, end=operands[1].begin)).strip()
        if sign in _COMPARISONS:
            left, right = self.headers.text(operands[0]), self.headers.text(operands[1])
            change = f"{_short(_one_line(left))} [{sign} to {_COMPARISONS[sign]}] {_short(_one_line(right))}"
            self._add(span, Form.EXPRESSION, f"{left} {_COMPARISONS[sign]} {right}", change, place)

    def _change_constant(self, node: Node, span: Span, place: _Place) -> None:
        written = self.headers.text(span)
        if node["kind"] == "CXXBoolLiteralExpr":
            other = {"true": "false", "false": "true"}.get(written)
        else:
            other = _other_number(node, written) if re.fullmatch(r"[\w.':+-]+", written) else None
        if other and place.context:
            before = _one_line(self.headers.text(replace(place.context, end=span.begin)) + "[")[-40:]
            after = _one_line("]" + self.headers.text(replace(place.context, begin=span.end)))[:40]
            self._add(span, Form.EXPRESSION, other, f"{before}{written} to {other}{after}", place)

    def _visit(self, node: Node, parent: Node, place: _Place) -> None:
        kind, span = node.get("kind"), self.headers.span(node)
        if not kind or kind in _READ_BY_THE_COMPILER or node.get("explicitlyDefaulted"):
            return
        if node.get("isImplicit") and not node.get("name", "").startswith("__range"):  # which holds what a `for` walks
            return
        if span and span != place.around:
            place = replace(place, context=place.around, around=span)
        if kind in _NAMED and node.get("name") and not place.in_function:
            place = replace(place, scope=(*place.scope, _plain_name(node["name"])), in_function=kind in _FUNCTIONS)
        if kind == "VarDecl" and node.get("constexpr"):
            if _WHOLE_TYPE.fullmatch(node["type"].get("desugaredQualType", node["type"]["qualType"])):
                self._whole_constants.add(node["id"])  # It may size an array, so its uses are changed in its place.
                return
            if span:
                self.constants[span] = parent["kind"].startswith(("CXXRecord", "ClassTemplate"))
                place = replace(place, in_constant=True)
        if span:
            if kind == "CompoundStmt" and parent["kind"] in _FUNCTIONS:
                self.bodies.add(span)
            elif kind in ("BinaryOperator", "CXXOperatorCallExpr"):
                self._compare(node, span, place)
            elif (kind in ("IntegerLiteral", "FloatingLiteral", "CXXBoolLiteralExpr")
                  or node.get("referencedDecl", {}).get("id") in self._whole_constants):
                self._change_constant(node, span, place)
        for statement in _statements(node):
            if statement and _can_be_dropped(statement) and (whole := self.headers.span(statement)):
                self._add(whole, Form.STATEMENT, "", f"drop {_short(_one_line(self.headers.text(whole)))}", place)
        for part in node.get("inner", [])[1 if node.get("isConstexpr") else 0:]:
            self._visit(part, node, place)
