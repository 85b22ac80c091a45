"""What is drawn, against values worked out here."""

import copy
import io
import math
import pickle

import numpy as np
import pytest
import trimesh
from PIL import Image

import fogbow as fb

EVERY_OUTPUT = ("color", "light", "depth", "normals", "ids", "triangle_ids", "veil", "positions")


def moved(x, y, z):
    return trimesh.transformations.translation_matrix([x, y, z])


def assert_same(a, b):
    assert a.outputs == b.outputs
    for name in a.outputs:
        assert np.array_equal(getattr(a, name), getattr(b, name)), name


def test_every_output_has_its_value(wall):
    scene, thing, camera = wall
    scene.fog = fb.Fog.linear(2, 10, color="#0000ff")
    frame = fb.render(scene, camera, outputs=EVERY_OUTPUT)
    covered = np.zeros((30, 40), bool)
    covered[5:25, 10:30] = True
    assert np.array_equal(frame.ids, covered * thing.id) and np.array_equal(frame.depth, covered * 4.0)
    assert frame.boxes() == [fb.Box(thing.id, 400, (10, 5, 20, 20))]
    assert frame.positions[5, 29] == pytest.approx([0.95, 0.95, 0], abs=1e-5)
    assert frame.normals[9, 12].tolist() == [0, 0, 1] and set(frame.triangle_ids[covered]) == {1, 2}
    veil = frame.veil[9, 12]
    assert 0 < veil < 0.5 and frame.light[9, 12] == pytest.approx([1 - veil, 0, veil, 1], abs=1e-3)


def test_results_are_no_copies_and_outlive_their_frame(wall):
    color = fb.render(wall[0], wall[2]).color
    fb.render(fb.Scene(), wall[2])
    assert not color.flags.owndata and color[15, 20].tolist() == [255, 0, 0, 255]


def test_a_frame_shows_itself_in_a_notebook(wall):
    frame = fb.render(wall[0], wall[2])
    assert np.array_equal(np.asarray(Image.open(io.BytesIO(frame._repr_png_()))), np.asarray(frame))


@pytest.mark.parametrize("dtype", ["f2", "f4", ">f8", "i1", "i8"])
def test_arrays_of_any_type_and_stride_go_in(wall, dtype):
    scene, thing, camera = wall
    vertices = np.asfortranarray(np.repeat(thing.vertices, 2, axis=0)[::-1].astype(dtype))[::-2]
    other = fb.Scene(background="#000000")
    other.add(fb.Mesh(vertices, np.array([[0, 0], [1, 2], [2, 3]], dtype).T), thing.material)
    assert_same(fb.render(other, camera), fb.render(scene, camera))


def test_a_texture_runs_from_its_top_left(wall):
    scene, thing, camera = wall
    texels = np.array([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [90, 90, 90]]], np.uint8)
    thing.material = fb.Material(shading="unlit", color_map=fb.Texture(texels, filter="nearest"))
    assert np.array_equal(fb.render(scene, camera).color[8::12, 12::14, :3], texels)


@pytest.mark.parametrize(
    ("light", "lux"),
    [
        (fb.Light.sun((0, -1, -1), 2), 2 / math.sqrt(2)),
        (fb.Light.point((0.05, -0.05, 2), 4), 1),
        (fb.Light.spot((0.05, -0.05, 2), (0, 0, -1), 8, cone=(10, 20)), 2),
        (fb.Light.ambient(1.5), 1.5),
        (fb.Light.head(1), 1),
    ],
)
def test_lights_have_their_units(wall, light, lux):
    scene, thing, camera = wall
    thing.material = fb.Material((0.5, 0.5, 0.5), shading="lambert")
    scene.add(light)
    assert fb.render(scene, camera, outputs="light").light[15, 20, 0] == pytest.approx(0.5 * lux / math.pi, rel=2e-3)


def test_an_even_environment_lights_evenly(wall):
    scene, thing, camera = wall
    thing.material, scene.environment = (
        fb.Material((0.5, 0.5, 0.5), shading="lambert"),
        fb.Environment(np.full((8, 16, 3), 0.8)),
    )
    assert fb.render(scene, camera, outputs="light").light[15, 20, 0] == pytest.approx(0.4, rel=0.01)


def test_a_medium_leaves_its_exponential(wall):
    scene, _, camera = wall
    scene.fog = fb.Fog.exp(0.2)
    assert fb.render(scene, camera, outputs="veil").veil[15, 20] == pytest.approx(1 - math.exp(-0.8), abs=1e-3)


def test_edits_show_in_the_next_frame(wall):
    scene, thing, camera = wall
    thing.pose, thing.vertices, thing.color, thing.id = moved(0, 0, 2), thing.vertices / 4, "#00ff00", 77
    frame = fb.render(scene, camera, outputs=("color", "ids"))
    assert frame.boxes() == [fb.Box(77, 100, (15, 10, 10, 10))] and frame.color[15, 20].tolist() == [0, 255, 0, 255]
    thing.visible = False
    assert not fb.render(scene, camera, outputs="ids").ids.any()
    scene.remove(thing)
    with pytest.raises(ValueError, match="removed"):
        thing.pose = np.eye(4)


