"""Four benchmark scenes that aim at a tiled rasterizer's weak spots. make_scenes.py writes them."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.random import Generator

from glb import Glb
from gltf_reader import Gltf

PIPES, PIPE_SIDES = 4000, 32
HAIRS, HAIR_SEGMENTS, HAIR_WIDTH = 60_000, 4, 0.002
LAMPS = 31  # With Sponza's own, 32.
SPONZA_INSIDE = (-11, 0.5, -4), (10, 7, 4)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def xray(scans: Path, yaws: np.ndarray) -> Glb:
    """Four see-through copies of the head in `scans`, whose triangles cover a pixel or two."""
    g = Glb(fog={"kind": "exp2", "color": "#202830", "density": 0.1}, background="#202830", ambient=[0.8] * 3)
    source = Gltf(scans)
    (scan,) = source.doc["meshes"][0]["primitives"]
    positions, normals = (source.accessor(scan["attributes"][name]) for name in ("POSITION", "NORMAL"))
    glass = g.material((0.6, 0.8, 1, 0.3), "BLEND", double=True)
    head = g.mesh(g.primitive(glass, source.accessor(scan["indices"]), POSITION=positions, NORMAL=normals))
    g.copies(head, [(-1.5, 0, 0), (-0.5, 0, -0.4), (0.5, 0, 0), (1.5, 0, -0.4)], yaws, np.ones(4))
    g.light("directional", (-0.5, 0.8, 0.6), 2.6)
    g.camera((0, 0.4, 2.8), (0, 0, 0), 45, 0.1, 30)
    return g


def plant(rng: Generator) -> Glb:
    """Pipes along the three axes, as CAD exports them: a mesh and a material for each, and faces of its full length."""
    g = Glb(background="#e8e8ec", ambient=[1.2] * 3)
    rim = PIPE_SIDES + 1
    end, step = np.mgrid[:2, :rim].reshape(2, -1)
    around = step * 2 * np.pi / PIPE_SIDES
    outward = np.c_[np.cos(around), np.sin(around), np.zeros(2 * rim)]
    lengthwise = np.outer(end - 0.5, (0, 0, 1))
    faces = np.add.outer(np.arange(PIPE_SIDES), (0, 1, rim + 1, 0, rim + 1, rim))
    for _ in range(PIPES):
        radius, length = rng.uniform((0.02, 0.5), (0.12, 5))
        axes = np.roll((0, 1, 2), rng.integers(3))
        paint = g.standard_material(rng.uniform(0.2, 0.9, 3), 0.3, rng.uniform(0.3, 0.7))
        positions = outward * radius + lengthwise * length
        g.node(
            mesh=g.mesh(g.primitive(paint, faces, POSITION=positions[:, axes], NORMAL=outward[:, axes])),
            translation=rng.uniform((-10, 0, -10), (10, 6, 10)).tolist(),
        )
    g.light("directional", (0.4, 0.8, 0.5), 2.5)
    g.camera((13, 9, 15), (0, 2, 0), 45, 0.1, 100)
    return g


def fur(rng: Generator) -> Glb:
    """A ball of drooping hairs. Each is a ribbon that is less than a pixel wide."""
    g = Glb(background="#30343c", ambient=[1.0] * 3)
    roots = unit(rng.normal(size=(HAIRS, 3)))
    bends = rng.normal((0, -0.15, 0), 0.15, (HAIRS, 3))
    widths = unit(np.cross(roots, rng.normal(size=(HAIRS, 3)))) * HAIR_WIDTH
    ribbon = [
        roots * (1 + share / 2) + bends * share**2 + widths * edge
        for share in np.linspace(0, 1, HAIR_SEGMENTS + 1)
        for edge in (-0.5, 0.5)
    ]
    segments = np.add.outer(2 * np.arange(HAIR_SEGMENTS), (0, 1, 3, 0, 3, 2))
    coat = g.primitive(
        g.material((0.7, 0.45, 0.2, 1), double=True),
        np.add.outer(np.arange(HAIRS) * len(ribbon), segments),
        POSITION=np.hstack(ribbon).reshape(-1, 3),
        NORMAL=np.repeat(roots, len(ribbon), 0),
    )
    g.node(mesh=g.mesh(coat))
    g.light("directional", (-0.5, 0.8, 0.6), 2.6)
    g.camera((0, 0.3, 4.2), (0, 0, 0), 45, 0.1, 30)
    return g


def lamps(sponza: Path, rng: Generator, count: int = LAMPS, intensity: float = 2, reach: float | None = None) -> Glb:
    """The scene `sponza` by night, with so many more point lights."""
    g = Glb.reopen(sponza)
    g.doc["scenes"][0]["extras"]["fogbow"]["ambient"] = [0.1] * 3
    sun = next(light for light in g.lights() if light["type"] == "directional")
    sun["intensity"] = 0.1
    for _ in range(count):
        place, color = rng.uniform(*SPONZA_INSIDE), rng.uniform(0.3, 1, 3)
        g.light("point", place, intensity, color.tolist(), reach)
    return g


def hard_scenes(folder: Path, seed: int) -> Iterator[tuple[str, Glb]]:
    """With their names. `xray` needs `scans` in the folder, and `lamps` needs `sponza`."""
    # One stream of random numbers runs through all four, and leaving out a scene must not shift it.
    rng = np.random.default_rng(seed)
    yaws = rng.normal(0, 0.5, 4)
    if (scans := folder / "scans.glb").exists():
        yield "xray", xray(scans, yaws)
    yield "plant", plant(rng)
    yield "fur", fur(rng)
    if (sponza := folder / "sponza.glb").exists():
        yield "lamps", lamps(sponza, rng)
