"""Python loads this at every start, from PYTHONPATH. It makes the project's imports find the scratch copy, however
the project is installed, and leaves a mark if the changed file is loaded from anywhere else."""

import importlib.machinery
import importlib.util
import json
import os
import subprocess
import sys

RUN = json.loads(os.environ["PERUSE_RUN"])
ORIGINAL, COPY = RUN["original"], RUN["copy"]
FILE = os.path.normpath(RUN["file"])
INHERITED = {name: os.environ[name] for name in ("PERUSE_RUN", "PYTHONPATH")}


def in_copy(path):
    real = os.path.realpath(path) + os.sep
    is_installed = "site-packages" in real or real.startswith(os.path.realpath(sys.prefix) + os.sep) and sys.prefix.startswith(ORIGINAL)
    moved = os.path.normpath(COPY + real[len(ORIGINAL) :])
    return moved if real.startswith(ORIGINAL + os.sep) and not is_installed and os.path.exists(moved) else path


class CopyFinder:
    """An editable install can bring a finder of its own, which leads to the working tree."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        later = sys.meta_path[sys.meta_path.index(cls) + 1 :]
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next(filter(None, specs), None)
        origin = spec and spec.has_location and spec.origin
        if not origin or "site-packages" in origin or in_copy(origin) == origin:
            return spec
        folders = spec.submodule_search_locations and [in_copy(folder) for folder in spec.submodule_search_locations]
        return importlib.util.spec_from_file_location(name, in_copy(origin), submodule_search_locations=folders)


def watch_loads(event, args, name=os.path.basename(FILE)):
    if event != "exec":
        return
    file = getattr(args[0], "co_filename", "")
    if not file.endswith(name) or os.path.realpath(file).startswith(COPY + os.sep):
        return
    try:
        with open(file, "rb") as loaded, open(os.path.join(ORIGINAL, FILE), "rb") as original:
            if loaded.read() == original.read():
                os.makedirs(os.path.join(RUN["marks"], "other-copy"), exist_ok=True)
    except OSError:
        pass


def start_process(self, args, *more, start=subprocess.Popen.__init__, **options):
    """A Python that a test starts with an environment of its own must load this file too."""
    program = os.fsdecode(args[0] if isinstance(args, (list, tuple)) and args else b"")
    env = options.get("env")
    if env is not None and (os.path.basename(program).startswith("python") or os.path.dirname(program) == os.path.dirname(sys.executable)):
        path = os.pathsep.join(filter(None, [env.get("PYTHONPATH"), INHERITED["PYTHONPATH"]]))
        options["env"] = {**env, **INHERITED, "PYTHONPATH": path}
    start(self, args, *more, **options)


sys.path[:] = [in_copy(entry) if entry else entry for entry in sys.path]
if RUN.get("pythonPath"):
    installed = [at for at, entry in enumerate(sys.path) if entry.endswith(("site-packages", "dist-packages"))]
    sys.path.insert(min(installed, default=len(sys.path)), os.path.normpath(os.path.join(COPY, RUN["pythonPath"])))
sys.meta_path.insert(0, CopyFinder)
sys.addaudithook(watch_loads)
subprocess.Popen.__init__ = start_process
# Set any earlier, it would fail a pytest that cannot import from this folder.
if os.environ.pop("PERUSE_OWN_COMMAND", None):
    os.environ.setdefault("PYTEST_PLUGINS", "peruse_pytest")

# This file hides any other of its name, which must still run.
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != RUN["hooks"]])
if hidden:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
