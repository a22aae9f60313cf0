"""Drops the standard library's functions and classes that nothing mentions."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping

_WORD = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def pruned(library: Mapping[str, bytes], users: Iterable[bytes], binary: bytes) -> dict[str, bytes]:
    """`users` are the Python sources that use the library, and `binary` is the interpreter.

    Only whole definitions at a module's top level go. One stays if its name occurs in the
    binary, or in any role in code that stays, so a namesake is enough to keep it.
    """
    trees = {path: ast.parse(source) for path, source in library.items()}
    unmentioned: dict[str, list[ast.stmt]] = {}
    to_read = [node for source in users for node in ast.parse(source).body]
    whole = {f"{module.replace('.', '/')}.py" for module in _star_imported(trees.values())}
    # Pyodide's own modules are called from its JavaScript too.
    whole |= {path for path in library if "pyodide" in path}
    for path, tree in trees.items():
        tree.body = [node for node in tree.body if not _runs_as_script(node)]
        for node in tree.body:
            if isinstance(node, _Definition) and path not in whole and _may_go(node.name, binary):
                unmentioned.setdefault(node.name, []).append(node)
            elif not _lists_exports(node):
                to_read.append(node)
    while to_read:
        for word in _words(to_read.pop()):
            to_read += unmentioned.pop(word, [])
    gone = {node for nodes in unmentioned.values() for node in nodes}
    for tree in trees.values():
        tree.body = [node for node in tree.body if node not in gone]
    return {path: ast.unparse(tree).encode() for path, tree in trees.items()}


def _may_go(name: str, binary: bytes) -> bool:
    return not (name.startswith("__") or name.encode() in binary)


def _star_imported(trees: Iterable[ast.Module]) -> Iterator[str]:
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.ImportFrom) and node.module and node.names[0].name == "*":
            yield node.module


def _runs_as_script(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def _lists_exports(node: ast.stmt) -> bool:
    is_all = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__"
    return is_all and not any(isinstance(part, ast.Attribute) for part in ast.walk(node))


def _words(code: ast.stmt) -> Iterator[str]:
    """Strings count, since `getattr` and `exec` take names from them. Docstrings do not."""
    docstrings = {node.value for node in ast.walk(code) if isinstance(node, ast.Expr)}
    for node in ast.walk(code):
        match node:
            case ast.Name(id=word) | ast.Attribute(attr=word) | ast.alias(name=word):
                yield word
            case ast.Constant(value=str(text)) if node not in docstrings:
                yield from _WORD.findall(text)
