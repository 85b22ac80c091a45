#!/usr/bin/env python3
"""Times worlds beside llvmpipe, an edit among many objects, and an animated data set. Writes Markdown.

It needs fogbow's Python package, and OpenCV to check that `solvePnP` finds the camera again.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Literal

import cv2
import fogbow as fb
import moderngl
import numpy as np

import gl_peer
from contenders import Peer, run
from gl_peer import milliseconds
from glb import Glb
from gltf_reader import Gltf
from report import processor, table

WORLDS, BATCH, OBJECTS, VIEWS, FPS = 1024, 4096, 50_000, 400, 100


def write_tabletop(path: Path) -> None:
    """The triangles and the camera of `demo:tabletop`, as one draw call in one plain material, under one sun."""
    source, baked, model = fb.load("demo:tabletop"), fb.Scene(), Glb()
    meshes = baked.add(source).meshes
    firsts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
    faces = np.concatenate([mesh.faces + first for mesh, first in zip(meshes, firsts)])
    positions = np.concatenate([mesh.vertices for mesh in meshes])
    normals = positions - np.repeat([mesh.vertices.mean(0) for mesh in meshes], np.diff(firsts), axis=0)
    material = model.standard_material(np.full(3, 0.5), 0, 0.4)
    model.node(mesh=model.mesh(model.primitive(material, faces, POSITION=positions, NORMAL=normals)))
    eye, back = source.cameras[0].pose[:3, 3], source.cameras[0].pose[:3, 2]
    model.camera(eye, eye - back, 42, 0.05, 10)
    model.light("directional", (-0.5, 0.8, 0.4), 2.3)
    model.save(path)


def time_peer(path: Path, side: int) -> None:
    """Every world goes into one atlas, which is cleared and read back once."""
    peer, across = gl_peer.Peer(Gltf(path), (side, side), None), math.isqrt(WORLDS)
    size = (side * across, side * across)
    depth = peer.gl.depth_texture(size)
    atlas = peer.gl.framebuffer(peer.gl.texture(size, 4, internal_format=gl_peer.SRGB8_ALPHA8), depth)
    atlas.use()
    peer.gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)

    def draw() -> None:
        atlas.clear()
        for world in range(WORLDS):
            atlas.viewport = (world % across * side, world // across * side, side, side)
            peer.draws[0]["array"].render()
        atlas.read(components=4)
        assert np.frombuffer(depth.read(), "f4").min() < 1

    print(json.dumps({"worlds_per_second": WORLDS * 1e3 / min(milliseconds(draw) for _ in range(2))}))


def worlds(binary: Path, folder: Path, threads: int) -> list[dict[str, str]]:
    write_tabletop(folder / "tabletop.glb")
    env, rows = Peer.on("llvmpipe", "", threads).env, []
    for side in (64, 128):
        own = [str(binary), "bench", "demo:tabletop", "--json", f"--worlds={BATCH}", f"--size={side}x{side}"]
        peer = [sys.executable, __file__, str(binary), "--peer", str(folder / "tabletop.glb"), str(side)]
        rounds = [
            [run(it, env)["worlds_per_second"] for it in (peer, [*own, f"--threads={threads}"])] for _ in range(3)
        ]
        theirs, ours = np.median(rounds, axis=0)
        figures = {"llvmpipe": f"{theirs:,.0f}", "fogbow": f"{ours:,.0f}", "Ratio": f"{ours / theirs:.1f}x"}
        rows.append({"Worlds a second": f"{side}x{side}"} | figures)
    return rows


def python_rate(side: int) -> float:
    """Worlds a second from `render_batch` on the GPU, into the arrays of an earlier batch. All but the table slide."""
    scene, renderer = fb.load("demo:tabletop"), fb.Renderer("gpu")
    moving = scene.objects[1:]
    poses = np.tile([it.pose for it in moving], (BATCH, 1, 1, 1))
    poses[..., (0, 2), 3] += np.random.default_rng(1).uniform(-0.02, 0.02, (BATCH, len(moving), 2))
    draw = partial(renderer.render_batch, scene, scene.cameras[0], objects=moving, poses=poses, size=(side, side))
    batch = draw(outputs=("color", "depth"), samples=1)
    again = partial(draw, outputs=("color", "depth"), samples=1, out=batch)
    return BATCH * 1e3 / statistics.median(milliseconds(again) for _ in range(9))


def worlds_on_gpu(binary: Path) -> list[dict[str, str]]:
    rows = []
    for side in (64, 128):
        own = [str(binary), "bench", "demo:tabletop", "--json", f"--worlds={BATCH}", f"--size={side}x{side}"]
        rounds = []
        for _ in range(3):
            report = run([*own, "--backend=gpu"])
            rounds.append((report["worlds_per_second"], report["worlds_per_second_read_back"], python_rate(side)))
        rates = zip(("Left on the card", "Read back", "Read back, from Python"), np.median(rounds, axis=0))
        rows.append({"Worlds a second": f"{side}x{side}"} | {name: f"{rate:,.0f}" for name, rate in rates})
    return rows


def edit(backend: Literal["cpu", "gpu"]) -> dict[str, str]:
    """Frames with and without a move before them, by turns. Few objects are in view, so that noise does not hide it."""
    scene, renderer, random = fb.Scene(), fb.Renderer(backend), np.random.default_rng(1)
    mesh, material, poses = fb.Mesh(np.eye(3)), fb.Material(shading="unlit"), np.tile(np.eye(4), (OBJECTS, 1, 1))
    poses[:, :3, 3] = random.uniform(-500, 500, (OBJECTS, 3))
    objects, camera = [scene.add(mesh, material, pose) for pose in poses], fb.Camera(fov=5, size=(64, 64))

    def frame(moved: int | None) -> float:
        def work() -> None:
            if moved is not None:
                objects[moved].pose = poses[moved - 1]
            renderer.render(scene, camera)

        return milliseconds(work)

    pairs = np.array([(frame(None), frame(int(moved))) for moved in random.integers(0, OBJECTS, 500)])
    figures = {"A frame, ms": np.median(pairs[:, 0]), "A move adds, ms": np.median(pairs[:, 1] - pairs[:, 0])}
    return {f"{OBJECTS:,} objects": backend} | {name: f"{value:.3f}" for name, value in figures.items()}


def animation(binary: Path, old: Path, model: Path, folder: Path) -> dict[str, str]:
    def command(program: Path, *flags: str) -> float:
        outputs = ["-o", "c{}.png", "--out-depth", "d{}.npy", "--out-ids", "i{}.npy"]
        words = [str(program), "render", str(model), "--size", "640x480", *outputs, *flags]
        return milliseconds(lambda: subprocess.run(words, cwd=folder, check=True, capture_output=True)) / 1e3

    at_once = ["--time", f"0..{VIEWS / FPS}", "--fps", str(FPS), "--out-boxes", "b{}.json"]
    new = statistics.median(command(binary, *at_once) for _ in range(3))
    each = sum(command(old, "--time", str(view / FPS)) for view in range(VIEWS))
    figures = {"A command for each, s": f"{each:.2f}", "One command, s": f"{new:.2f}", "Ratio": f"{each / new:.1f}x"}
    return {f"{VIEWS} views": model.name} | figures


def recovered(binary: Path, model: Path, folder: Path, distortion: tuple[float, ...]) -> dict[str, str]:
    """`solvePnP` on a ball of radius 1, from its pixels and their positions."""
    turn, shift, (fx, fy, cx, cy) = (2.6, 0.4, -0.3), (0.3, -0.2, 3.0), (600, 590, 330, 235)
    lens = {"extrinsics": turn + shift, "intrinsics": (fx, fy, cx, cy), "distortion": distortion}
    flags = [f"--{name}={','.join(map(str, numbers))}" for name, numbers in lens.items()]
    run([str(binary), "render", str(model), "--size", "640x480", *flags, "--out-positions", str(folder / "p.npy")])
    positions = np.load(folder / "p.npy").astype(float)
    shows, matrix = positions.any(axis=2), np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]], float)
    pixels = np.argwhere(shows)[:, ::-1].astype(float)
    _, rvec, tvec = cv2.solvePnP(positions[shows], pixels, matrix, np.array(distortion, float))
    errors = {"Off in radians": rvec.ravel() - turn, "Off in metres": tvec.ravel() - shift}
    return {"solvePnP, with the distortion": str(distortion)} | {
        k: f"{np.linalg.norm(v):.1e}" for k, v in errors.items()
    }


def write_ball(path: Path) -> None:
    v, u = np.mgrid[0 : np.pi : 33j, 0 : 2 * np.pi : 65j]
    positions = np.dstack([np.sin(v) * np.sin(u), -np.cos(v), np.sin(v) * np.cos(u)]).reshape(-1, 3)
    faces = (np.arange(32)[:, None] * 65 + np.arange(64)).reshape(-1, 1) + [0, 1, 66, 0, 66, 65]
    model = Glb()
    model.node(mesh=model.mesh(model.primitive(model.material(), faces, POSITION=positions)))
    model.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fogbow", type=Path, help="the binary, from a release build")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--backend", choices=("cpu", "gpu"), default="cpu", help="for the worlds and the edit")
    parser.add_argument("--animation", type=Path, nargs=2, metavar=("MODEL", "OLD"), help="beside release 0.1.0")
    parser.add_argument("--peer", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.peer:
        return time_peer(Path(args.peer[0]), int(args.peer[1]))
    with tempfile.TemporaryDirectory() as scratch:
        binary, folder = args.fogbow.resolve(), Path(scratch)
        write_ball(folder / "ball.glb")
        lenses = [(0, 0, 0, 0, 0), (-0.25, 0.08, 0.002, -0.001, 0.01)]
        rates = worlds(binary, folder, args.threads) if args.backend == "cpu" else worlds_on_gpu(binary)
        tables = [rates, [edit(args.backend)]]
        tables.append([recovered(binary, folder / "ball.glb", folder, lens) for lens in lenses])
        if args.animation:
            tables.append([animation(binary, args.animation[1].resolve(), args.animation[0].resolve(), folder)])
    print("# Worlds and edits", *(table(rows, 1) for rows in tables), sep="\n\n")
    print(f"\n{processor()}, {args.threads} threads. From `perf/worlds.py`.")


if __name__ == "__main__":
    main()
