"""Finds the programs among the Python files named on the command line, and runs none of them.

The first two arguments list the files that were named as the program, and those of the teacher.
Prints three fields for each, ended by NULs: its name; a status; and the detail.
The status is ok, syntax or missing.
"""

import ast
import importlib.util
import os
import sys
import traceback

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# See launch.py.
COLORAMA = ("", ".Back", ".Fore", ".Style", ".deinit", ".init", ".just_fix_windows_console", ".*")
STAND_INS = {"IPython.display", "IPython.display.clear_output"}
STAND_INS |= {"colorama" + part for part in COLORAMA}


def imports_in(nodes: list[ast.AST]) -> set[str]:
    names = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            names |= {module} | {module + "." + alias.name for alias in node.names}
    return names


class Source:
    def __init__(self, path: str) -> None:
        self.path = path
        self.error = ""
        self.tree = ast.Module([], [])
        self.status = "ok"
        with open(path, "rb") as file:
            text = file.read()
        try:
            compile(text, path, "exec")
            self.tree = ast.parse(text)
        except (SyntaxError, ValueError) as error:
            self.error = "".join(traceback.format_exception_only(type(error), error))
            self.status = "syntax"
        nodes = list(ast.walk(self.tree))
        self.names = {part for name in imports_in(nodes) for part in name.split(".")}
        statements = [node for node in self.tree.body if not isinstance(node, DEFINITIONS)]
        self.is_test = bool(self.names & {"pytest", "unittest"})
        self.acts = any(isinstance(n, ast.Call) for node in statements for n in ast.walk(node))
        # A script is a program even if another file imports it.
        self.is_script = self.acts and any(
            not isinstance(node, (ast.Assign, ast.AnnAssign, ast.Expr))
            or isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
            for node in statements
        )

    def uses(self, other: "Source") -> bool:
        parts = other.path.removesuffix(".py").removesuffix("/__init__").split("/")
        return other is not self and parts[-1] in self.names


def verdict(main: Source, sources: list[Source]) -> tuple[str, str]:
    own = {part for source in sources for part in source.path.removesuffix(".py").split("/")}
    needed = [main]
    for source in needed:
        needed += [other for other in sources if source.uses(other) and other not in needed]
        if source.status != "ok":
            return source.status, source.error
        # An import inside a function or a try may never be needed.
        for name in sorted(imports_in(list(source.tree.body)) - STAND_INS):
            top = name.split(".")[0]
            if top and top not in own and importlib.util.find_spec(top) is None:
                return "missing", top
    return "ok", ""


def survey(entries: list[str], starter: list[str], paths: list[str]) -> None:
    sources = [Source(path) for path in paths]
    own = [s for s in sources if not s.is_test] or sources
    unused = [s for s in own if s.is_script or not any(other.uses(s) for other in own)]
    programs = [s for s in unused if s.acts or s.error] or unused or own
    teachers = [s for s in sources if s.path in starter and s.is_script]
    for main in teachers or [s for s in sources if s.path in entries] or programs:
        for field in (main.path, *verdict(main, sources)):
            sys.stdout.buffer.write(os.fsencode(field) + b"\0")


survey(sys.argv[1].split("\n"), sys.argv[2].split("\n"), sys.argv[3:])
