"""The files that something was loaded from. They go into its pickle, so that it opens on another machine."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path


class Files:
    """The first is the one to open. They are read only once they are pickled."""

    def __init__(self, paths: list[str]) -> None:
        first = Path(paths[0]).absolute()
        self._paths = [first.parent.resolve() / first.name, *map(Path, paths[1:])]
        self._stamps = [_stamp(path) for path in self._paths]
        self._contents: dict[str, bytes] = {}

    def __getstate__(self) -> dict[str, bytes]:
        if self._contents:
            return self._contents
        for path, stamp in zip(self._paths, self._stamps, strict=True):
            if not path.exists() or _stamp(path) != stamp:
                raise OSError(f"{path}: has changed since it was loaded, so what was loaded from it cannot be pickled")
        top = os.path.commonpath([path.parent for path in self._paths])
        return {path.relative_to(top).as_posix(): path.read_bytes() for path in self._paths}

    def __setstate__(self, contents: dict[str, bytes]) -> None:
        self._contents = contents

    @contextlib.contextmanager
    def unpacked(self) -> Iterator[tuple[str, str]]:
        """The first file, and a folder that holds them all."""
        with tempfile.TemporaryDirectory(prefix="fogbow-") as folder:
            for name, content in self._contents.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(content)
            yield os.path.join(folder, next(iter(self._contents))), folder


def _stamp(path: Path) -> tuple[int, int]:
    found = path.stat()
    return found.st_size, found.st_mtime_ns
