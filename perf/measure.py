#!/usr/bin/env python3
"""Times fogbow beside the OpenGL peer, compares their pictures, and writes the results as Markdown.

With --backend cpu the peer is llvmpipe, on as many threads as fogbow. With --backend gpu it is the graphics pipeline
of the card that fogbow draws on.
"""

import argparse
import json
import os
import shlex
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from contenders import HERE, Fogbow, Peer, View
from report import Row, markdown

OWN_CAMERA = "own"


def names(text: str) -> list[str]:
    return text.split(",")


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="holds the scenes, as make_scenes.py writes them")
    add("fogbow", type=Path, help="the binary, from a release build")
    add("-o", "--output", type=Path, help="also write the Markdown to this file")
    add("--backend", choices=("cpu", "gpu"), default="cpu")
    add("--scenes", type=names, metavar="A,B", help="by default, every .glb in the folder")
    add("--cameras", type=names, metavar="A,B", help="own, 1, 2, or names in cameras.json; by default, all")
    add("--size", default="1920x1080", metavar="WxH")
    add("--threads", type=count, default=len(os.sched_getaffinity(0)), help="of both sides; by default, every core")
    add("--simd", default="auto", help="as fogbow's")
    add("--adapter", help="as fogbow's")
    add("--plain", action="store_true", help="as fogbow's")
    add("--rounds", type=count, default=3)
    add("--frames", type=count, default=9, help="in each round")
    add("--no-pictures", action="store_true", help="do not compare with the peer's pictures")
    add("--keep-pictures", type=Path, metavar="FOLDER", help="keep both sides' pictures here")
    add("--compare", action="store_true", help="also count the pixels that differ between fogbow's CPU and GPU")
    args = parser.parse_args()
    if not (args.fogbow.is_file() and os.access(args.fogbow, os.X_OK)):
        parser.error(f"{args.fogbow} is not a program")
    return args


def choose_views(folder: Path, scenes: list[str] | None, cameras: list[str] | None) -> list[View]:
    others = json.loads((HERE / "cameras.json").read_text())
    paths = [folder / f"{name}.glb" for name in scenes] if scenes else sorted(folder.glob("*.glb"))
    views, unknown = [], set(cameras or ())
    for path in paths:
        if not path.is_file():
            sys.exit(f"there is no scene {path}")
        for number, (name, camera) in enumerate({OWN_CAMERA: {}, **others.get(path.stem, {})}.items()):
            unknown -= {name, str(number)}
            if not cameras or name in cameras or str(number) in cameras:
                flags = tuple(f"--{key}={','.join(map(str, point))}" for key, point in camera.items())
                views.append(View(path, name, flags))
    if not paths:
        sys.exit(f"there is no .glb file in {folder}")
    if unknown:
        sys.exit(f"none of these scenes has the camera {', '.join(sorted(unknown))}")
    return views


def time_rounds(rows: list[Row], fogbow: Fogbow, peer: Peer, rounds: int, frames: int) -> None:
    """Shared machines drift, so both sides of a view are timed back to back, and they take turns to go first."""
    for number in range(rounds):
        for row in rows:
            sides = [(fogbow.time, row.ours), (peer.time, row.peers)]
            for time, reports in sides[:: -1 if number % 2 else 1]:
                reports.append(time(row.view, frames))
            times = f"fogbow {row.ours[-1]['median_ms']:.3f} ms, peer {row.peers[-1]['median_ms']:.3f} ms"
            print(f"round {number + 1}: {row.view.scene.stem}, {row.view.camera}: {times}", file=sys.stderr)


def compare_pictures(rows: list[Row], fogbow: Fogbow, peer: Peer, folder: Path) -> None:
    # Linux counts a parent's peak memory in its children's, so numpy is loaded only once they have been measured.
    from likeness import likeness

    folder.mkdir(parents=True, exist_ok=True)
    for row in rows:
        ours, peers = (folder / f"{row.view.scene.stem}-{row.view.camera}-{side}.png" for side in ("fogbow", "peer"))
        fogbow.draw(row.view, ours)
        peer.draw(row.view, peers)
        row.likeness = likeness(ours, peers)


def command_line(args: argparse.Namespace) -> str:
    """This run's command, with names in place of this machine's paths."""
    paths = {args.folder: "SCENES", args.fogbow: "FOGBOW", args.output: "RESULTS.md", args.keep_pictures: "PICTURES"}
    return shlex.join(["perf/measure.py", *(paths.get(Path(word), word) for word in sys.argv[1:])])


def main() -> None:
    args = parse_arguments()
    rows = [Row(view) for view in choose_views(args.folder, args.scenes, args.cameras)]
    cpu_flags = ["--threads", str(args.threads), "--simd", args.simd]
    gpu_flags = (["--adapter", args.adapter] if args.adapter else []) + (["--plain"] if args.plain else [])
    fogbow = Fogbow(args.fogbow.resolve(), args.backend, args.size, cpu_flags, gpu_flags)
    # Vulkan and OpenGL agree on a card's name, but not on what they put in brackets after it.
    device = replace(fogbow, size="1x1").time(rows[0].view, 1).get("adapter", "llvmpipe").partition(" (")[0]
    peer = Peer.on(device, args.size, args.threads)

    time_rounds(rows, fogbow, peer, args.rounds, args.frames)
    if strays := {report["renderer"] for row in rows for report in row.peers if device not in report["renderer"]}:
        sys.exit(f"the peer drew on {', '.join(strays)}, and not on {device}")
    if not args.no_pictures:
        with tempfile.TemporaryDirectory() as scratch:
            compare_pictures(rows, fogbow, peer, args.keep_pictures or Path(scratch))
    if args.compare:
        for row in rows:
            row.differing_pixels = fogbow.differing_pixels(row.view)

    text = markdown(rows, args.threads, command_line(args))
    print(text, end="")
    if args.output:
        args.output.parent.mkdir(parents=True, exist_ok=True)
        args.output.write_text(text)


if __name__ == "__main__":
    main()
