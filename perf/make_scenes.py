#!/usr/bin/env python3
"""Writes the benchmark scenes: five that are generated, and up to five more from the public models that are given.

README.md says where the models come from.
"""

import argparse
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from glb import Glb
from gltf_reader import Gltf
from hard_scenes import hard_scenes

QUAD = np.array([(-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)])
QUAD_UV = np.array([(0, 1), (1, 1), (1, 0), (0, 0)])
rng = np.random.default_rng(7)
SCAN_YAWS = rng.normal(0, 0.5, 40)  # Drawn here, so that leaving out `scans` changes no other scene.


def quads(count: int) -> np.ndarray:
    return (np.arange(count)[:, None] * 4 + (0, 1, 2, 0, 2, 3)).ravel()


def linear(color: Sequence[float]) -> list[float]:
    return [((c + 0.055) / 1.055) ** 2.4 for c in color]


def noise(size: int, octaves: int) -> np.ndarray:
    layers = [
        np.array(Image.fromarray(rng.random((4 << k,) * 2).astype("f4")).resize((size, size), Image.Resampling.BICUBIC))
        / 1.6**k
        for k in range(octaves)
    ]
    total = sum(layers[1:], layers[0])
    return (total - total.min()) / np.ptp(total)


def disc(size: int) -> np.ndarray:
    y, x = (np.mgrid[:size, :size] + 0.5) / size * 2 - 1
    return np.clip(1 - np.hypot(x, y), 0, 1)


def smooth_normals(positions: np.ndarray, faces: np.ndarray) -> np.ndarray:
    a, b, c = positions[faces].transpose(1, 0, 2)
    normals = np.zeros_like(positions)
    for corner in faces.T:
        np.add.at(normals, corner, np.cross(b - a, c - a))
    return normals / np.linalg.norm(normals, axis=1, keepdims=True)


def box() -> dict[str, np.ndarray]:
    axes = np.eye(3)
    frames = [(s * axes[(k + 1) % 3], axes[(k + 2) % 3], s * axes[k]) for k in range(3) for s in (1, -1)]
    return {
        "POSITION": np.concatenate([(QUAD + (0, 0, 0.5)) @ np.array(f) for f in frames]),
        "NORMAL": np.repeat([f[2] for f in frames], 4, 0),
    }


def stacks() -> Glb:
    g = Glb(
        fog={"kind": "exp2", "color": "#ede8de", "density": 0.16, "metric": "distance"},
        background="#ede8de",
        ambient=[np.pi / 2] * 3,
    )
    cube = box()

    def block(color: Sequence[float], at: Sequence[float], size: Sequence[float], mode: str = "OPAQUE") -> None:
        material = g.material([*linear(color[:3]), color[3]], mode)
        g.node(
            mesh=g.mesh(g.primitive(material, quads(6), POSITION=cube["POSITION"] * size, NORMAL=cube["NORMAL"])),
            translation=at,
        )

    block((0.72, 0.66, 0.58, 1), (0, -0.05, -6), (8, 0.1, 18))
    colors = [
        (0.12, 0.37, 0.55),
        (0.36, 0.25, 0.6),
        (0.88, 0.6, 0.06),
        (0.25, 0.49, 0.23),
        (0.71, 0.27, 0.18),
        (0.16, 0.62, 0.56),
    ]
    for k in range(10):
        block((*colors[k % 6], 1), (k % 2 * 2.4 - 1.2, 0.7, 1 - k * 1.3), (0.6, 1.4, 0.9))
    for z in (-9, -6, -3, 0):
        block((0.6, 0.8, 0.95, 0.3), (0, 0.8, z), (1.6, 1.6, 0.02), "BLEND")
    glow = g.texture(np.dstack([np.ones((256, 256, 3)), disc(256) ** 2]))
    for k, color in enumerate([(1, 0.6, 0.2), (0.3, 0.6, 1), (1, 0.4, 0.6), (0.5, 1, 0.4)]):
        material = g.material([*linear(color), 1], "BLEND", glow, unlit=True, blend="additive")
        g.node(
            mesh=g.mesh(g.primitive(material, quads(1), POSITION=QUAD * 1.2, TEXCOORD_0=QUAD_UV)),
            translation=(np.sin(k) / 2, 1.6, 3 * k - 10),
        )
    g.light("directional", (-0.4, 0.8, 0.5), np.pi / 2)
    g.camera((0.4, 1.2, 3.4), (0, 0.8, -4), 45, 0.1, 40)
    return g


