"""Rules that the source itself must keep."""

import ast
import io
import tokenize
from graphlib import TopologicalSorter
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


def imported_names(source):
    """Name all that a module imports, inside functions and for type checking too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_imports_run_in_a_circle():
    root = Path(termarcade.__file__).parents[1]
    paths = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (root / "termarcade").rglob("*.py")
    }
    graph = {
        module: {
            name if name in paths else name.rpartition(".")[0]
            for name in imported_names(path.read_text(encoding="utf-8"))
        }
        for module, path in paths.items()
    }
    assert set(TopologicalSorter(graph).static_order()) >= paths.keys()  # a circle raises
