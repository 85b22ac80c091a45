#!/usr/bin/env python3
"""Holds lit fog against two programs that share nothing with fogbow: miepython and Mitsuba 3. Writes Markdown."""

import argparse
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import miepython
import mitsuba
import numpy as np

from glb import Glb
from report import table

WAVELENGTHS = (0.610, 0.550, 0.465)
ANGLES = (0.5, 2, 5, 10, 30, 60, 100, 130, 141, 150, 170, 179)
SIZES = 1500
WIDTH, HEIGHT, FOV = 96, 64, 55
EYE, TARGET = (0, 1.5, 0), (0, 2, -8)
LAMP, CANDELA = (-0.8, 7, -9), 400
DENSITY, ALBEDO, G = 0.08, 0.9, 0.6
# The middle and the half sides of each level rectangle: a floor, and three slats over it.
BOARDS = [((0, 0, 0), (14, 14))] + [((x, 4, -8), (0.9, 3)) for x in (-3.1, 0.1, 3.2)]


def light_of(binary: Path, model: Glb, *flags: str) -> np.ndarray:
    """The linear light of each pixel, over black and in black fog."""
    with tempfile.TemporaryDirectory() as folder:
        scene, picture = Path(folder, "scene.glb"), Path(folder, "light.exr")
        model.save(scene)
        dark = ["--background", "#000000", "--fog-color", "#000000", "--exposure", "1"]
        subprocess.run([binary, "render", scene, *dark, *flags, "-o", picture], check=True, capture_output=True)
        return np.array(mitsuba.Bitmap(str(picture)))[..., :3]


def arbor() -> Glb:
    model = Glb()
    black = model.material((0, 0, 0, 1), unlit=True, double=True)
    for middle, (x, z) in BOARDS:
        corners = np.add(middle, [(-x, 0, -z), (-x, 0, z), (x, 0, z), (x, 0, -z)])
        model.node(mesh=model.mesh(model.primitive(black, [0, 1, 2, 0, 2, 3], POSITION=corners)))
    model.camera(EYE, TARGET, FOV, 0.01, 1e4)
    model.light("point", LAMP, CANDELA)
    return model


def mie(microns: float, wavelength: float) -> np.ndarray:
    """The phase function of log-normal droplets, at each of the angles."""
    deviations = np.linspace(-4, 5, SIZES)
    sizes, cosines = np.pi * microns * np.exp(0.25 * deviations) / wavelength, np.cos(np.radians(ANGLES))
    weights = np.exp(-(deviations**2) / 2) * sizes**2 * miepython.efficiencies_mx(1.333, sizes)[1]
    each = [miepython.i_unpolarized(1.333, size, cosines, norm="one") for size in sizes]
    return np.average(each, axis=0, weights=weights)


def phases(binary: Path, microns: float) -> list[dict[str, str]]:
    """In endless fog, the light of a sun of 1 lux is the phase function."""
    fog = ["--fog", "exp:1", "--fog-scatter", "1", "--fog-phase", f"droplets:{microns}"]
    view = ["--lights", "none", "--size", "1x1", "--samples", "1", "--eye", "0,500,0", "--target", "0,500,-1"]
    rows = []
    for degrees, truth in zip(ANGLES, np.transpose([mie(microns, wavelength) for wavelength in WAVELENGTHS])):
        sun = f"sun:{np.sin(np.radians(degrees))},0,{np.cos(np.radians(degrees))},1"
        own = light_of(binary, arbor(), *fog, *view, "--light", sun)[0, 0]
        values = {"miepython": truth, "fogbow over that": own / truth}
        rows.append({"Degrees": str(degrees)} | {k: ", ".join(f"{x:.4g}" for x in v) for k, v in values.items()})
    return rows


def traced(samples: int) -> np.ndarray:
    """Single scattering by Mitsuba's `volpath`."""
    place = mitsuba.ScalarTransform4f
    fog = {"type": "homogeneous", "sigma_t": DENSITY, "albedo": ALBEDO, "phase": {"type": "hg", "g": G}}
    inside = {"type": "ref", "id": "fog"}
    scene: dict[str, Any] = {
        "type": "scene",
        "fog": fog,
        "integrator": {"type": "volpath", "max_depth": 2},
        "lamp": {"type": "point", "position": LAMP, "intensity": {"type": "rgb", "value": CANDELA}},
        "camera": {
            "type": "perspective",
            "fov": FOV,
            "fov_axis": "y",
            "to_world": place().look_at(EYE, TARGET, (0, 1, 0)),
            "medium": inside,
            "film": {"type": "hdrfilm", "width": WIDTH, "height": HEIGHT, "rfilter": {"type": "box"}},
        },
    }
    for number, (middle, (x, z)) in enumerate(BOARDS):
        scene[f"board{number}"] = {
            "type": "rectangle",
            "to_world": place().translate(middle).rotate((1, 0, 0), -90).scale((x, z, 1)),
            "bsdf": {"type": "diffuse", "reflectance": 0},
        }
    return np.array(mitsuba.render(mitsuba.load_dict(scene), spp=samples))


def shafts(binary: Path, samples: int) -> list[dict[str, str]]:
    fog = ["--fog", f"exp:{DENSITY}", "--fog-scatter", str(ALBEDO), "--fog-phase", f"hg:{G}"]
    own = light_of(binary, arbor(), *fog, "--shadows", "--size", f"{WIDTH}x{HEIGHT}", "--samples", "16")[..., 1]
    truth = traced(samples)[..., 1]
    # Blocks of 4x4 pixels have less of Mitsuba's noise.
    a, b = (picture.reshape(HEIGHT // 4, 4, WIDTH // 4, 4).mean((1, 3)) for picture in (own, truth))
    figures = {
        "Mitsuba's mean": truth.mean(),
        "fogbow's": own.mean(),
        "Mean error of a block": np.abs(a / b - 1).mean(),
    }
    return [{name: f"{value:.4f}" for name, value in figures.items()}]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fogbow", type=Path)
    parser.add_argument("--microns", type=float, default=20, help="the droplets' median diameter")
    parser.add_argument("--samples", type=int, default=4096, help="Mitsuba's, for each pixel")
    options = parser.parse_args()
    mitsuba.set_variant("scalar_rgb")
    print(f"The phase function of droplets of {options.microns:g} microns, in red, green and blue:\n")
    print(table(phases(options.fogbow, options.microns), 1))
    print("\nA lamp over three slats, in green:\n")
    print(table(shafts(options.fogbow, options.samples), 0))


if __name__ == "__main__":
    main()
