#!/usr/bin/env python3
"""Writes the scenes that ratios.py times. Each pushes one quantity; a name that ends in 10 has ten times as much."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from glb import Glb
from hard_scenes import lamps
from make_scenes import box, forest, quads

SEED = 3
FIELD_OF_VIEW = 45
# Half of what a 16:9 picture shows, one metre from the eye; and a pixel's side there, at 1920x1080.
HALF_PICTURE = np.tan(np.radians(FIELD_OF_VIEW / 2)) * np.array((16 / 9, 1))
PIXEL = HALF_PICTURE[1] / 540


def studio() -> Glb:
    """A light, and a camera at the origin that looks along -Z."""
    g = Glb(background="#30343c", ambient=[0.8] * 3)
    g.light("directional", (-0.5, 0.8, 0.6), 2.6)
    g.camera((0, 0, 0), (0, 0, -1), FIELD_OF_VIEW, 0.1, 30)
    return g


def unproject(places: np.ndarray, depths: np.ndarray) -> np.ndarray:
    """The points that the studio's camera sees at these depths, where it sees `places` at a depth of one."""
    return np.concatenate([places * depths, -depths], -1)


def soup(g: Glb, material: int, corners: np.ndarray, colors: np.ndarray) -> None:
    """Adds one part of loose triangles, with a colour for each, that are lit as if they faced the camera."""
    positions = corners.reshape(-1, 3)
    normals = np.broadcast_to((0, 0, 1), positions.shape)
    indices, colors = np.arange(len(positions)), np.repeat(colors, 3, 0)
    g.node(mesh=g.mesh(g.primitive(material, indices, POSITION=positions, NORMAL=normals, COLOR_0=colors)))


def slivers(count: int = 200_000, base_pixels: float = 0.1) -> Glb:
    """Opaque triangles that each run from near one corner of the picture to near the opposite one."""
    g, rng = studio(), np.random.default_rng(SEED)
    corners = rng.choice((-1, 1), (count, 2)) * HALF_PICTURE
    tips, bases = (side * corners * rng.uniform(0.9, 1, (count, 2)) for side in (1, -1))
    across = (tips - bases)[:, ::-1] * (-1, 1)
    across *= base_pixels * PIXEL / np.linalg.norm(across, axis=1, keepdims=True)
    depths = np.repeat(rng.uniform(4, 8, (count, 1, 1)), 3, 1)
    triangles = unproject(np.stack([bases, tips, bases + across], 1), depths)
    soup(g, g.material(), triangles, np.c_[rng.uniform(0.1, 1, (count, 3)), np.ones(count)])
    return g


def blended(count: int) -> Glb:
    """One part of see-through triangles in no order, of some 30 pixels each. More of them make more layers."""
    g, rng = studio(), np.random.default_rng(SEED)
    places = rng.uniform(-0.7, 0.7, (count, 1, 2)) * HALF_PICTURE + rng.normal(0, 6 * PIXEL, (count, 3, 2))
    depths = rng.uniform(4, 8, (count, 1, 1)) + rng.normal(0, 0.03, (count, 3, 1))
    glass = g.material((1, 1, 1, 0.3), "BLEND", double=True)
    soup(g, glass, unproject(places, depths), rng.uniform(0.2, 1, (count, 4)))
    return g


def boxes(parts: int, materials: int) -> Glb:
    """Small boxes all over the picture, each with a mesh of its own."""
    g, rng, cube = studio(), np.random.default_rng(SEED), box()
    centers = unproject(rng.uniform(-1, 1, (parts, 2)) * HALF_PICTURE, rng.uniform(8, 16, (parts, 1)))
    sizes = rng.uniform(0.04, 0.16, (parts, 3))
    paints = [g.standard_material(rng.uniform(0.2, 0.9, 3), 0.3, rng.uniform(0.3, 0.7)) for _ in range(materials)]
    for k, (center, size) in enumerate(zip(centers, sizes)):
        part = g.primitive(paints[k % materials], quads(6), POSITION=cube["POSITION"] * size, NORMAL=cube["NORMAL"])
        g.node(mesh=g.mesh(part), translation=center.tolist())
    return g


def ball(triangles: int) -> Glb:
    """A ribbed ball that fills the picture's height, of about so many triangles."""
    g = Glb(background="#30343c", ambient=[0.8] * 3)
    rows = round((triangles / 4) ** 0.5)
    columns = 2 * rows
    down, around = np.mgrid[: rows + 1, : columns + 1].reshape(2, -1) * np.pi / rows
    normals = np.c_[np.sin(down) * np.cos(around), np.cos(down), -np.sin(down) * np.sin(around)]
    corner = (np.arange(rows)[:, None] * (columns + 1) + np.arange(columns)).ravel()
    faces = corner[:, None] + (0, columns + 1, columns + 2, 0, columns + 2, 1)
    positions = normals * (1 + 0.02 * np.cos(40 * down))[:, None]
    g.node(mesh=g.mesh(g.primitive(g.material((0.6, 0.4, 0.1, 1)), faces, POSITION=positions, NORMAL=normals)))
    g.light("directional", (-1, 1, 1), 2.5)
    g.camera((0, 0.8, 2.7), (0, 0, 0), 45, 0.1, 10)
    return g


def bubble(sponza: Path) -> Glb:
    """`sponza` with an iridescent box of about 90 pixels a side in the middle of its own view."""
    g, cube = Glb.reopen(sponza), box()
    film = g.standard_material(np.full(3, 0.8), 1, 0.2)
    g.uses("KHR_materials_iridescence")
    g.doc["materials"][film]["extensions"] = {"KHR_materials_iridescence": {"iridescenceFactor": 1}}
    positions = cube["POSITION"] * 0.4 / np.ptp(cube["POSITION"])
    g.node(mesh=g.mesh(g.primitive(film, quads(6), POSITION=positions, NORMAL=cube["NORMAL"])), translation=[-5, 2, 0])
    return g


def builders(folder: Path) -> dict[str, Callable[[], Glb]]:
    """By the scenes' names. `lights` and `bubble` need `sponza` in the folder."""
    found: dict[str, Callable[[], Glb]] = {"slivers": slivers}
    if (sponza := folder / "sponza.glb").exists():
        found["bubble"] = partial(bubble, sponza)
        found["lights"] = partial(lamps, sponza, np.random.default_rng(SEED), count=1000, intensity=0.5, reach=1)
    for times in (1, 10):
        found |= {
            f"parts{times}": partial(boxes, 5_000 * times, 1),
            f"materials{times}": partial(boxes, 20_000, 2_000 * times),
            f"blended{times}": partial(blended, 100_000 * times),
            f"ball{times}": partial(ball, 1_000_000 * times),
            f"trees{times}": partial(forest, 5_000 * times),
        }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the scenes, as make_scenes.py writes them")
    parser.add_argument("out", type=Path, help="the folder to write to")
    parser.add_argument("names", nargs="*", help="by default, all")
    args = parser.parse_args()
    known = builders(args.folder)
    if unknown := [name for name in args.names if name not in known]:
        parser.error(f"cannot make {', '.join(unknown)}; from {args.folder} there are {', '.join(known)}")
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.names or known:
        known[name]().save(args.out / f"{name}.glb")


if __name__ == "__main__":
    main()
