"""Prints how the twelve scripts agree between pyrender and fogbow, and how long a frame of each takes.

Usage: compare.py [FRAMES]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def run_both(folder, frames=1):
    """For each script, the arrays of pyrender and of fogbow, and their seconds."""
    libraries = ("pyrender", "fogbow")
    for library in libraries:
        subprocess.run([sys.executable, Path(__file__).with_name("run.py"), library, folder, str(frames)], check=True)
    seconds = [json.loads(Path(folder, f"{library}.json").read_text()) for library in libraries]
    return {
        name: (
            [dict(np.load(Path(folder, f"{library}-{name}.npz"))) for library in libraries],
            [it[name] for it in seconds],
        )
        for name in seconds[0]
    }


def psnr(a, b):
    return 10 * np.log10(255**2 / max(np.mean((a.astype(float) - b) ** 2), 1e-9))


def away_from_edges(depth):
    """Where all the depths within a pixel are a surface's, and lie on a plane to 0.1%."""
    around = sliding_window_view(np.pad(depth, 1), (3, 3))
    bend = np.abs(around + around[..., ::-1, ::-1] - 2 * depth[..., None, None]).max(axis=(2, 3))
    return (around.min(axis=(2, 3)) > 0) & (bend < 1e-3 * depth)


def at_first_sample(depth):
    """From pixels' centres to where pyrender takes its depth: 1/8 of a pixel to the left, and 3/8 down."""
    down, right = np.gradient(depth)
    return depth - right / 8 + down * 3 / 8


def agreement(name, theirs, ours):
    """The share of the masks that agrees, the worst relative error of depth, and the decibels of colour, for those that
    there are."""
    masks = [it["mask"] if "mask" in it else it["depth"] > 0 for it in (theirs, ours)]
    found = {"mask": np.mean(masks[0] == masks[1])}
    if "labels" in theirs:
        found["mask"] = np.mean((theirs["labels"] == ours["labels"]).all(axis=2) & (masks[0] == masks[1]))
    if "depth" in theirs:
        inner = away_from_edges(theirs["depth"]) & away_from_edges(ours["depth"])
        if name == "points":
            # Each is a flat square, with an edge all around it.
            inner &= np.ptp(sliding_window_view(np.pad(ours["depth"], 1), (3, 3)), axis=(2, 3)) == 0
        assert inner.sum() > 100
        # It has only one sample when it segments.
        moved = ours["depth"] if "labels" in theirs else at_first_sample(ours["depth"])
        for kind, depth in [("depth", moved), ("raw depth", ours["depth"])]:
            found[kind] = np.abs(depth[inner] / theirs["depth"][inner] - 1).max()
    for key in theirs.keys() & {"color", "rgba", "shadowed"}:
        kind = "shadowed" if key == "shadowed" else "color"
        found[kind] = min(found.get(kind, np.inf), psnr(theirs[key], ours[key]))
    return found


def main(frames="30"):
    with tempfile.TemporaryDirectory() as folder:
        results = run_both(folder, int(frames))
    print("| Script | Masks | Depth off | At one point | Colour, dB | pyrender, ms | fogbow, ms | Ratio |")
    print("|---" + "|--:" * 7 + "|")
    for name, (arrays, (theirs, ours)) in results.items():
        found = agreement(name, *arrays)
        decibels = found.get("color", found.get("shadowed"))
        cells = [
            name.replace("_", " "),
            f"{found['mask']:.2%}",
            *(f"{found[kind]:.3%}" if kind in found else "" for kind in ("raw depth", "depth")),
            f"{decibels:.1f}" if decibels else "",
        ]
        print("|", " | ".join([*cells, f"{theirs * 1e3:.1f}", f"{ours * 1e3:.2f}", f"{theirs / ours:.1f}"]), "|")
    print(f"\nGeometric mean: {np.exp(np.mean([np.log(theirs / ours) for _, (theirs, ours) in results.values()])):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
