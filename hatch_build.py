"""Compiles the kernel into the wheel, with mypyc.

Where that fails, as it does with no C compiler, the wheel gets the same source uncompiled. Set
`PALACE_RULES_COMPILE` to 1 to make such a failure an error, or to 0 for a pure wheel.
"""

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
IS_OFF = WANTED == "0" or sys.implementation.name != "cpython"
SETUP = """
import os
import sys
from glob import glob
from mypyc.build import mypycify
from setuptools import setup

GROUP = "palace_rules._kernel.compiled"
files = sorted(glob("palace_rules/_kernel/[a-z]*.py"))
level = os.environ.get("MYPYC_OPT_LEVEL", "3")
modules = mypycify(files, opt_level=level, debug_level="0", group_name=GROUP)
if sys.platform != "win32":  # The compiler inlines only what no other library could replace.
    for module in modules:
        module.extra_compile_args = [*module.extra_compile_args, "-fvisibility=hidden"]
setup(name="kernel", packages=[], ext_modules=modules, script_args=["build_ext", "--inplace"])
"""


class CompileKernel(BuildHookInterface):
    scratch: Path | None = None

    def dependencies(self) -> list[str]:
        return [] if IS_OFF else ["mypy>=2.5,<3", "setuptools>=70"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if IS_OFF or version == "editable":  # Compiled modules would hide every edit.
            return
        self.scratch = Path(tempfile.mkdtemp())
        kernel = self.scratch / "palace_rules/_kernel"
        shutil.copytree(Path(self.root, "src/palace_rules/_kernel"), kernel)
        (kernel.parent / "__init__.py").touch()
        done = subprocess.run(
            [sys.executable, "-c", SETUP],
            cwd=self.scratch,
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
            return
        for file in kernel.iterdir():
            if file.name.endswith(tuple(EXTENSION_SUFFIXES)):
                build_data["force_include"][str(file)] = f"palace_rules/_kernel/{file.name}"
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch, ignore_errors=True)
