#!/usr/bin/env python3
"""Draws the README's chart, as SVG on standard output, from the tables that measure.py writes."""

import argparse
import math
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from report import UNFAIR_ON_GPU

RESULTS = Path(__file__).parent / "results"
PANELS = (
    ("CPU, 2 threads, against llvmpipe", (("cpu.md", "AVX-512", "#2f5f94"), ("cpu-avx2.md", "AVX2", "#8db4dc"))),
    ("H100, against its graphics pipeline", (("gpu.md", "Compute shaders", "#4c9064"),)),
)
PANEL_WIDTH, LABEL_WIDTH, BAR_WIDTH, KEY_WIDTH = 430, 90, 290, 90
TOP, ROW_HEIGHT, ROW_GAP, BOTTOM = 62, 34, 8, 50
TICKS = (1, 2, 4, 8, 16, 32, 64)


@dataclass(frozen=True)
class Series:
    """`mean` leaves out the scenes in `unfair`."""

    name: str
    color: str
    speedups: dict[str, float]
    mean: float
    unfair: set[str]


def read(path: Path, name: str, color: str) -> Series:
    """From each scene's own camera."""
    text = path.read_text() if path.is_file() else ""
    rows = re.findall(r"^\| `(\w+)` \| own \|.*?\*\*([\d.]+)x\*\*", text, re.MULTILINE)
    mean = re.search(r"^\| Each scene's own \|.*?\*\*([\d.]+)x\*\*", text, re.MULTILINE)
    if not rows or not mean:
        sys.exit(f"{path} has no results of measure.py from the scenes' own cameras")
    speedups = {scene: float(ratio) for scene, ratio in rows}
    unfair = speedups.keys() & UNFAIR_ON_GPU if text.startswith("# fogbow on the GPU") else set()
    return Series(name, color, speedups, float(mean[1]), unfair)


def length(ratio: float) -> float:
    return BAR_WIDTH * min(max(math.log(ratio, TICKS[-1]), 0), 1)


def bar(x: int, y: float, height: float, ratio: float, color: str, note: str = "") -> list[str]:
    return [
        f'<rect x="{x}" y="{y:g}" width="{length(ratio):.1f}" height="{height - 1:g}" fill="{color}"/>',
        f'<text x="{x + length(ratio) + 5:.1f}" y="{y + height / 2 + 4:g}" font-size="12">{ratio:.1f}x{note}</text>',
    ]


def panel(left: int, title: str, series: list[Series], scenes: list[str]) -> list[str]:
    """A row for each scene, and one for the mean."""
    start, bottom = left + LABEL_WIDTH, TOP + ROW_HEIGHT * (len(scenes) + 1)
    shapes = [f'<text x="{start}" y="22" font-weight="bold">{title}</text>']
    for tick in TICKS:
        x = start + length(tick)
        shapes.append(f'<path d="M{x:.1f} {TOP - 6}V{bottom}" stroke="#e4e4e4"/>')
        shapes.append(f'<text x="{x:.1f}" y="{bottom + 16}" text-anchor="middle" fill="#777">{tick}x</text>')
    for row, label in enumerate([*scenes, '<tspan font-weight="bold">geo. mean</tspan>']):
        shapes.append(f'<text x="{start - 8}" y="{TOP + ROW_HEIGHT * row + 17}" text-anchor="end">{label}</text>')
    height = (ROW_HEIGHT - ROW_GAP) / len(series)
    for place, each in enumerate(series):
        key, top = start + KEY_WIDTH * place, TOP + height * place
        shapes.append(f'<rect x="{key}" y="34" width="12" height="12" fill="{each.color}"/>')
        shapes.append(f'<text x="{key + 17}" y="45">{each.name}</text>')
        for scene, ratio in each.speedups.items():
            color, note = ("#ccc", "*") if scene in each.unfair else (each.color, "")
            shapes += bar(start, top + ROW_HEIGHT * scenes.index(scene), height, ratio, color, note)
        shapes += bar(start, top + ROW_HEIGHT * len(scenes), height, each.mean, each.color)
    if any(each.unfair for each in series):
        note = "* Not in the mean: Python's draw calls slow OpenGL"
        shapes.append(f'<text x="{start}" y="{bottom + 38}" font-size="12" fill="#777">{note}</text>')
    return shapes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, nargs="?", default=RESULTS, help="holds cpu.md, cpu-avx2.md and gpu.md")
    folder = parser.parse_args().results
    panels = [(title, [read(folder / file, name, color) for file, name, color in files]) for title, files in PANELS]
    scenes = sorted({scene for _, series in panels for each in series for scene in each.speedups})
    size = f'width="{PANEL_WIDTH * len(panels) + 10}" height="{TOP + ROW_HEIGHT * (len(scenes) + 1) + BOTTOM}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">')
    print(f'<rect {size} fill="#fff"/>')
    for index, (title, series) in enumerate(panels):
        print("\n".join(panel(index * PANEL_WIDTH, title, series, scenes)))
    print("</svg>")


if __name__ == "__main__":
    main()
