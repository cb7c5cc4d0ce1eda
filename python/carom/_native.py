"""The C library. ctypes releases the GIL during each call."""

from __future__ import annotations

import ctypes
from pathlib import Path
from typing import Any

_library = ctypes.CDLL(str(Path(__file__).with_name("libcarom_native.so")))


def function(name: str, returns: Any, *arguments: Any) -> Any:
    """One of the library's functions, with its ctypes signature."""
    return ctypes.CFUNCTYPE(returns, *arguments)((name, _library))


class Version(ctypes.Structure):
    _fields_ = [(name, ctypes.c_int) for name in ("major", "minor", "patch", "physics")]


version = function("carom_py_version", Version)()
status_text = function("carom_py_status_text", ctypes.c_char_p, ctypes.c_int)
