"""Asks jedi what a sample of a project's calls reach. answers.ts describes the input and the output."""

import ast
import json
import random
import sys
from pathlib import Path

import jedi

# Otherwise jedi guesses a parameter's type from the function's callers.
jedi.settings.dynamic_params = False
request = json.load(sys.stdin)
root = Path(request["root"])
project = jedi.Project(root, sys_path=[str(root / "src"), str(root), *sys.path[1:]])


def calls_in(path):
    """The line of each call's name, and the text of that line up to the end of the name."""
    try:
        text = (root / path).read_text(encoding="utf-8-sig")
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        return
    lines = text.split("\n")
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, (ast.Name, ast.Attribute)):
            line = node.func.end_lineno
            yield path, line, lines[line - 1].encode()[: node.func.end_col_offset].decode()


def place(file, line):
    inside = file is not None and Path(file).is_relative_to(root)
    return {"path": Path(file).relative_to(root).as_posix(), "line": line} if inside else None


def method_of(name, method):
    """jedi's public API cannot look up an inherited method."""
    values = (each for value in name._name.infer() for each in value.py__getattribute__(method))
    return [place(each.get_root_context().py__file__(), each.name.start_pos[0]) for each in values if each.name.start_pos]


def targets_of(script, line, column):
    names = script.goto(line, column, follow_imports=True)
    if not names or any(name.type not in ("function", "class") for name in names):
        names = script.infer(line, column)
    for name in names:
        if name.type == "instance":
            yield from method_of(name, "__call__")
        elif name.type == "class":
            yield from filter(None, method_of(name, "__init__"))
        if name.type in ("function", "class") and name.name != "<lambda>":
            yield place(name.module_path, name.line)


answers = []
scripts = {}
for group in request["groups"]:
    calls = [call for path in group for call in calls_in(path)]
    for path, line, before in sorted(random.Random(0).sample(calls, min(len(calls), request["sample"]))):
        if path not in scripts:
            scripts = {path: jedi.Script(path=root / path, project=project, environment=jedi.InterpreterEnvironment())}
        try:
            targets = list(targets_of(scripts[path], line, len(before)))
        except Exception:  # jedi fails on some code, and then has no opinion.
            targets = []
        column = len(before.encode("utf-16-le")) // 2
        answers.append({"path": path, "line": line, "column": column, "targets": targets})
json.dump(answers, sys.stdout)
