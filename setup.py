"""Compiles the engine. Without a C compiler the install still succeeds, and the same source runs as Python."""

import os
from pathlib import Path

from Cython.Build import cythonize
from Cython.Compiler.Options import get_directive_defaults
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

# "no" leaves the engine uncompiled, and "yes" makes a failure to compile it an error.
COMPILE = os.environ.get("INDIC_SENTI_COMPILE", "")
# Each module's C types are in its .pxd. Bounds checks stay on everywhere.
DIRECTIVES = {"language_level": 3, "annotation_typing": False, "infer_types": True, "nonecheck": True, "binding": False}
# Their objects are many and form no cycles, so the garbage collector need not walk them.
UNTRACKED = {"analysis", "findings", "phrases", "senses", "shares", "signals", "spotter", "tally", "words"}
# Cython's own support code, built once and not into every module.
SUPPORT = "spacy_indic_senti.engine._support"


class BuildAllOrNothing(build_ext):
    """Compiled modules call each other directly, so one cannot work beside another's uncompiled source."""

    def run(self) -> None:
        self.parallel = self.parallel or os.cpu_count()
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            if COMPILE == "yes":
                raise
            self.warn(f"The engine stays uncompiled, which is slower: {error}")
            for extension in self.extensions:
                Path(self.build_lib, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def engine() -> list[Extension]:
    flags = [] if os.name == "nt" else ["-O2", "-g0"]
    sources = [path.with_suffix(".py") for path in sorted(Path("spacy_indic_senti/engine").glob("*.pxd"))]
    modules = [
        Extension(".".join(path.with_suffix("").parts), [path.as_posix()], extra_compile_args=flags) for path in sources
    ]
    modules.append(Extension(SUPPORT, ["build/cython/_support.c"], extra_compile_args=flags))
    Path("build/cython").mkdir(parents=True, exist_ok=True)
    # Cython takes `no_gc` only as a decorator, which would make uncompiled source import Cython.
    get_directive_defaults().setdefault("no_gc", False)
    built = []
    for is_untracked in (False, True):
        built += cythonize(
            [module for module in modules if (module.name.rpartition(".")[2] in UNTRACKED) == is_untracked],
            build_dir="build/cython",
            compiler_directives={**DIRECTIVES, "no_gc": is_untracked},
            quiet=True,
            shared_utility_qualified_name=SUPPORT,
        )
    return built


setup(ext_modules=[] if COMPILE == "no" else engine(), cmdclass={"build_ext": BuildAllOrNothing})
