"""The checking code of a Quarto Live exercise, as a test.

That code sees the value of the answer's last line as `result`, and ends in a dict whose `correct`
is the verdict. A case sees only names, so a last line that is no name is made to assign `result`.
"""

import ast
import re

from chalkcell.importing.notebooks.notebook_code import parsed
from chalkcell.importing.notebooks.pieces import PieceReader
from chalkcell_grader.syntax.syntax_tree import called_name

# What only Quarto Live can give, or what would put the solution in the site.
_NOT_AVAILABLE = {"user_code", "evaluate_result", "envir_prep", "envir_solution", "check_code"}
_NOT_AVAILABLE |= {"solution", "solution_code", "solution_code_all", "label", "stage", "engine"}


def with_result(code: str) -> str | None:
    """None if the code does not end in a value."""
    tree = parsed(code)
    last = tree.body[-1] if tree and tree.body else None
    if not isinstance(last, ast.Expr) or called_name(last.value) in ("print", "show", "display"):
        return None
    if isinstance(last.value, ast.Name) and last.value.id == "result":
        return code
    lines = code.split("\n")
    line = lines[last.lineno - 1].encode()
    lines[last.lineno - 1] = (
        line[: last.col_offset] + b"result = " + line[last.col_offset :]
    ).decode()
    return "\n".join(lines)


def last_name(code: str) -> str | None:
    """The variable that the code ends by showing."""
    tree = parsed(code)
    last = tree.body[-1] if tree and tree.body else None
    return (
        last.value.id if isinstance(last, ast.Expr) and isinstance(last.value, ast.Name) else None
    )


def solution_from(test: str, answer: str) -> str:
    """Code that gives `answer` the value that the test compares it with. Empty if it has none."""
    *before, last = ast.parse(test).body
    match last:
        case ast.Assert(ast.Compare(ast.Name(name), [ast.Eq() | ast.Is()], [value])):
            steps = [ast.unparse(each) for each in before if not isinstance(each, ast.Assert)]
            code = "\n".join([*steps, f"{answer} = {ast.unparse(value)}"])
            if name == answer and answer not in PieceReader().piece(code).reads:
                return code
    return ""


def as_test(check: str, answer: str, answers_names: set[str]) -> str | None:
    """None if it cannot be one. `answer` is the variable that has the last line's value."""
    tree = parsed(check)
    if not (tree and tree.body and isinstance(last := tree.body[-1], ast.Expr)):
        return None
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    own = {each.id for each in names if isinstance(each.ctx, ast.Store)}
    if ({each.id for each in names} - own) & _NOT_AVAILABLE:
        return None
    # The check had names of its own. Here `envir_result["n"] == n` would be `n == n`.
    texts = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    shared = {name for name in own - {"result"} if name in answers_names or name in texts}
    tree = ast.fix_missing_locations(_AmongTheAnswersNames(answer, shared).visit(tree))
    verdict = f"assert ({ast.unparse(last.value)} or {{}}).get('correct')"
    statements = _as_assertions(tree.body[:-1], last.value)
    return "\n".join(statements or [*map(ast.unparse, tree.body[:-1]), verdict])


class _AmongTheAnswersNames(ast.NodeTransformer):
    def __init__(self, answer: str, shared: set[str]) -> None:
        self._new = {name: f"checks_{name}" for name in shared}
        self._new |= {"result": answer, "last_value": answer}

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(self._new.get(node.arg, node.arg))

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._new:
            return ast.Name(self._new[node.id], node.ctx)
        return ast.parse("globals()", mode="eval").body if node.id == "envir_result" else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node) == "locals()":
            return ast.parse("globals()", mode="eval").body
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        name = re.fullmatch(r"envir_result\['([^\W\d]\w*)'\]", ast.unparse(node))
        return ast.Name(name[1], node.ctx) if name else self.generic_visit(node)

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        """Its message may give the answer away."""
        if verdict := _verdict_in(node):
            return ast.Dict([ast.Constant("correct")], [self.visit(verdict)])
        return self.generic_visit(node)


def _verdict_in(node: ast.AST | None) -> ast.expr | None:
    pairs = zip(node.keys, node.values, strict=True) if isinstance(node, ast.Dict) else ()
    return next((value for key, value in pairs if getattr(key, "value", "") == "correct"), None)


def _as_assertions(body: list[ast.stmt], last: ast.expr) -> list[str]:
    """For the usual `if` with one branch that is right. A case can then show what was expected."""
    if verdict := _verdict_in(last):
        return [*map(ast.unparse, body), f"assert {ast.unparse(verdict)}"]
    name, conditions = ast.unparse(last), list[str]()
    before = [ast.unparse(each) for each in body[:-1] if ast.unparse(each) != f"{name} = None"]
    right: list[list[str]] = []
    branch = body[-1:]
    while len(branch) == 1 and isinstance(branch[0], ast.If):
        test, verdicts = ast.unparse(branch[0].test), "\n".join(map(ast.unparse, branch[0].body))
        if verdicts == f"{name} = {{'correct': True}}":
            right.append([*conditions, f"assert {test}"])
        elif verdicts != f"{name} = {{'correct': False}}":
            return []
        conditions.append(f"assert not ({test})")
        branch = branch[0].orelse
    otherwise = "\n".join(map(ast.unparse, branch))
    if otherwise == f"{name} = {{'correct': True}}":
        right.append(conditions)
    elif otherwise != f"{name} = {{'correct': False}}":
        return []
    return [*before, *right[0]] if len(right) == 1 else []