def test_points_lines_instances_and_other_scenes_are_added(wall):
    source, _, camera = wall
    scene = fb.Scene()
    dot = scene.add(fb.Mesh.points([[-1.5, 1, 0]]))
    rule = scene.add(fb.Mesh.lines([[-2, -1.25, 0], [2, -1.25, 0]]))
    walls = scene.add(source, pose=moved(0, 0, -4), instances=[moved(-1, 0, 0), moved(2, 0, 0)])
    boxes = {box.id: box.box for box in fb.render(scene, camera, outputs="ids").boxes()}
    assert boxes == {
        dot.id: (4, 4, 2, 2),
        rule.id: (0, 27, 40, 1),
        walls.id: (10, 10, 10, 10),
        walls.id + 1: (25, 10, 10, 10),
    }


def test_a_flattened_mesh_of_an_added_scene_is_lit_by_its_faces(wall):
    source, scene = fb.Scene(), fb.Scene()
    ball = trimesh.creation.icosphere()
    mesh = fb.Mesh(ball.vertices, ball.faces, normals=ball.vertex_normals)
    source.add(mesh, fb.Material((0.5, 0.5, 0.5), shading="lambert"), np.diag([1, 1, 0, 1]))
    scene.add(source)
    scene.add(fb.Light.sun((0, -1, -1), 2))
    frame = fb.render(scene, wall[2], outputs="light")
    assert frame.light[12:18, 17:23, 0] == pytest.approx(np.full((6, 6), 0.5 * math.sqrt(2) / math.pi), rel=2e-3)


def test_objects_of_trimesh_keep_their_colours(wall):
    box = trimesh.creation.box()
    box.visual.face_colors = [10, 200, 30, 255]
    for thing in (box, trimesh.Scene([box]), trimesh.PointCloud([[0.05, -0.05, 0.5]], [[10, 200, 30, 255]])):
        frame = fb.render(thing, wall[2], outputs=("color", "depth"), view="unlit")
        assert frame.color[15, 20].tolist() == [10, 200, 30, 255] and frame.depth[15, 20] == pytest.approx(3.5)


def batch_and_singles(renderer, scene, thing, camera):
    poses, colors = np.array([[moved(0.1 * k, 0, -k)] for k in range(5)]), np.random.default_rng(0).random((5, 1, 3))
    visible = np.array([[k != 2] for k in range(5)])
    batch = renderer.render_batch(
        scene, camera, objects=[thing], poses=poses, colors=colors, visible=visible, outputs=("color", "depth", "ids")
    )
    assert batch.depth[:, 15, 20].tolist() == [4, 5, 0, 7, 8]
    for k, world in enumerate(batch):
        thing.pose, thing.color, thing.visible = poses[k, 0], colors[k, 0], visible[k, 0]
        yield world, fb.render(scene, camera, outputs=batch.outputs)


def test_each_world_has_the_bytes_of_that_state_alone(wall):
    for world, single in batch_and_singles(fb.Renderer(), *wall):
        assert_same(world, single)


def test_the_gpu_has_the_bytes_of_the_cpu(wall, gpu):
    for world, single in batch_and_singles(gpu, *wall):
        assert_same(world, single)
    assert_same(gpu.render(wall[0], wall[2]), fb.render(wall[0], wall[2]))


def test_worlds_may_differ_in_camera_and_material(wall):
    scene, thing, camera = wall
    materials = [[fb.Material(color, shading="unlit")] for color in ("#102030", "#405060")]
    cameras = [camera, camera.with_pose(moved(0, 0, 3))]
    batch = fb.Renderer().render_batch(scene, cameras, objects=[thing], materials=materials, outputs=("color", "depth"))
    assert batch.color[:, 15, 20, :3].tolist() == [[16, 32, 48], [64, 80, 96]] and batch.depth[:, 15, 20].tolist() == [
        4,
        3,
    ]


def test_a_scene_pickles_with_its_files_and_its_edits(chair, wall):
    scene = fb.load(chair)
    scene.remove(scene.objects[2])
    scene.objects[0].color, scene.fog, scene.environment = "#ff8000", fb.Fog.exp(0.1), "sky"
    scene.add(wall[1].meshes[0], fb.Material(color_map=np.random.default_rng(0).random((4, 4, 3))), moved(0, 0, -1))
    stored, expected = pickle.dumps(scene), fb.render(scene, size=(64, 48), outputs=EVERY_OUTPUT)
    assert_same(fb.render(copy.deepcopy(scene), size=(64, 48), outputs=EVERY_OUTPUT), expected)
    chair.unlink()
    again = pickle.loads(pickle.dumps(pickle.loads(stored)))
    assert_same(fb.render(again, size=(64, 48), outputs=EVERY_OUTPUT), pickle.loads(pickle.dumps(expected)))


def test_cameras_go_through_a_list(wall, tmp_path):
    scene, _, camera = wall
    fb.save_cameras(tmp_path / "transforms.json", [camera])
    assert_same(fb.render(scene, *fb.load_cameras(tmp_path / "transforms.json", scene)), fb.render(scene, camera))