def restage(path: Path, **extras: Any) -> Glb:
    """A public model as it is, with JPEG textures saved smaller, ready for a camera and lights."""
    source, g = Gltf(path), Glb()
    g.doc = source.doc
    images = [source.image_bytes(k) for k in range(len(g.doc["images"]))]
    views, g.doc["bufferViews"] = g.doc["bufferViews"], []
    moved = {}
    for accessor in g.doc["accessors"]:
        old = accessor["bufferView"]
        if old not in moved:
            moved[old] = g.view(source.blob[views[old].get("byteOffset", 0) :][: views[old]["byteLength"]])
            g.doc["bufferViews"][-1] |= {k: v for k, v in views[old].items() if k in ("byteStride", "target")}
        accessor["bufferView"] = moved[old]
    for k, data in enumerate(images):
        if data[:2] == b"\xff\xd8":
            out = io.BytesIO()
            Image.open(io.BytesIO(data)).save(out, "JPEG", quality=72)
            data = out.getvalue()
        g.doc["images"][k] = g.image(data)
    g.doc["scenes"][0]["extras"] = {"fogbow": {"version": 1} | extras}
    return g


def sponza(source: Path) -> Glb:
    g = restage(
        source,
        fog={"kind": "exp2", "color": "#a0aabe", "density": 0.035},
        background="#a0aabe",
        ambient=[1.3, 1.3, 1.4],
    )
    g.light("directional", (0.3, 1, 0.35), 3, (1, 0.95, 0.85))
    g.light("point", (-3, 2, 0), 14, (1, 0.6, 0.3))
    g.camera((-9, 1.8, -0.4), (4, 3, 0.2), 60, 0.1, 60)
    return g


def helmet(source: Path) -> Glb:
    g = restage(source, background="#30343c", ambient=[1.5] * 3)
    g.light("directional", (0.5, 0.7, 0.6), 4)
    g.light("directional", (-0.8, 0.1, 0.4), 2, (0.7, 0.8, 1))
    g.camera((1.4, 0.5, 2.2), (0, 0, -0.15), 45, 0.1, 20)
    return g


def scans(source: Path) -> Glb:
    data = source.read_bytes().split(b"end_header\n", 1)[1]
    positions = np.frombuffer(data, "<f4", 134345 * 3).reshape(-1, 3).astype(float)
    faces = np.frombuffer(data, [("n", "u1"), ("v", "<i4", 3)], offset=134345 * 12)["v"]
    positions = (positions - positions.mean(0)) / np.ptp(positions, axis=0).max()
    g = Glb(fog={"kind": "linear", "color": "#a0aabe", "near": 2, "far": 14}, background="#a0aabe", ambient=[0.6] * 3)
    head = g.mesh(
        g.primitive(g.material((0.8, 0.7, 0.6, 1)), faces, POSITION=positions, NORMAL=smooth_normals(positions, faces))
    )
    g.copies(head, [((x - 3.5) * 1.0, 0, -z * 1.3) for z in range(5) for x in range(8)], SCAN_YAWS, np.ones(40))
    g.light("directional", (-0.5, 0.8, 0.6), 2.6)
    g.camera((0, 2.6, 4.2), (0, -0.2, -1.8), 45, 0.1, 30)
    return g


