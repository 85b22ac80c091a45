"""The programs of docs/python.md, and the command in the wheel."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import fogbow as fb

PROGRAMS = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/python.md").read_text(), re.S)
COMMAND = Path(sys.executable).with_name("fogbow")


@pytest.mark.parametrize("number", range(len(PROGRAMS)))
def test_each_program_runs_and_loads_no_driver(number, chair, python):
    maps = python(PROGRAMS[number] + "\nprint(open('/proc/self/maps').read())")
    assert "_native" in maps and not re.search("libvulkan|libE?GL|OSMesa", maps)


@pytest.mark.parametrize(
    ("flags", "keywords"),
    [("", {}), ("--samples 1 --tone agx", {"samples": 1, "tone": "agx"}), ("--studio", {"studio": True})],
)
def test_render_gives_the_bytes_of_the_command(chair, tmp_path, flags, keywords):
    for model in (chair, "demo:glass"):
        subprocess.run(
            [COMMAND, "render", model, "--size", "160x120", "-o", tmp_path / "a.png", *flags.split()], check=True
        )
        frame = fb.render(fb.load(model), size=(160, 120), **keywords)
        frame.save(tmp_path / "b.png")
        assert frame.color.std() > 5
        assert np.array_equal(np.asarray(Image.open(tmp_path / "a.png").convert("RGBA")), frame.color)
        assert np.array_equal(np.asarray(Image.open(tmp_path / "b.png").convert("RGBA")), frame.color)


def test_the_command_fails_with_its_code_and_its_cause():
    done = subprocess.run([COMMAND, "info", "missing.glb"], capture_output=True, text=True)
    assert done.returncode == 2 and "missing.glb" in done.stderr
