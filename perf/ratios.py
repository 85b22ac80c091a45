#!/usr/bin/env python3
"""Times fogbow against itself: more threads, fog, samples, data outputs, and ten times the work. Writes Markdown."""

import argparse
import os
import statistics
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from contenders import Report, run
from report import median, milliseconds, processor, table

SECTIONS = ("threads", "fog", "samples", "data", "work")
DATA_OUTPUTS = ("depth", "normals", "ids", "triangle-ids", "veil")


@dataclass(frozen=True)
class Pair:
    """Two sets of arguments of `fogbow bench`. The ratio is the second's time over the first's."""

    name: str
    first: list[str]
    second: list[str]


def make(builder: str, count: int, path: Path) -> str:
    import make_scenes  # In a process of its own, since a child's peak memory starts from its parent's.

    getattr(make_scenes, builder)(count).save(path)
    return str(path)


def pairs(section: str, folder: Path, scratch: Path, threads: int) -> list[Pair]:
    sponza = folder / "sponza.glb"
    many = ["--threads", str(threads)]
    if section == "threads":
        scenes = sorted(folder.glob("*.glb"))
        return [Pair(f"`{s.stem}`: {threads} threads, then 1", [str(s), *many], [str(s), "--threads", "1"]) for s in scenes]
    ours = [str(sponza), *many]
    if section == "fog":
        return [Pair("`sponza`: no fog, then its own", [*ours, "--fog", "none"], ours)] * sponza.exists()
    if section == "samples":
        scenes = [[str(path), *many] for name in ("sponza", "helmet") if (path := folder / f"{name}.glb").exists()]
        return [Pair(f"`{Path(one[0]).stem}`: 1 sample, then 4", one, [*one, "--samples", "4"]) for one in scenes]
    if section == "data":
        flags = [f"--out-{name}={scratch / name}.npy" for name in DATA_OUTPUTS]
        sides = {count: [*ours, "--samples", str(count)] for count in (1, 4) if sponza.exists()}
        return [Pair(f"`sponza` at {count}x: colour, then all data too", one, [*one, *flags]) for count, one in sides.items()]
    sizes = Pair("`sponza`: 1214x683, then 3840x2160", [*ours, "--size", "1214x683"], [*ours, "--size", "3840x2160"])
    found = [sizes] * sponza.exists()
    with ProcessPoolExecutor(1) as pool:
        for builder, count, unit in (("ball", 1_000_000, "triangles"), ("forest", 5_000, "trees")):
            few, more = (pool.submit(make, builder, n, scratch / f"{builder}{n}.glb").result() for n in (count, 10 * count))
            found.append(Pair(f"A {builder}: {count:,} {unit}, then {10 * count:,}", [few, *many], [more, *many]))
    return found


def measure(pair: Pair, bench: list[str], rounds: int, frames: int) -> dict[str, str]:
    reports: tuple[list[Report], list[Report]] = ([], [])
    for turn in range(rounds):
        for side in (turn % 2, 1 - turn % 2):
            arguments = (pair.first, pair.second)[side]
            reports[side].append(run([*bench, *arguments, "--frames", str(frames), "--json"]))
    by_round = [second["median_ms"] / first["median_ms"] for first, second in zip(*reports)]
    first_mib, second_mib = (median(side, "peak_mib") for side in reports)
    return {
        "Case": pair.name,
        "First, ms": milliseconds(median(reports[0], "median_ms")),
        "Second, ms": milliseconds(median(reports[1], "median_ms")),
        "Ratio": f"**{statistics.median(by_round):.2f}x**",
        "Range of rounds": f"{min(by_round):.2f}-{max(by_round):.2f}",
        "Peak MiB": f"{first_mib:.0f}, {second_mib:.0f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="holds the scenes, as make_scenes.py writes them")
    add("fogbow", type=Path, help="the binary, from a release build")
    add("--only", choices=SECTIONS, action="append", help="by default, all")
    add("--backend", choices=("cpu", "gpu"), default="cpu")
    add("--threads", type=int, default=len(os.sched_getaffinity(0)))
    add("--rounds", type=int, default=5)
    add("--frames", type=int, default=9, help="in each round")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cases = [pair for name in args.only or SECTIONS for pair in pairs(name, args.folder, Path(scratch), args.threads)]
        rows = [measure(pair, [str(args.fogbow), "bench", "--backend", args.backend], args.rounds, args.frames) for pair in cases]
    if not rows:
        parser.error(f"{args.folder} has no scene to measure")
    where = f"{args.threads} threads" if args.backend == "cpu" else "the GPU"
    print(f"# fogbow against itself on {where}\n\n{table(rows, 1)}\n")
    print(f"{processor()}. 1920x1080 unless stated. From `perf/ratios.py`: {args.rounds} rounds of {args.frames} frames,")
    print("the two sides by turns. The ratio is the median of the rounds'. Peak memory includes loading.")


if __name__ == "__main__":
    main()
