"""`fogbow.pyrender`, against pyrender itself on llvmpipe, and against geometry where that is wrong."""

import copy
import pickle

import numpy as np
import pytest
import trimesh
from scripts import compare

import fogbow.pyrender as pyrender
from fogbow.pyrender import GLTF, RenderFlags

SQUARE = np.array([[-1, -1, 0], [1, -1, 0], [-1, 1, 0], [1, 1, 0]], float)


def test_twelve_scripts_agree_with_pyrender(tmp_path):
    results = compare.run_both(tmp_path)
    assert len(results) == 12
    for name, ((theirs, ours), _) in results.items():
        assert {key: (it.shape, it.dtype) for key, it in ours.items()} == {
            key: (it.shape, it.dtype) for key, it in theirs.items()
        }
        found = compare.agreement(name, theirs, ours)
        assert found["mask"] >= 0.995 and found.get("depth", 0) <= 1e-3, (name, found)
        assert found.get("color", 99) >= 35 and found.get("shadowed", 99) >= 25, (name, found)


def stage(camera=None, distance=4, **material):
    """A white square, which the usual camera shows 20 pixels wide."""
    scene, pose = pyrender.Scene(bg_color=[0.0, 0.0, 0.0], ambient_light=[1.0, 1.0, 1.0]), np.eye(4)
    pose[2, 3] = distance
    scene.add(camera or pyrender.IntrinsicsCamera(40, 40, 20, 15), pose=pose)
    square = pyrender.Primitive(
        SQUARE, mode=GLTF.TRIANGLE_STRIP, material=pyrender.MetallicRoughnessMaterial(**material)
    )
    return scene, scene.add(pyrender.Mesh([square]))


def draw(scene, flags=0):
    return pyrender.OffscreenRenderer(40, 30).render(scene, flags)


def test_orthographic_depth_is_in_metres():
    depth = draw(stage(pyrender.OrthographicCamera(1.5, 1.5), distance=7)[0], RenderFlags.DEPTH_ONLY)
    assert (depth > 0).sum() == 400 and depth[5:25, 10:30] == pytest.approx(7)


@pytest.mark.parametrize("is_parallel", [False, True])
def test_any_projection_puts_points_where_its_matrix_does(is_parallel):
    matrix = (
        pyrender.OrthographicCamera(2, 2) if is_parallel else pyrender.PerspectiveCamera(1.0)
    ).get_projection_matrix(40, 30)
    matrix[:2] = np.array([[-0.9, 0.2], [0.1, 1.1]]) @ matrix[:2] + [[0, 0, 0.05, 0.1], [0, 0, -0.02, 0.2]]
    scene, node = stage(type("Own", (pyrender.Camera,), {"get_projection_matrix": lambda *_: matrix * 2})())
    node.mesh = pyrender.Mesh.from_points(SQUARE)
    clip = np.column_stack([SQUARE - [0, 0, 4], np.ones(4)]) @ matrix.T
    pixels = np.floor((clip[:, :2] / clip[:, 3:] * [1, -1] + 1) * [20, 15])
    assert sorted(np.argwhere(draw(scene, RenderFlags.DEPTH_ONLY))[:, ::-1].tolist()) == sorted(pixels.tolist())


def test_alpha_modes_are_those_of_gltf():
    for mode, cutoff, expected in [
        ("OPAQUE", 0.5, [255] * 4),
        ("MASK", 0.5, [0, 0, 0, 255]),
        ("MASK", 0.3, [255] * 4),
        ("BLEND", 0.5, [102, 102, 102, 255]),
    ]:
        scene, _ = stage(baseColorFactor=[1.0, 1.0, 1.0, 0.4], alphaMode=mode, alphaCutoff=cutoff)
        assert draw(scene, RenderFlags.RGBA)[0][9, 20].tolist() == expected, mode


def test_culling_and_wireframe():
    scene, node = stage()
    wires = draw(scene, RenderFlags.ALL_WIREFRAME)[1]
    assert 80 <= np.count_nonzero(wires) <= 104 and not wires[9, 22]
    assert np.array_equal(draw(scene, RenderFlags.FLIP_WIREFRAME)[1], wires)
    node.rotation = [0, 1, 0, 0]
    assert not draw(scene)[1].any() and not draw(scene, RenderFlags.ALL_WIREFRAME)[1].any()
    assert np.count_nonzero(draw(scene, RenderFlags.SKIP_CULL_FACES)[1]) == 400


def test_changes_and_copies_are_drawn():
    scene, node = stage()
    draw(scene)
    square = node.mesh.primitives[0]
    square.positions, square.material.baseColorFactor = SQUARE / 2, [255, 0, 0]
    for it in (scene, copy.deepcopy(scene), pickle.loads(pickle.dumps(scene))):
        color, depth = draw(it)
        assert np.count_nonzero(depth) == 100 and color[15, 20].tolist() == [255, 0, 0]


def test_nodes_compose_and_come_apart():
    turn, scene = trimesh.transformations.quaternion_about_axis(2.0, [1, 2, 3]), pyrender.Scene()
    child = pyrender.Node("child", translation=[0, 0, 1])
    parent = pyrender.Node(children=[child], rotation=np.roll(turn, -1), scale=[1, 2, 3], translation=[4, 5, 6])
    expected = trimesh.transformations.quaternion_matrix(turn) @ np.diag([1, 2, 3, 1])
    expected[:3, 3] = 4, 5, 6
    scene.add_node(parent)
    assert scene.get_pose(child) == pytest.approx(expected @ child.matrix) and scene.get_nodes(name="child") == {child}
    other = pyrender.Node(matrix=expected)
    assert other.rotation == pytest.approx(np.roll(turn, -1)) and other.scale == pytest.approx([1, 2, 3])
    scene.remove_node(parent)
    assert not scene.nodes


def test_what_cannot_be_done_says_so():
    with pytest.raises(NotImplementedError, match="OffscreenRenderer"):
        pyrender.Viewer(pyrender.Scene())
    with pytest.raises(ValueError, match="no camera"):
        draw(pyrender.Scene())


def test_install_gives_the_submodules(python):
    program = """
        import fogbow.pyrender as own
        own.install()
        from pyrender.light import SpotLight
        print(SpotLight is own.SpotLight)
    """
    assert python(program) == "True"
