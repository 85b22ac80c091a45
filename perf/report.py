"""Writes measurements as Markdown."""

import os
import platform
import re
import statistics
from dataclasses import dataclass, field
from pathlib import Path

from contenders import Report, View

# The peer makes these scenes' thousands of draw calls from Python, so its time on a GPU says little of the card.
UNFAIR_ON_GPU = {"plant"}


@dataclass
class Row:
    """All that was measured of one view. Each list has a report for each round; `ours` is in the peer's order."""

    view: View
    ours: list[Report] = field(default_factory=list)
    peers: list[Report] = field(default_factory=list)
    in_default_order: list[Report] = field(default_factory=list)
    likeness: tuple[float, float] | None = None
    differing_pixels: int | None = None

    def speedup(self) -> float:
        return median(self.peers, "median_ms") / median(self.ours, "median_ms")

    def is_fair(self) -> bool:
        return self.ours[0]["backend"] == "cpu" or self.view.scene.stem not in UNFAIR_ON_GPU


def median(reports: list[Report], key: str) -> float:
    return statistics.median(report[key] for report in reports)


def milliseconds(value: float) -> str:
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2 if value >= 1 else 3}f}"


def table(rows: list[dict[str, str]], text_columns: int) -> str:
    """The keys are the headings. Columns after the first `text_columns` hold numbers."""
    headings = list(rows[0])
    rule = ["---" if k < text_columns else "--:" for k in range(len(headings))]
    lines = [headings, rule, *([row[heading] for heading in headings] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def cells(row: Row) -> dict[str, str]:
    by_round = [peer["median_ms"] / ours["median_ms"] for ours, peer in zip(row.ours, row.peers)]
    shown = {
        "Scene": f"`{row.view.scene.stem}`",
        "Camera": row.view.camera,
        "Triangles": f"{row.ours[0]['triangles']:,}",
        "fogbow, ms": milliseconds(median(row.ours, "median_ms")),
        "Default order, ms": milliseconds(median(row.in_default_order, "median_ms")),
        "Peer, ms": milliseconds(median(row.peers, "median_ms")),
        "Speed-up": f"**{row.speedup():.2f}x**",
        "Range of rounds": f"{min(by_round):.2f}-{max(by_round):.2f}",
        "fogbow, MiB": f"{median(row.ours, 'peak_mib'):.0f}",
        "Peer, MiB": f"{median(row.peers, 'peak_mib'):.0f}",
    }
    if "readback_ms" in row.ours[0]:
        shown["Read-back, ms"] = milliseconds(median(row.ours, "readback_ms"))
    if row.likeness:
        shown |= {"PSNR, dB": f"{row.likeness[0]:.1f}", "Over 8 levels": f"{row.likeness[1]:.3%}"}
    if row.differing_pixels is not None:
        shown["CPU and GPU differ, pixels"] = f"{row.differing_pixels:,}"
    return shown


def means(rows: list[Row]) -> list[dict[str, str]]:
    groups = {
        "Each scene's own": [row for row in rows if not row.view.flags],
        "The others": [row for row in rows if row.view.flags],
    }
    if all(groups.values()):
        groups["All"] = rows
    return [
        {
            "Cameras": name,
            "Views": str(len(group)),
            "Geometric mean speed-up": f"**{statistics.geometric_mean(row.speedup() for row in group):.2f}x**",
            "Lowest": f"{min(row.speedup() for row in group):.2f}x",
        }
        for name, group in groups.items()
        if group
    ]


def stages(rows: list[Row]) -> list[dict[str, str]]:
    times = [[{s["name"]: s["median_ms"] for s in report["stages"]} for report in row.ours] for row in rows]
    names = dict.fromkeys(name for rounds in times for stage_times in rounds for name in stage_times)
    return [
        {"Scene": f"`{row.view.scene.stem}`", "Camera": row.view.camera}
        | {name: milliseconds(statistics.median(each.get(name, 0) for each in rounds)) for name in names}
        for row, rounds in zip(rows, times)
    ]


def processor() -> str:
    found = re.search(r"^model name\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{found[1] if found else platform.machine()}, {len(os.sched_getaffinity(0))} cores available"


def markdown(rows: list[Row], threads: int, command: str) -> str:
    ours, peer = rows[0].ours[0], rows[0].peers[0]
    on_cpu = ours["backend"] == "cpu"
    device = f"{ours['simd']}, threads: {ours['threads']}" if on_cpu else ours["adapter"]
    setup = {
        "Processor": processor(),
        "fogbow": device,
        "Peer": f"{peer['renderer']}, OpenGL {peer['driver']}" + (f", threads: {threads}" if on_cpu else ""),
        "Image": f"{ours['width']}x{ours['height']}, one sample a pixel, no anisotropy",
        "Order": "`--order part`, as the peer draws, except in the column of the default order",
        "Command": f"`{command}`",
    }
    method = (
        f"A time is the median of {len(rows[0].ours)} rounds. In a round, the peer and fogbow in each order run once "
        f"for every view, one straight after another,\nand give the median of {ours['frames']} frames after a warm-up. "
        "Which goes first changes with the round.\nA frame ends when its pixels are finished; "
        "on a GPU they are still on the card. Memory is the process's peak on the host."
    )
    fair = [row for row in rows if row.is_fair()]
    summary = [table(means(fair), 1)] if fair else []
    summary += [
        f"`{scene}` is left out of the means: the peer makes its thousands of draw calls from Python, so its time "
        "says little of the card."
        for scene in sorted({row.view.scene.stem for row in rows if not row.is_fair()})
    ]
    sections = [
        f"# fogbow on the {'CPU beside llvmpipe' if on_cpu else 'GPU beside its graphics pipeline'}",
        *summary,
        table([cells(row) for row in rows], 2),
        "## fogbow's stages, in ms",
        table(stages(rows), 2),
        "## Hardware and method",
        "\n".join(f"- {name}: {value}" for name, value in setup.items()),
        method,
    ]
    return "\n\n".join(sections) + "\n"
