#!/usr/bin/env python3
"""Times whole commands, from start to exit: loading a million triangles from each format, and thumbnails."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from contenders import run
from glb import Glb
from report import milliseconds, processor, table

CELLS = 708


def write_models(folder: Path) -> list[Path]:
    """A wavy sheet, in each format."""
    x, z = np.mgrid[: CELLS + 1, : CELLS + 1].reshape(2, -1) / CELLS
    points = np.c_[x, 0.05 * np.sin(20 * x) * np.cos(20 * z), z].astype("<f4")
    corner = (np.arange(CELLS)[:, None] * (CELLS + 1) + np.arange(CELLS)).ravel()
    faces = (corner[:, None] + (0, 1, CELLS + 2, 0, CELLS + 2, CELLS + 1)).reshape(-1, 3)
    glb, stl, ply, obj = paths = [folder / f"sheet.{extension}" for extension in ("glb", "stl", "ply", "obj")]

    scene = Glb()
    scene.node(mesh=scene.mesh(scene.primitive(scene.material((0.6, 0.4, 0.1, 1)), faces, POSITION=points)))
    scene.save(glb)

    facets = np.zeros(len(faces), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])
    facets["corners"] = points[faces]
    stl.write_bytes(bytes(80) + len(faces).to_bytes(4, "little") + facets.tobytes())

    rows = np.zeros(len(faces), [("count", "u1"), ("corners", "<i4", 3)])
    rows["count"], rows["corners"] = 3, faces
    header = ["ply", "format binary_little_endian 1.0", f"element vertex {len(points)}"]
    header += [f"property float {axis}" for axis in "xyz"]
    header += [f"element face {len(faces)}", "property list uchar int vertex_indices", "end_header\n"]
    ply.write_bytes("\n".join(header).encode() + points.tobytes() + rows.tobytes())

    with obj.open("w") as text:
        np.savetxt(text, points, "v %.6f %.6f %.6f")
        np.savetxt(text, faces + 1, "f %d %d %d")
    return paths


def measure(name: str, command: list[str], rounds: int) -> dict[str, str]:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        run(command)
        times.append(1000 * (time.perf_counter() - start))
    return {
        "Command": name,
        "Median, ms": milliseconds(statistics.median(times)),
        "Slowest, ms": milliseconds(max(times)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fogbow", help="the binary, from a release build")
    parser.add_argument("models", type=Path, nargs="*", help="to make a 512x512 thumbnail of")
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cases = {
            f"`info` of {2 * CELLS**2:,} triangles as `{path.suffix}`": ["info", str(path), "--json"]
            for path in write_models(Path(scratch))
        }
        for model in args.models:
            cases[f"A 512x512 thumbnail of `{model.name}`"] = [
                "render",
                str(model),
                "--size",
                "512x512",
                "-o",
                f"{scratch}/out.png",
            ]
        rows = [measure(name, [args.fogbow, *words], args.rounds) for name, words in cases.items()]
    print(f"# From start to exit\n\n{table(rows, 1)}\n")
    print(f"{processor()}. From `perf/loading.py`: {args.rounds} runs of each.")


if __name__ == "__main__":
    main()
