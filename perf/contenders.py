"""Runs fogbow and the peer, each as a process of its own, with the same scene, camera and size."""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
PEERS_ORDER, DEFAULT_ORDER = "part", "pixel"
MAX_EGL_DEVICES = 16
PRINT_RENDERER = "import moderngl; print(moderngl.create_standalone_context(backend='egl').info['GL_RENDERER'])"

Report = dict[str, Any]


@dataclass(frozen=True)
class View:
    """A scene from one camera. The scene's own camera has no flags."""

    scene: Path
    camera: str
    flags: tuple[str, ...]


def run(command: list[str], env: dict[str, str] | None = None, allowed: tuple[int, ...] = (0,)) -> Report:
    """The line of JSON that a command prints, if any, with the command's peak memory as `peak_mib`."""
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, env=env, text=True) as process,
    ):
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in allowed:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} exited with {process.returncode}:\n{errors.read()}")
    return json.loads(output or "{}") | {"peak_mib": usage.ru_maxrss / 1024}


@dataclass(frozen=True)
class Fogbow:
    binary: Path
    backend: str
    size: str
    cpu_flags: list[str]
    gpu_flags: list[str]

    def command(self, name: str, view: View, order: str) -> list[str]:
        """With one sample and one tap of a texture, as the peer draws."""
        picture = ["--size", self.size, "--samples", "1", "--anisotropy", "1", "--order", order]
        return [str(self.binary), name, str(view.scene), *picture, *view.flags]

    def backend_flags(self) -> list[str]:
        return ["--backend", self.backend, *(self.cpu_flags if self.backend == "cpu" else self.gpu_flags)]

    def time(self, view: View, frames: int, order: str = PEERS_ORDER) -> Report:
        return run([*self.command("bench", view, order), *self.backend_flags(), "--frames", str(frames), "--json"])

    def device(self, view: View) -> str:
        """What the peer must draw on, to be a fair match."""
        if self.backend == "cpu":
            return "llvmpipe"
        # Vulkan and OpenGL agree on a card's name, but not on what they put in brackets after it.
        return replace(self, size="1x1").time(view, 1)["adapter"].partition(" (")[0]

    def draw(self, view: View, picture: Path) -> None:
        run([*self.command("render", view, PEERS_ORDER), *self.backend_flags(), "-o", str(picture)])

    def differing_pixels(self, view: View) -> int:
        """Between the CPU and the GPU, in the order that has more."""
        flags = [*self.cpu_flags, *self.gpu_flags, "--json"]
        return max(
            run([*self.command("compare", view, order), *flags], allowed=(0, 1))["differing_pixels"]
            for order in (PEERS_ORDER, DEFAULT_ORDER)
        )


@dataclass(frozen=True)
class Peer:
    size: str
    env: dict[str, str]

    @staticmethod
    def on(device: str, size: str, threads: int) -> "Peer":
        """The peer on the EGL device whose renderer has the name `device`. Any other would be no fair match."""
        found = []
        for index in range(MAX_EGL_DEVICES):
            env = {"EGL_PLATFORM": "surfaceless", **os.environ}
            env |= {"GLCONTEXT_DEVICE_INDEX": str(index), "LP_NUM_THREADS": str(threads)}
            probe = subprocess.run([sys.executable, "-c", PRINT_RENDERER], env=env, capture_output=True, text=True)
            if device in probe.stdout:
                return Peer(size, env)
            found.append(probe.stdout.strip() or probe.stderr.strip().rpartition("\n")[2])
        sys.exit(f"no OpenGL device is {device}. The devices gave:\n" + "\n".join(dict.fromkeys(found)))

    def command(self, view: View, frames: int) -> list[str]:
        script = [sys.executable, str(HERE / "gl_peer.py")]
        return [*script, str(view.scene), "--size", self.size, "--frames", str(frames), *view.flags]

    def time(self, view: View, frames: int) -> Report:
        return run(self.command(view, frames), self.env)

    def draw(self, view: View, picture: Path) -> None:
        run([*self.command(view, 1), "-o", str(picture)], self.env)
