"""Bad input is an exception that names the argument."""

import numpy as np
import pytest

import fogbow as fb

NAN, CORNERS = float("nan"), np.eye(3)


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("vertices", lambda *_: fb.Mesh(np.zeros((3, 2)))),
        (r"vertices\[1, 2\]", lambda *_: fb.Mesh([[0, 0, 0], [0, 0, NAN], [0, 0, 0]])),
        ("vertices", lambda *_: fb.Mesh(CORNERS * 1e300)),
        ("faces", lambda *_: fb.Mesh(CORNERS, [[0, 1, 3]])),
        ("faces", lambda *_: fb.Mesh(CORNERS, [[0, 1, -1]])),
        ("faces", lambda *_: fb.Mesh(CORNERS, [[0, 1, NAN]])),
        ("normals", lambda *_: fb.Mesh(CORNERS, normals=np.zeros((2, 3)))),
        ("colors", lambda *_: fb.Mesh.points(CORNERS, colors=CORNERS * NAN)),
        ("color", lambda *_: fb.Material("red")),
        ("roughness", lambda *_: fb.Material(roughness=NAN)),
        ("blend", lambda *_: fb.Material(blend="screen")),
        ("color_map", lambda *_: fb.Material(color_map=np.zeros((2, 2, 5)))),
        ("lux", lambda *_: fb.Light.sun((0, 0, 1), -1)),
        ("direction", lambda *_: fb.Light.sun((0, 0, 0))),
        ("density", lambda *_: fb.Fog.exp(NAN)),
        ("K", lambda *_: fb.Camera.opencv(np.eye(4))),
        ("pose", lambda scene, thing, _: setattr(thing, "pose", np.ones((4, 4)))),
        ("vertices", lambda scene, thing, _: setattr(thing, "vertices", CORNERS)),
        ("size", lambda scene, *_: fb.render(scene, size=(0, 4))),
        ("samples", lambda scene, *_: fb.render(scene, samples=3)),
        ("outputs", lambda scene, *_: fb.render(scene, outputs=("colour",))),
        (
            "poses",
            lambda scene, thing, camera: fb.Renderer().render_batch(scene, camera, objects=[thing], poses=np.eye(4)),
        ),
        (
            r"poses\[1, 0\]",
            lambda scene, thing, camera: fb.Renderer().render_batch(
                scene, camera, objects=[thing], poses=[[np.eye(4)], [np.eye(4) * NAN]]
            ),
        ),
        ("objects", lambda _, thing, camera: fb.Renderer().render_batch(fb.Scene(), camera, objects=[thing])),
    ],
)
def test_a_wrong_value_names_its_argument_and_changes_nothing(wall, name, call):
    before = fb.render(wall[0], wall[2]).color
    with pytest.raises(ValueError, match=name):
        call(*wall)
    assert np.array_equal(fb.render(wall[0], wall[2]).color, before)


def test_a_missing_file_is_pythons_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        fb.load(tmp_path / "nothing.glb")


def test_warnings_are_pythons(tmp_path, wall):
    (tmp_path / "a.obj").write_text("mtllib lost.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    with pytest.warns(fb.FogbowWarning, match="lost.mtl"):
        assert fb.load(tmp_path / "a.obj").triangle_count == 1
    scene = fb.Scene()
    scene.add(fb.Mesh(CORNERS))
    with pytest.warns(fb.FogbowWarning, match="no light"):
        fb.render(scene, wall[2])
