"""Copy Pyodide and the library's wheel into the playground. Run it before building the site."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

PYODIDE = "pyodide@314.0.8"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
ROOT = Path(__file__).resolve().parents[2]
RUNTIME = ROOT / "docs/playground/runtime"


def bundle(npm: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        fetch = [npm, "pack", "--loglevel=error", PYODIDE]
        subprocess.run(fetch, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as package:
            for name in PYODIDE_FILES:
                file = package.extractfile(f"package/{name}")
                assert file is not None
                (folder / name).write_bytes(file.read())
    # This fetches the wheel of attrs too. A browser needs the pure wheel.
    build = [sys.executable, "-m", "pip", "wheel", "-q", "-w", folder, ROOT]
    subprocess.run(build, check=True, env=os.environ | {"PALACE_RULES_COMPILE": "0"})
    names = sorted(file.name for file in folder.iterdir())
    (folder / "files.json").write_text(json.dumps(names), encoding="utf-8")


def main() -> None:
    npm = shutil.which("npm")
    if npm is None:
        print("Node.js is not installed, so the site will be built without the playground's game.")
        return
    with tempfile.TemporaryDirectory() as folder:
        bundle(npm, Path(folder))
        shutil.rmtree(RUNTIME, ignore_errors=True)
        RUNTIME.mkdir()
        for file in Path(folder).iterdir():
            shutil.copyfile(file, RUNTIME / file.name)


if __name__ == "__main__":
    main()
