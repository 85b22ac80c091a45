import os
import subprocess
import sys
import textwrap

import numpy as np
import pytest
import trimesh

import fogbow as fb


@pytest.fixture
def chair(tmp_path):
    """A file of three boxes."""
    parts = [((0.5, 0.05, 0.5), (0, 0.45, 0)), ((0.5, 0.5, 0.05), (0, 0.7, -0.22)), ((0.1, 0.45, 0.1), (0, 0.22, 0))]
    boxes = [trimesh.creation.box(size, trimesh.transformations.translation_matrix(place)) for size, place in parts]
    trimesh.Scene(boxes).export(tmp_path / "chair.glb")
    return tmp_path / "chair.glb"


@pytest.fixture
def gpu():
    if not fb.adapters() and not os.environ.get("FOGBOW_REQUIRE_GPU"):
        pytest.skip("there is no GPU adapter")
    return fb.Renderer("gpu")


@pytest.fixture
def python(tmp_path):
    """Runs a program in a process of its own, and gives what it prints."""

    def run(program, **env):
        (tmp_path / "program.py").write_text(textwrap.dedent(program))
        done = subprocess.run(
            [sys.executable, "program.py"],
            cwd=tmp_path,
            env={**os.environ, **env},
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run


@pytest.fixture
def wall():
    """A scene with an unlit red square of 2 m, its object, and a camera 4 m away for which that is 20 pixels wide."""
    scene = fb.Scene(background="#000000")
    square = fb.Mesh(
        [[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]], [[0, 1, 2, 3]], uvs=[[0, 1], [1, 1], [1, 0], [0, 0]]
    )
    thing = scene.add(square, fb.Material("#ff0000", shading="unlit"), name="wall")
    camera = fb.Camera.opencv(
        [[40, 0, 19.5], [0, 40, 14.5], [0, 0, 1]], np.array([[1, 0, 0, 0], [0, -1, 0, 0], [0, 0, -1, 4]]), (40, 30)
    )
    return scene, thing, camera
