#!/usr/bin/env python3
"""Times pairs of cases that differ in one thing, such as threads, samples or ten times the work. Writes Markdown."""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from contenders import HERE, Fogbow, Peer, Report, View, run
from measure import count, names
from report import median, milliseconds, processor, table

DATA_OUTPUTS = ("depth", "normals", "ids", "triangle-ids", "veil")
VIEWS = 1024
MOST_SLIVER_FRAMES = 3  # One can take seconds.

Side = Callable[[], Report]


@dataclass(frozen=True)
class Pair:
    """The ratio is the second's time over the first's. `key` is where a report has that time."""

    name: str
    first: Side
    second: Side
    key: str = "median_ms"


@dataclass(frozen=True)
class Lab:
    """Makes the sides of pairs."""

    fogbow: Fogbow
    folder: Path
    generated: Path
    scratch: Path
    threads: int
    frames: int

    def side(self, scene: Path, *flags: str) -> Side:
        """Of a flag that fogbow is given twice, the last counts."""
        bench = [str(self.fogbow.binary), "bench", str(scene), "--size", self.fogbow.size, "--frames", str(self.frames)]
        return partial(run, [*bench, *self.fogbow.backend_flags(), *flags, "--json"])

    def scenes(self, *wanted: str) -> Iterator[Path]:
        """Those that the folder has."""
        for name in wanted:
            if (path := self.folder / f"{name}.glb").exists():
                yield path
            else:
                print(f"there is no {path}, so its cases are left out", file=sys.stderr)

    def generate(self, name: str) -> Path:
        """In a process of its own, since a child's peak memory starts from its parent's."""
        if not (path := self.generated / f"{name}.glb").exists():
            run([sys.executable, str(HERE / "stress_scenes.py"), str(self.folder), str(self.generated), name])
        return path

    def tenfold(self, name: str, stem: str) -> Pair:
        return Pair(name, self.side(self.generate(f"{stem}1")), self.side(self.generate(f"{stem}10")))


def threads(lab: Lab) -> Iterator[Pair]:
    for scene in sorted(lab.folder.glob("*.glb")):
        yield Pair(f"`{scene.stem}`: {lab.threads} threads, then 1", lab.side(scene), lab.side(scene, "--threads", "1"))


def views(lab: Lab) -> Iterator[Pair]:
    # The slight turn makes every view another, and keeps the model in the picture.
    batch = ("--size", "64x64", "--run", str(VIEWS), "--turn", "5")
    for helmet in lab.scenes("helmet"):
        name = f"{VIEWS:,} views of `helmet` at 64x64: {lab.threads} threads, then 1"
        yield Pair(name, lab.side(helmet, *batch), lab.side(helmet, *batch, "--threads", "1"), "run_ms")


def fog(lab: Lab) -> Iterator[Pair]:
    for sponza in lab.scenes("sponza"):
        yield Pair("`sponza`: no fog, then its own", lab.side(sponza, "--fog", "none"), lab.side(sponza))


def samples(lab: Lab) -> Iterator[Pair]:
    for scene in lab.scenes("sponza", "helmet"):
        one, four = lab.side(scene), partial(lab.side, scene, "--samples", "4")
        yield Pair(f"`{scene.stem}`: 1 sample, then 4 with `--anisotropy 1`", one, four("--anisotropy", "1"))
        yield Pair(f"`{scene.stem}`: 1 sample, then 4 with the default anisotropy", one, four())


def data(lab: Lab) -> Iterator[Pair]:
    outputs = [f"--out-{name}={lab.scratch / name}.npy" for name in DATA_OUTPUTS]
    for sponza in lab.scenes("sponza"):
        for number in ("1", "4"):
            side = partial(lab.side, sponza, "--samples", number)
            yield Pair(f"`sponza` at {number}x: colour, then all data too", side(), side(*outputs))


def work(lab: Lab) -> Iterator[Pair]:
    for sponza in lab.scenes("sponza"):
        small, large = (lab.side(sponza, "--size", size) for size in ("1214x683", "3840x2160"))
        yield Pair("`sponza`: 1214x683, then 3840x2160", small, large)
    yield lab.tenfold("A ball: 1,000,000 triangles, then 10,000,000", "ball")
    yield lab.tenfold("A forest: 5,000 trees, then 50,000", "trees")


def parts(lab: Lab) -> Iterator[Pair]:
    yield lab.tenfold("Boxes with a mesh each: 5,000, then 50,000", "parts")


def materials(lab: Lab) -> Iterator[Pair]:
    yield lab.tenfold("20,000 boxes: 2,000 materials, then 20,000", "materials")


def blended(lab: Lab) -> Iterator[Pair]:
    yield lab.tenfold("Blended triangles: 100,000, then 1,000,000", "blended")


def lights(lab: Lab) -> Iterator[Pair]:
    if len(found := list(lab.scenes("lamps", "sponza"))) == 2:
        yield Pair(
            "`lamps`, then 1,000 lights with a range of 1 m", lab.side(found[0]), lab.side(lab.generate("lights"))
        )


