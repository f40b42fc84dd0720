"""Compiles the kernel into the wheel, with mypyc.

Where that fails, as it does with no C compiler, the wheel gets the same source uncompiled. Set
`PALACE_RULES_COMPILE` to 1 to make such a failure an error, or to 0 for a pure wheel. Set
`PALACE_RULES_BUILD_CACHE` to a folder, to compile only when the kernel has changed.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

WANTED = os.environ.get("PALACE_RULES_COMPILE", "")
CACHE = os.environ.get("PALACE_RULES_BUILD_CACHE") or None
IS_OFF = WANTED == "0" or sys.implementation.name != "cpython"
KERNEL = "src/palace_rules/_kernel"
SUFFIX = EXTENSION_SUFFIXES[0]
SETUP = """
import os
import sys
from glob import glob
from mypyc.build import mypycify
from setuptools import setup

# The code goes into one library, `_palace_rules__mypyc`. It lies beside the package, since that is
# where mypyc looks when it gives each module its `__file__`.
GROUP = "_palace_rules"
files = sorted(glob("palace_rules/_kernel/*/[a-z]*.py"))
level = os.environ.get("MYPYC_OPT_LEVEL", "3")
modules = mypycify(files, opt_level=level, debug_level="0", group_name=GROUP)
if sys.platform != "win32":  # The compiler inlines only what no other library could replace.
    for module in modules:
        module.extra_compile_args = [*module.extra_compile_args, "-fvisibility=hidden"]
setup(name="kernel", packages=[], ext_modules=modules, script_args=["build_ext", "-b", "lib"])
"""


class CompileKernel(BuildHookInterface):
    scratch: Path | None = None

    def dependencies(self) -> list[str]:
        cached = self.cached()
        return [] if IS_OFF or (cached and cached.exists()) else ["mypy>=2.5,<3", "setuptools>=70"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if IS_OFF or version == "editable":  # Compiled modules would hide every edit.
            return
        if CACHE:
            os.makedirs(CACHE, exist_ok=True)
        self.scratch = Path(tempfile.mkdtemp(dir=CACHE))
        built = self.cached() or self.scratch / "built"
        if built.exists() or self.compile(self.scratch, built):
            for file in built.rglob(f"*{SUFFIX}"):
                build_data["force_include"][str(file)] = file.relative_to(built).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def cached(self) -> Path | None:
        """The cache's folder for this source, built in this way."""
        if not CACHE:
            return None
        files = [Path(self.root, "hatch_build.py"), *sorted(Path(self.root, KERNEL).rglob("*.py"))]
        how = [SUFFIX, *map(os.environ.get, ("CC", "CFLAGS", "MYPYC_OPT_LEVEL"))]
        inputs = repr([how, [(file.name, file.read_bytes()) for file in files]])
        return Path(CACHE, hashlib.sha256(inputs.encode()).hexdigest()[:16])

    def compile(self, scratch: Path, built: Path) -> bool:
        """Whether it worked. The compiled files are then in `built`, as a wheel lays them out."""
        shutil.copytree(Path(self.root, KERNEL), scratch / "palace_rules/_kernel")
        (scratch / "palace_rules/__init__.py").touch()
        done = subprocess.run(
            [sys.executable, "-c", SETUP],
            cwd=scratch,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        if done.returncode:
            message = f"The kernel could not be compiled:\n{done.stdout[-3000:]}"
            if WANTED == "1":
                raise RuntimeError(message)
            self.app.display_warning(f"{message}\nIt is installed uncompiled, and will be slower.")
            return False
        if not built.exists():  # Another build may have filled the cache meanwhile.
            (scratch / "lib").rename(built)
        return True
