"""Runs the script named on the command line, with randomness, the clock and sleeps fixed."""

import builtins
import datetime
import os
import random
import sys
import time
import types

TYPE_CHECKING = False  # Every run would pay for importing typing or collections.
if TYPE_CHECKING:
    from collections.abc import Callable

    Seed = int | float | str | bytes | bytearray | None

SEED = int(os.environ.get("TICTACTOE_SEED", 0))  # Games are played under several.
START = 1_000_000_000 + SEED
CONSOLE_COMMANDS = ("cls", "clear", "pause", "color", "title", "mode", "chcp")


def replace(owner: object, name: str, make: "Callable[..., object]") -> None:
    setattr(owner, name, make(getattr(owner, name)))


def fix_clock() -> None:
    first_reading: list[float] = []

    def now() -> float:
        first_reading[:] = first_reading or [time.monotonic()]
        return START + round(time.monotonic() - first_reading[0], 2)

    real_datetime = datetime.datetime

    class Kind(type):
        def __instancecheck__(cls, instance: object) -> bool:
            return isinstance(instance, real_datetime)

    class Moment(datetime.datetime, metaclass=Kind):
        @classmethod
        def now(cls, tz: datetime.tzinfo | None = None) -> "Moment":
            return cls.fromtimestamp(now(), tz)

        def __repr__(self) -> str:
            return "datetime.datetime(" + super().__repr__().partition("(")[2]

    Moment.__module__, Moment.__name__, Moment.__qualname__ = "datetime", "datetime", "datetime"
    setattr(time, "time", now)
    setattr(time, "time_ns", lambda: int(now()) * 10**9)
    replace(time, "sleep", lambda real: lambda seconds: real(min(seconds, 0)))
    for name in ("localtime", "gmtime", "ctime"):
        replace(time, name, lambda real: lambda when=None: real(now() if when is None else when))
    strftime = time.strftime
    setattr(time, "strftime", lambda form, when=None: strftime(form, when or time.localtime()))
    setattr(datetime, "datetime", Moment)


def fix_randomness() -> None:
    source = random.Random(1 + SEED)
    random.seed(1 + SEED)

    def given(seed: "Seed") -> "Seed":
        return source.random() if seed is None else seed

    replace(random, "seed", lambda real: lambda a=None, version=2: real(given(a), version))
    seed = random.Random.seed
    setattr(random.Random, "seed", lambda self, a=None, version=2: seed(self, given(a), version))
    setattr(random, "_urandom", source.randbytes)
    setattr(os, "urandom", source.randbytes)


def is_for_window(command: str | bytes) -> bool:
    return os.fsdecode(command).strip(" @").lower().startswith(CONSOLE_COMMANDS)


def stand_in_for_ipython() -> None:
    """Code that was written in a notebook clears the screen with it."""
    package, display = types.ModuleType("IPython"), types.ModuleType("IPython.display")
    setattr(display, "clear_output", lambda wait=False: None)
    setattr(package, "display", display)
    sys.modules.update({module.__name__: module for module in (package, display)})


def stand_in_for_colorama() -> None:
    """Colours are no part of any result, so each is an empty string."""

    class Colors:
        def __getattr__(self, name: str) -> str:
            return ""

    package = types.ModuleType("colorama")
    for name in ("Back", "Fore", "Style"):
        setattr(package, name, Colors())
    for name in ("deinit", "init", "just_fix_windows_console"):
        setattr(package, name, lambda *values, **options: None)
    sys.modules["colorama"] = package


def times_named(name: str, text: bytes) -> int:
    """Counts only the code, so that a word in a comment or a prompt changes nothing."""
    import ast

    return sum(isinstance(node, ast.Name) and node.id == name for node in ast.walk(ast.parse(text)))


def drops_result(caller: types.FrameType, text: bytes) -> bool:
    import dis

    step = next(s for s in dis.get_instructions(caller.f_code) if s.offset > caller.f_lasti)
    if step.opname.startswith("STORE_"):
        return times_named(str(step.argval), text) == 1
    return step.opname == "POP_TOP"


def allow_last_enter(text: bytes) -> None:
    """In C++, waiting for Enter after the last entry is no error. Here it is none either, once."""
    real = builtins.input
    may_end = True

    def read(prompt: object = "") -> str:
        nonlocal may_end
        try:
            return real(prompt)
        except EOFError:
            expects_end = times_named("EOFError", text) > 0
            if not may_end or expects_end or not drops_result(sys._getframe(1), text):
                raise
            may_end = False
            return ""

    setattr(builtins, "input", read)


def is_installed(package: str) -> bool:
    return any(os.path.exists(os.path.join(folder, package)) for folder in sys.path)


def launch(root: str, name: str) -> None:
    path = os.path.join(root, name)
    folders = name.split("/")[:-1]
    sys.argv[:3] = [name]
    sys.path[:1] = [os.path.join(root, *folders[:depth]) for depth in range(len(folders), -1, -1)]
    system = os.system
    setattr(os, "system", lambda command: 0 if is_for_window(command) else system(command))
    replace(os, "getlogin", lambda real: lambda: os.environ.get("LOGNAME") or real())
    fix_clock()
    fix_randomness()
    main = types.ModuleType("__main__")
    main.__file__ = path
    main.__package__ = ".".join(folders)  # For relative imports.
    sys.modules["launch"] = sys.modules["__main__"]
    sys.modules["__main__"] = main
    with open(path, "rb") as file:
        text = file.read()
    if not is_installed("IPython"):
        stand_in_for_ipython()
    if not is_installed("colorama"):
        stand_in_for_colorama()
    allow_last_enter(text)
    exec(compile(text, name, "exec"), main.__dict__)


launch(sys.argv[1], sys.argv[2])
