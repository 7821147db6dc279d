"""Rules that the source itself must keep."""

import ast
import io
import tokenize
from pathlib import Path

import termarcade

MAX_FUNCTION_LINES = 25
NOT_CODE = {tokenize.COMMENT, tokenize.NL, tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT}


def function_lengths(source):
    """Count each function's lines, signature included, but not blanks, comments or docstrings."""
    code = set()
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type not in NOT_CODE:
            code.update(range(token.start[0], token.end[0] + 1))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            lines = code & set(range(node.lineno, node.end_lineno + 1))
            if ast.get_docstring(node):
                lines -= set(range(node.body[0].lineno, node.body[0].end_lineno + 1))
            yield node.name, len(lines)


def test_only_lines_of_code_are_counted():
    source = 'def f():\n    """Doc."""\n    # why\n\n    return (\n        1\n    )\n'
    assert list(function_lengths(source)) == [("f", 4)]


def test_no_function_is_longer_than_the_limit():
    too_long = [
        f"{path}: {name} has {length} lines"
        for path in Path(termarcade.__file__).parent.rglob("*.py")
        for name, length in function_lengths(path.read_text(encoding="utf-8"))
        if length > MAX_FUNCTION_LINES
    ]
    assert too_long == []
