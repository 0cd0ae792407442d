"""From characters to an answer. Cython compiles each module that has a `.pxd`, and all run uncompiled too."""

from importlib.util import find_spec


def is_compiled() -> bool:
    spec = find_spec(f"{__name__}.analysis")
    return spec is not None and not (spec.origin or "").endswith(".py")
