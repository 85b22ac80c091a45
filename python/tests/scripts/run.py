"""Runs the twelve scripts under `pyrender` or `fogbow`, and writes the arrays of a frame and the median time of each
into a folder.

Usage: run.py pyrender|fogbow FOLDER [FRAMES]
"""

import gc
import json
import os
import sys
import time
from pathlib import Path

import numpy as np


def main(library, folder, frames="1"):
    if library == "fogbow":
        import fogbow.pyrender

        fogbow.pyrender.install()
    else:
        os.environ.update(PYOPENGL_PLATFORM="egl", EGL_PLATFORM="surfaceless")
        np.infty = np.inf  # pyrender is older than NumPy 2.
    import twelve

    seconds = {}
    for script in twelve.SCRIPTS:
        frame, times = script(), []
        np.savez(Path(folder, f"{library}-{script.__name__}.npz"), **frame(3))
        for number in range(int(frames)):
            start = time.perf_counter()
            frame(number)
            times.append(time.perf_counter() - start)
        seconds[script.__name__] = float(np.median(times))
        # An old renderer of pyrender's that goes after a new one has come takes EGL with it.
        del frame
        gc.collect()
    Path(folder, f"{library}.json").write_text(json.dumps(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
