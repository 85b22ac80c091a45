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
from functools import partial
from pathlib import Path

from contenders import DEFAULT_ORDER, HERE, Fogbow, Peer, Report, View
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
    add(
        "-o",
        "--output",
        type=Path,
        action="append",
        default=[],
        help="also write the Markdown here; one for each --simd",
    )
    add("--backend", choices=("cpu", "gpu"), default="cpu")
    add("--scenes", type=names, metavar="A,B", help="by default, every .glb in the folder")
    add("--cameras", type=names, metavar="A,B", help="own, 1, 2, or names in cameras.json; by default, all")
    add("--size", default="1920x1080", metavar="WxH")
    add("--threads", type=count, default=len(os.sched_getaffinity(0)), help="of both sides; by default, every core")
    add("--simd", type=names, default=["auto"], metavar="A,B", help="as fogbow's; several share the peer's runs")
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
    if args.backend == "gpu" and len(args.simd) > 1:
        parser.error("several values of --simd need --backend cpu")
    if args.output and len(args.output) != len(args.simd):
        parser.error("give -o once for each value of --simd")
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


def time_view(fogbows: list[Fogbow], rows: list[Row], peer: Peer, frames: int, backwards: bool) -> str:
    """One round of a view, which has a row for each fogbow. Shared machines drift, so all run back to back."""
    view, peers = rows[0].view, rows[0].peers
    sides = [(partial(peer.time), peers)]
    sides += [(partial(fogbow.time), row.ours) for fogbow, row in zip(fogbows, rows)]
    sides += [(partial(fogbow.time, order=DEFAULT_ORDER), row.in_default_order) for fogbow, row in zip(fogbows, rows)]
    for time, reports in reversed(sides) if backwards else sides:
        reports.append(time(view, frames))
    ours = " and ".join(f"{row.ours[-1]['median_ms']:.3f}" for row in rows)
    return f"{view.scene.stem}, {view.camera}: fogbow {ours} ms, peer {peers[-1]['median_ms']:.3f} ms"


def compare_pictures(fogbows: list[Fogbow], rows: list[Row], peer: Peer, folder: Path) -> None:
    # Linux counts a parent's peak memory in its children's, so numpy is loaded only once they have been measured.
    from likeness import likeness

    folder.mkdir(parents=True, exist_ok=True)
    view = rows[0].view
    ours, peers = (folder / f"{view.scene.stem}-{view.camera}-{side}.png" for side in ("fogbow", "peer"))
    peer.draw(view, peers)
    for fogbow, row in zip(fogbows, rows):
        fogbow.draw(view, ours)
        row.likeness = likeness(ours, peers)


def command_line(args: argparse.Namespace) -> str:
    """This run's command, with names in place of this machine's paths."""
    paths = {args.folder: "SCENES", args.fogbow: "FOGBOW", args.keep_pictures: "PICTURES"}
    paths |= dict.fromkeys(args.output, "RESULTS.md")
    return shlex.join(["perf/measure.py", *(paths.get(Path(word), word) for word in sys.argv[1:])])


def main() -> None:
    args = parse_arguments()
    views = choose_views(args.folder, args.scenes, args.cameras)
    cpu_flags = [["--threads", str(args.threads), "--simd", simd] for simd in args.simd]
    gpu_flags = (["--adapter", args.adapter] if args.adapter else []) + (["--plain"] if args.plain else [])
    fogbows = [Fogbow(args.fogbow.resolve(), args.backend, args.size, flags, gpu_flags) for flags in cpu_flags]
    device = fogbows[0].device(views[0])
    peer = Peer.on(device, args.size, args.threads)

    # A view's rows share one list of the peer's reports.
    peers: dict[View, list[Report]] = {view: [] for view in views}
    by_view = [[Row(view, peers=peers[view]) for _ in fogbows] for view in views]
    for number in range(args.rounds):
        for rows in by_view:
            times = time_view(fogbows, rows, peer, args.frames, backwards=number % 2 == 0)
            print(f"round {number + 1}: {times}", file=sys.stderr)
    renderers = {report["renderer"] for reports in peers.values() for report in reports}
    if strays := [renderer for renderer in renderers if device not in renderer]:
        sys.exit(f"the peer drew on {', '.join(strays)}, and not on {device}")
    for rows in by_view:
        if not args.no_pictures:
            with tempfile.TemporaryDirectory() as scratch:
                compare_pictures(fogbows, rows, peer, args.keep_pictures or Path(scratch))
        if args.compare:
            for fogbow, row in zip(fogbows, rows):
                row.differing_pixels = fogbow.differing_pixels(row.view)

    texts = [markdown(list(rows), args.threads, command_line(args)) for rows in zip(*by_view)]
    print("\n".join(texts), end="")
    for path, text in zip(args.output, texts):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


if __name__ == "__main__":
    main()
