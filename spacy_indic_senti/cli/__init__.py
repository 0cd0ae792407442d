"""The command line: one file a command."""

import io
import signal
import sys
import time
from importlib import import_module
from pkgutil import iter_modules

from ..engine import is_compiled
from .app import app

LONG_RUN_SECONDS = 20
UNCOMPILED = (
    "The engine ran uncompiled. To make it several times faster, install a wheel built for this system, "
    "or install a C compiler and then this package again."
)

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # As an exception, a request to stop lets half-written files be removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    start = time.monotonic()
    try:
        app(prog_name="indic-senti")
    except (ValueError, OSError) as error:
        sys.exit(f"Error: {_describe(error)}")
    except SystemExit as stop:
        if not stop.code and time.monotonic() - start > LONG_RUN_SECONDS and not is_compiled():
            print(UNCOMPILED, file=sys.stderr)
        raise


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return " ".join(filter(None, map(str.strip, str(error).splitlines())))
