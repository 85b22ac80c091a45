#!/usr/bin/env python3
"""Times ten million points and a million short lines beside OpenGL's own, on the same device. Writes Markdown."""

import argparse
import json
import os
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

import moderngl
import numpy as np

from contenders import Fogbow, Peer, View, run
from gl_peer import FRAMEBUFFER_SRGB, SRGB8_ALPHA8, look_at, milliseconds, projection
from ratios import Pair, measure
from report import processor, table

SIZE, EYE, FOV, NEAR, FAR = (1920, 1080), (0, 0.9, 1.5), 45, 0.1, 10
POINTS, LINES, POINT_SIZE = 10_000_000, 1_000_000, 2
LINE_METERS = 0.008  # About six pixels.
VERTEX = np.dtype([("position", "<f4", 3), ("color", "u1", 3)])
PROPERTIES = [f"float {axis}" for axis in "xyz"] + [f"uchar {channel}" for channel in ("red", "green", "blue")]
CASES = {
    "scan": f"{POINTS:,} points, in the order of a scan",
    "shuffled": f"{POINTS:,} points, in no order",
    "lines": f"{LINES:,} lines of about six pixels",
}
VERTEX_SHADER = """#version 330
uniform mat4 camera; in vec3 position; in vec3 color; out vec3 light;
void main() { gl_Position = camera * vec4(position, 1); light = pow(color, vec3(2.2)); }"""
FRAGMENT_SHADER = "#version 330\nin vec3 light; out vec4 pixel; void main() { pixel = vec4(light, 1); }"


def vertices(case: str) -> np.ndarray:
    """On rolling ground that fills most of the picture."""
    random, count = np.random.default_rng(1), LINES if case == "lines" else POINTS
    x, z = np.meshgrid(*[np.linspace(-1.2, 1.2, int(count**0.5) + 1)] * 2)
    x, z = (axis.ravel()[:count] + random.normal(0, 2e-4, count) for axis in (x, z))
    places = np.c_[x, 0.15 * np.sin(5 * x) * np.cos(4 * z), z]
    if case == "shuffled":
        random.shuffle(places)
    elif case == "lines":
        ways = random.normal(size=places.shape)
        places = np.c_[places, places + ways * LINE_METERS / np.linalg.norm(ways, axis=1)[:, None]].reshape(-1, 3)
    rows = np.empty(len(places), VERTEX)
    rows["position"], rows["color"] = places, 128 + 100 * np.sin(places * 20)
    return rows


def write(case: str, path: Path) -> None:
    rows = vertices(case)
    header = ["ply", "format binary_little_endian 1.0", f"element vertex {len(rows)}"]
    header += [f"property {name}" for name in PROPERTIES]
    edges = np.arange(len(rows) if case == "lines" else 0, dtype="<i4")
    header += [f"element edge {len(edges) // 2}", "property int vertex1", "property int vertex2", "end_header\n"]
    path.write_bytes("\n".join(header).encode() + rows.tobytes() + edges.tobytes())


def time_peer(case: str, frames: int) -> None:
    gl = moderngl.create_standalone_context(backend="egl", require=330)
    target = gl.framebuffer(gl.texture(SIZE, 4, internal_format=SRGB8_ALPHA8), gl.depth_renderbuffer(SIZE))
    target.use()
    gl.enable_direct(FRAMEBUFFER_SRGB)
    gl.enable(moderngl.DEPTH_TEST)
    gl.point_size = POINT_SIZE
    program = gl.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
    lens = projection({"yfov": np.radians(FOV), "znear": NEAR, "zfar": FAR}, SIZE[0] / SIZE[1])
    camera = lens @ np.linalg.inv(look_at(np.array(EYE, float), np.zeros(3)))
    uniform = program["camera"]
    assert isinstance(uniform, moderngl.Uniform)
    uniform.write(camera.T.astype("<f4").tobytes())
    rows = vertices(case)
    positions, colors = (
        gl.buffer(rows["position"].tobytes()),
        gl.buffer(np.pad(rows["color"], ((0, 0), (0, 1))).tobytes()),
    )
    array = gl.vertex_array(program, [(positions, "3f", "position"), (colors, "3f1 x", "color")])

    def frame() -> None:
        target.clear()
        array.render(moderngl.LINES if case == "lines" else moderngl.POINTS)
        gl.finish()

    print(json.dumps({"median_ms": statistics.median([milliseconds(frame) for _ in range(1 + frames)][1:])}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fogbow", type=Path, help="the binary, from a release build")
    parser.add_argument("--backend", choices=("cpu", "gpu"), default="cpu")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--frames", type=int, default=3, help="in each round")
    parser.add_argument("--peer", choices=CASES, help=argparse.SUPPRESS)
    parser.add_argument("--write", type=Path, metavar="CASE.ply", help=f"only write one of {', '.join(CASES)}")
    args = parser.parse_args()
    if args.peer:
        return time_peer(args.peer, args.frames)
    if args.write:
        return write(args.write.stem, args.write)

    size, rows = f"{SIZE[0]}x{SIZE[1]}", []
    fogbow = Fogbow(args.fogbow.resolve(), args.backend, size, ["--threads", str(args.threads)], [])
    camera = f"--eye {','.join(map(str, EYE))} --target 0,0,0 --fov {FOV} --near {NEAR} --far {FAR}"
    itself = [sys.executable, __file__, str(args.fogbow), "--frames", str(args.frames)]
    with tempfile.TemporaryDirectory() as scratch:
        for case, name in CASES.items():
            view = View(Path(scratch) / f"{case}.ply", "own", tuple(camera.split()))
            # In a process of its own, since a child's peak memory starts from its parent's.
            run([*itself, "--write", str(view.scene)])
            device = fogbow.device(view)
            peer = partial(run, [*itself, "--peer", case], Peer.on(device, size, args.threads).env)
            rows.append(measure(Pair(name, partial(fogbow.time, view, args.frames), peer), args.rounds))
    print(f"# Points and lines: fogbow, then OpenGL on {device}\n\n{table(rows, 1)}\n")
    print(f"{processor()}, {args.threads} threads. {size}, with points of {POINT_SIZE} pixels and lines of 1.")
    print(f"From `perf/strokes.py`: {args.rounds} rounds of {args.frames} frames, the two sides by turns.")


if __name__ == "__main__":
    main()