def shadows(lab: Lab) -> Iterator[Pair]:
    for scene in lab.scenes("sponza", "forest"):
        yield Pair(f"`{scene.stem}`: plain, then `--shadows`", lab.side(scene), lab.side(scene, "--shadows"))
    for helmet in lab.scenes("helmet"):
        yield Pair(
            "`helmet`: plain, then an environment", lab.side(helmet), lab.side(helmet, "--environment", "studio")
        )


def air(lab: Lab) -> Iterator[Pair]:
    layer = ("--fog", "exp:0.05", "--fog-height", "0,3")
    for sponza in lab.scenes("sponza"):
        yield Pair("`sponza`: no fog, then height fog", lab.side(sponza, "--fog", "none"), lab.side(sponza, *layer))
        shadows, shafts = ("--shadows", "--fog", "none"), ("--shadows", *layer, "--fog-scatter", "0.9")
        yield Pair("`sponza`: shadows, then shafts too", lab.side(sponza, *shadows), lab.side(sponza, *shafts))


def iridescent(lab: Lab) -> Iterator[Pair]:
    for sponza in lab.scenes("sponza"):
        yield Pair("`sponza`: then with a small iridescent box", lab.side(sponza), lab.side(lab.generate("bubble")))


def slivers(lab: Lab) -> Iterator[Pair]:
    view, frames = View(lab.generate("slivers"), "own", ()), min(lab.frames, MOST_SLIVER_FRAMES)
    device = lab.fogbow.device(view)
    peer = Peer.on(device, lab.fogbow.size, lab.threads)
    name = f"200,000 slivers from corner to corner: OpenGL on {device}, then fogbow"
    yield Pair(name, partial(peer.time, view, frames), partial(lab.fogbow.time, view, frames))


SECTIONS = {
    f.__name__: f
    for f in (
        threads,
        views,
        fog,
        samples,
        data,
        work,
        parts,
        materials,
        blended,
        lights,
        shadows,
        air,
        iridescent,
        slivers,
    )
}
CPU_ONLY = ("threads", "views")


def measure(pair: Pair, rounds: int) -> dict[str, str]:
    print(pair.name, file=sys.stderr)
    reports: tuple[list[Report], list[Report]] = ([], [])
    for turn in range(rounds):
        for side in (turn % 2, 1 - turn % 2):
            reports[side].append((pair.first, pair.second)[side]())
    by_round = [second[pair.key] / first[pair.key] for first, second in zip(*reports)]
    first_mib, second_mib = (median(side, "peak_mib") for side in reports)
    return {
        "Case": pair.name,
        "First, ms": milliseconds(median(reports[0], pair.key)),
        "Second, ms": milliseconds(median(reports[1], pair.key)),
        "Ratio": f"**{statistics.median(by_round):.2f}x**",
        "Range of rounds": f"{min(by_round):.2f}-{max(by_round):.2f}",
        "Peak MiB": f"{first_mib:.0f}, {second_mib:.0f}",
        "Memory ratio": f"{second_mib / first_mib:.2f}x",
    }


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="holds the scenes, as make_scenes.py writes them")
    add("fogbow", type=Path, help="the binary, from a release build")
    add("--only", type=names, action="extend", metavar="A,B", help=f"of {', '.join(SECTIONS)}; by default, all")
    add("--generated", type=Path, metavar="FOLDER", help="keep the generated scenes here, and use those that are there")
    add("--backend", choices=("cpu", "gpu"), default="cpu")
    add("--size", default="1920x1080", metavar="WxH", help="of the cases that name none")
    add("--threads", type=count, default=len(os.sched_getaffinity(0)))
    add("--simd", default="auto", help="as fogbow's")
    add("--rounds", type=count, default=5)
    add("--frames", type=count, default=9, help="in each round")
    args = parser.parse_args()
    if not (args.fogbow.is_file() and os.access(args.fogbow, os.X_OK)):
        parser.error(f"{args.fogbow} is not a program")
    possible = [name for name in SECTIONS if args.backend == "cpu" or name not in CPU_ONLY]
    args.only = args.only or possible
    if unknown := [name for name in args.only if name not in possible]:
        parser.error(f"cannot measure {', '.join(unknown)}; this back end has {', '.join(possible)}")
    return args


def main() -> None:
    args = parse_arguments()
    cpu_flags = ["--threads", str(args.threads), "--simd", args.simd]
    fogbow = Fogbow(args.fogbow.resolve(), args.backend, args.size, cpu_flags, [])
    with tempfile.TemporaryDirectory() as scratch:
        lab = Lab(fogbow, args.folder, args.generated or Path(scratch), Path(scratch), args.threads, args.frames)
        rows = [measure(pair, args.rounds) for name in args.only for pair in SECTIONS[name](lab)]
    if not rows:
        sys.exit(f"{args.folder} has no scene to measure")
    where = f"{args.threads} threads, with `--simd {args.simd}`" if args.backend == "cpu" else "the GPU"
    print(f"# Pairs of cases on {where}\n\n{table(rows, 1)}\n")
    print(f"{processor()}. {args.size} unless stated.")
    print(f"From `perf/ratios.py`: {args.rounds} rounds of up to {args.frames} frames, the two sides by turns.")
    print("The ratio is the second's time over the first's, as the median of the rounds'.")
    print("Peak memory is the host's, and includes loading.")


if __name__ == "__main__":
    main()
