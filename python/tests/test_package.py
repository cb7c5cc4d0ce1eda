"""The package as it is installed, its header, and its page of the manual."""

import ctypes
import importlib.metadata
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import carom
from carom.pool import _api

installed = pytest.mark.skipif("CAROM_INSTALLED" not in os.environ, reason="scripts/test-python")


def test_the_manuals_examples_run(root, tmp_path, monkeypatch):
    examples = re.findall(
        r"```python\n(.*?)```", (root / "docs/python.md").read_text("utf-8"), re.S
    )
    assert len(examples) > 5
    monkeypatch.chdir(tmp_path)
    exec("\n".join(examples), {})
    assert (tmp_path / "break.png").exists()


def test_the_structures_are_those_of_the_header(root):
    lines = ["#include <carom/pool.h>"]
    for name, kind in vars(_api).items():
        if kind in ctypes.Structure.__subclasses__() and name != "BallLook":
            words = re.sub("(?<=.)(?=[A-Z])", "_", name).lower()
            c_name = "carom_outline" if name == "Outline" else f"carom_pool_{words}"
            facts = [f"sizeof({c_name}) == {ctypes.sizeof(kind)}"]
            for field, _ in kind._fields_:
                place, member = getattr(kind, field), field.rstrip("_")
                facts.append(f"offsetof({c_name}, {member}) == {place.offset}")
                facts.append(f"sizeof((({c_name} *)0)->{member}) == {place.size}")
            lines += [f'_Static_assert({fact}, "{fact}");' for fact in facts]
    assert len(lines) > 200
    for name in "NONE", "MAX_BALLS", "MAX_THREADS", "TEXT_SIZE":
        lines.append(f'_Static_assert(CAROM_POOL_{name} == {getattr(_api, name)}, "{name}");')
    lines.append(f'_Static_assert(CAROM_ERROR_MEMORY == {_api._ERROR_MEMORY}, "status");')
    includes = [f"-I{root}/{part}/include" for part in ("engine/physics", "games/pool/api")]
    command = ["cc", "-fsyntax-only", *includes, "-x", "c", "-"]
    subprocess.run(command, input="\n".join(lines), text=True, check=True)


def test_it_needs_only_numpy():
    program = """if True:
        import sys
        sys.modules.update(gymnasium=None, matplotlib=None)
        import carom.pool
        layout = carom.pool.rack()
        assert layout._repr_svg_().startswith("<svg")
        layout.plot()
    """
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stderr.endswith("ImportError: plot() needs matplotlib: pip install matplotlib\n")


@installed
def test_the_wheel_is_whole():
    folder = Path(carom.__file__).parent
    assert folder.parent == Path(os.environ["CAROM_INSTALLED"]) and (folder / "py.typed").exists()
    assert importlib.metadata.version("carom") == carom.__version__
    needs = [need for need in importlib.metadata.requires("carom") if "extra" not in need]
    assert [re.match(r"\w+", need)[0] for need in needs] == ["numpy"]

    listing = subprocess.check_output(["ldd", folder / "libcarom_native.so"], text=True)
    outside = {name for name, at in re.findall(r"(\S+) => (\S+)", listing) if str(folder) not in at}
    assert outside <= {"libc.so.6", "libm.so.6", "libpthread.so.0"}
