#!/usr/bin/env python3
"""Draws the README's chart, as SVG on standard output, from the tables in perf/results."""

import math
import re
from pathlib import Path

RESULTS = Path(__file__).parent / "results"
PANELS = (("cpu.md", "CPU, 2 threads, against llvmpipe"), ("gpu.md", "H100 compute, against its graphics pipeline"))
PANEL_WIDTH, LABEL_WIDTH, BAR_WIDTH, ROW_HEIGHT, TOP = 420, 70, 290, 26, 40
LONGEST_BAR = 32


def speedups(name: str) -> list[tuple[str, float]]:
    """From each scene's own camera."""
    rows = re.findall(r"^\| `(\w+)` \| own \|.*\*\*([\d.]+)x\*\*", (RESULTS / name).read_text(), re.MULTILINE)
    return sorted(((scene, float(ratio)) for scene, ratio in rows), key=lambda row: row[0])


def length(ratio: float) -> float:
    return BAR_WIDTH * max(math.log(ratio, LONGEST_BAR), 0)


def panel(left: int, title: str, rows: list[tuple[str, float]]) -> list[str]:
    start, bottom = left + LABEL_WIDTH, TOP + ROW_HEIGHT * len(rows)
    shapes = [f'<text x="{start}" y="24" font-weight="bold">{title}</text>']
    for tick in (1, 2, 4, 8, 16, 32):
        x = start + length(tick)
        shapes.append(f'<path d="M{x:.1f} {TOP - 4}V{bottom}" stroke="#ddd"/>')
        shapes.append(f'<text x="{x:.1f}" y="{bottom + 16}" text-anchor="middle" fill="#777">{tick}x</text>')
    for row, (scene, ratio) in enumerate(rows):
        y = TOP + ROW_HEIGHT * row
        shapes.append(f'<text x="{start - 8}" y="{y + 14}" text-anchor="end">{scene}</text>')
        shapes.append(f'<rect x="{start}" y="{y}" width="{length(ratio):.1f}" height="19" fill="#4a78a8"/>')
        shapes.append(f'<text x="{start + length(ratio) + 5:.1f}" y="{y + 14}">{ratio:.1f}x</text>')
    return shapes


def main() -> None:
    panels = [(title, speedups(name)) for name, title in PANELS]
    width, height = PANEL_WIDTH * len(panels), TOP + ROW_HEIGHT * max(len(rows) for _, rows in panels) + 28
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="13">')
    print(f'<rect width="{width}" height="{height}" fill="#fff"/>')
    for index, (title, rows) in enumerate(panels):
        print("\n".join(panel(index * PANEL_WIDTH, title, rows)))
    print("</svg>")


if __name__ == "__main__":
    main()