def forest(trees: int = 5000) -> Glb:
    g = Glb(fog={"kind": "linear", "color": "#b8c4cc", "near": 10, "far": 190}, background="#b8c4cc", ambient=[1.2] * 3)
    n, span = 257, 400
    height = noise(n, 4) * 26
    z, x = (np.mgrid[:n, :n] / (n - 1) - 0.5) * span
    positions = np.c_[x.ravel(), height.ravel(), z.ravel()]
    corner = (np.arange(n - 1)[:, None] * n + np.arange(n - 1)).ravel()
    faces = (corner[:, None] + (0, n, n + 1, 0, n + 1, 1)).reshape(-1, 3)
    grass = noise(512, 8)[..., None] * (0.3, 0.3, 0.15, 0) + (0.22, 0.33, 0.12, 1)
    g.node(
        mesh=g.mesh(
            g.primitive(
                g.material(texture=g.texture(grass)),
                faces,
                POSITION=positions,
                NORMAL=smooth_normals(positions, faces),
                TEXCOORD_0=positions[:, [0, 2]] / 8,
            )
        )
    )
    leaves = noise(256, 6)[..., None] * (0.3, 0.4, 0.1, 0) + (0.1, 0.25, 0.08, 0)
    leaves[..., 3] = (disc(256) * 0.9 + noise(256, 5) - 0.72) * 8 + 0.5
    frames = np.linalg.qr(rng.normal(size=(24, 3, 3)))[0]
    cards = np.concatenate([QUAD * 2.6 @ f + rng.normal(0, (0.7, 0.9, 0.7)) + (0, 5, 0) for f in frames])
    trunk = box()
    tree = g.mesh(
        g.primitive(
            g.material((0.12, 0.07, 0.04, 1)),
            quads(6),
            POSITION=trunk["POSITION"] * (0.35, 5, 0.35) + (0, 2, 0),
            NORMAL=trunk["NORMAL"],
        ),
        g.primitive(
            g.material(mode="MASK", texture=g.texture(leaves), double=True),
            quads(24),
            POSITION=cards,
            NORMAL=np.repeat(np.cross(frames[:, 0], frames[:, 1]), 4, 0),
            TEXCOORD_0=np.tile(QUAD_UV, (24, 1)),
        ),
    )
    eye = positions[200 * n + 128] + (0, 11, 0)
    spots = positions[rng.choice(n * n, trees, replace=False)]
    spots = spots[np.linalg.norm((spots - eye)[:, [0, 2]], axis=1) > 14]
    g.copies(tree, spots, rng.uniform(0, 6.28, len(spots)), rng.uniform(0.7, 1.3, len(spots)))
    g.light("directional", (-0.5, 0.8, 0.4), 2.6, (1, 0.96, 0.85))
    g.camera(eye, eye + (0, -14, -100), 55, 0.5, 200)
    return g


def smoke() -> Glb:
    g = Glb(fog={"kind": "exp2", "color": "#283040", "density": 0.05}, background="#283040")
    puff = g.texture(np.dstack([0.6 + 0.4 * noise(256, 5)] * 3 + [disc(256) * noise(256, 4)]))
    spark = g.texture(np.dstack([np.ones((64, 64, 3)), disc(64) ** 2]))

    def cloud(material: int, count: int, size: float, depths: tuple[float, float], colors: np.ndarray) -> None:
        centers = np.c_[rng.normal(0, 4, count), rng.normal(0, 2.2, count), np.sort(rng.uniform(*depths, count))]
        corners = centers[:, None] + QUAD * rng.uniform(0.5, 1.5, (count, 1, 1)) * size
        g.node(
            mesh=g.mesh(
                g.primitive(
                    material,
                    quads(count),
                    POSITION=corners.reshape(-1, 3),
                    TEXCOORD_0=np.tile(QUAD_UV, (count, 1)),
                    COLOR_0=np.repeat(colors, 4, 0),
                )
            )
        )

    cloud(
        g.material(mode="BLEND", texture=puff, unlit=True),
        2000,
        1.6,
        (-22, -9),
        rng.uniform((0.3, 0.3, 0.35, 0.2), (0.6, 0.5, 0.6, 0.6), (2000, 4)),
    )
    cloud(
        g.material(mode="BLEND", texture=spark, unlit=True, blend="additive"),
        8000,
        0.15,
        (-9, -6),
        rng.uniform((0.7, 0.2, 0, 0.4), (1, 0.6, 0.2, 1), (8000, 4)),
    )
    g.camera((0, 0, 0), (0, 0, -1), 45, 0.1, 60)
    return g


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write to")
    parser.add_argument("--sponza", type=Path, metavar="Sponza.gltf")
    parser.add_argument("--helmet", type=Path, metavar="DamagedHelmet.glb")
    parser.add_argument("--scans", type=Path, metavar="igea.ply")
    parser.add_argument("--seed", type=int, default=1, help="of xray, plant, fur and lamps")
    args = parser.parse_args()
    sources = {stage: source for stage in (sponza, helmet, scans) if (source := getattr(args, stage.__name__))}
    for source in sources.values():
        if not source.is_file():
            parser.error(f"{source} is not a file")

    args.out.mkdir(parents=True, exist_ok=True)
    # These share one stream of random numbers, so their order is part of what they are.
    for build in (stacks, forest, smoke):
        build().save(args.out / f"{build.__name__}.glb")
    for stage, source in sources.items():
        stage(source).save(args.out / f"{stage.__name__}.glb")
    for name, scene in hard_scenes(args.out, args.seed):
        scene.save(args.out / f"{name}.glb")


if __name__ == "__main__":
    main()
