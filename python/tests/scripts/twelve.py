"""Twelve scripts in the styles of pyrender's users. Each sets itself up, and gives a function from a frame's number to
its arrays."""

import numpy as np
import pyrender
import trimesh
from models import body, globe, look_at, moved, part, picture
from pyrender.constants import RenderFlags


def body_over_photograph():
    (vertices, faces), photograph = body(), picture(640, 480)

    def frame(number):
        material = pyrender.MetallicRoughnessMaterial(
            metallicFactor=0.0, alphaMode="OPAQUE", baseColorFactor=(1.0, 1.0, 0.9, 1.0)
        )
        mesh = trimesh.Trimesh(vertices + [0.01 * number, 0, 0], faces, process=False)
        scene = pyrender.Scene(bg_color=[0.0, 0.0, 0.0, 0.0], ambient_light=(0.3, 0.3, 0.3))
        scene.add(pyrender.Mesh.from_trimesh(mesh, material=material), "mesh")
        scene.add(pyrender.IntrinsicsCamera(fx=1100, fy=1100, cx=300, cy=250), pose=moved(0, 0, 5))
        for eye in [(0, 1, 2), (2, -1, 2), (-2, -1, 2)]:
            scene.add_node(
                pyrender.Node(light=pyrender.DirectionalLight(color=np.ones(3), intensity=1.0), matrix=look_at(eye))
            )
        renderer = pyrender.OffscreenRenderer(viewport_width=640, viewport_height=480, point_size=1.0)
        color, depth = renderer.render(scene, flags=RenderFlags.RGBA)
        renderer.delete()
        overlay, shows = photograph.copy(), color[..., 3] > 127
        overlay[shows] = color[shows, :3]
        return {"color": overlay, "rgba": color, "depth": depth}

    return frame


class WeakPerspectiveCamera(pyrender.Camera):
    def __init__(self, scale, translation, znear=pyrender.camera.DEFAULT_Z_NEAR, zfar=None, name=None):
        super().__init__(znear=znear, zfar=zfar, name=name)
        self.scale, self.translation = scale, translation

    def get_projection_matrix(self, width=None, height=None):
        matrix = np.diag([*self.scale, -1.0, 1.0])
        matrix[:2, 3] = np.multiply(self.translation, self.scale)
        return matrix


def own_camera():
    (vertices, faces), renderer = body(), pyrender.OffscreenRenderer(720, 720)
    scene = pyrender.Scene(bg_color=[0.0, 0.0, 0.0, 0.0], ambient_light=(0.3, 0.3, 0.3))
    for place in [(0, -1, 1), (0, 1, 1), (1, 1, 2)]:
        scene.add(pyrender.PointLight(color=[1.0, 1.0, 1.0], intensity=1), pose=moved(*place))

    def frame(number):
        material = pyrender.MetallicRoughnessMaterial(metallicFactor=0.0, baseColorFactor=(0.4, 0.6, 0.9, 1.0))
        mesh = pyrender.Mesh.from_trimesh(trimesh.Trimesh(vertices, faces, process=False), material=material)
        nodes = [
            scene.add(mesh, pose=moved(0, 0, -0.5)),
            scene.add(WeakPerspectiveCamera([0.9, 0.9], [0.01 * number, 0.05], zfar=1000.0)),
        ]
        color, depth = renderer.render(scene, flags=RenderFlags.RGBA)
        for node in nodes:
            scene.remove_node(node)
        return {"rgba": color, "mask": depth > 0}

    return frame


def depth_for_a_pose():
    scene, renderer = pyrender.Scene(), pyrender.OffscreenRenderer(640, 480)
    node = scene.add(pyrender.Mesh.from_trimesh(part()))
    scene.add(pyrender.IntrinsicsCamera(572.4, 573.6, 325.3, 242.0, znear=0.1, zfar=10), pose=np.diag([1.0, -1, -1, 1]))

    def frame(number):
        scene.set_pose(node, moved(0.1, -0.05, 2, 0.3 * number))
        return {"depth": renderer.render(scene, flags=RenderFlags.DEPTH_ONLY)}

    return frame


def _table(scene):
    floor = trimesh.creation.box([4, 0.1, 4])
    nodes = [scene.add(pyrender.Mesh.from_trimesh(floor, smooth=False), pose=moved(0, -0.45, 0))]
    thing = pyrender.Mesh.from_trimesh(part(4))
    return nodes + [scene.add(thing, pose=moved(k % 3 - 1, 0, k // 3 - 1, k)) for k in range(9)]


def segmentation_mask():
    scene, renderer = pyrender.Scene(), pyrender.OffscreenRenderer(640, 480)
    labels = {node: (10 * k, 255 - k, 7 * k) for k, node in enumerate(_table(scene), 1)}
    camera = scene.add(pyrender.PerspectiveCamera(yfov=np.pi / 3))

    def frame(number):
        scene.set_pose(camera, look_at((0.1 * number, 2.5, 3)))
        labelled, depth = renderer.render(scene, RenderFlags.SEG, labels)
        return {"labels": labelled, "depth": depth}

    return frame


def turntable():
    scene, renderer = pyrender.Scene(ambient_light=[0.1, 0.1, 0.1]), pyrender.OffscreenRenderer(512, 512)
    scene.add(pyrender.Mesh.from_trimesh(part()))
    camera = scene.add(pyrender.PerspectiveCamera(yfov=0.7, aspectRatio=1.0))
    scene.add(pyrender.DirectionalLight(intensity=4.0), parent_node=camera)

    def frame(number):
        scene.set_pose(camera, look_at((2 * np.sin(number / 5), 0.7, 2 * np.cos(number / 5)), scene.centroid))
        return dict(zip(("color", "depth"), renderer.render(scene), strict=True))

    return frame


def _turning(scene, mesh, flags=RenderFlags.NONE, camera=None, point_size=1.0):
    renderer, node = pyrender.OffscreenRenderer(640, 480, point_size), scene.add(mesh)
    scene.add(camera or pyrender.PerspectiveCamera(yfov=np.pi / 4), pose=look_at((0, 0.6, 2)))

    def frame(number):
        scene.set_pose(node, moved(0, 0, 0, 0.2 * number))
        color, depth = renderer.render(scene, flags)
        return {"color": color, "mask": depth > 0} if camera else {"color": color, "depth": depth}

    return frame


def textured_model():
    scene = pyrender.Scene(bg_color=[30, 30, 40], ambient_light=[0.05, 0.05, 0.05])
    light = pyrender.SpotLight(color=np.ones(3), intensity=12.0, innerConeAngle=np.pi / 16, outerConeAngle=np.pi / 6)
    scene.add(light, pose=look_at((1, 1, 2)))
    return _turning(scene, pyrender.Mesh.from_trimesh(globe()))


def shadows():
    scene, renderer = pyrender.Scene(ambient_light=[0.1, 0.1, 0.1]), pyrender.OffscreenRenderer(640, 480)
    _table(scene)
    scene.add(pyrender.PerspectiveCamera(yfov=np.pi / 3), pose=look_at((0, 2.5, 3)))
    sun = scene.add(pyrender.DirectionalLight(intensity=5.0))

    def frame(number):
        scene.set_pose(sun, look_at((1 + 0.1 * number, 2, 0.5)))
        color, depth = renderer.render(scene, RenderFlags.SHADOWS_DIRECTIONAL)
        return {"shadowed": color, "depth": depth}

    return frame


def points():
    cloud = part(6).vertices * 1.4
    scene = pyrender.Scene(ambient_light=[1.0, 1.0, 1.0])
    return _turning(scene, pyrender.Mesh.from_points(cloud, colors=(cloud / 1.8 + 0.5)), point_size=3.0)


def flat_vertex_colours():
    mesh = part()
    mesh.visual.vertex_colors = ((mesh.vertices / 1.3 + 0.5) * 255).astype(np.uint8)
    return _turning(
        pyrender.Scene(bg_color=[0, 0, 0]),
        pyrender.Mesh.from_trimesh(mesh),
        RenderFlags.FLAT | RenderFlags.SKIP_CULL_FACES,
    )


def joints_as_instances():
    ball = trimesh.creation.uv_sphere(radius=0.03, count=(12, 8))
    ball.visual.vertex_colors = [0.9, 0.1, 0.1, 1.0]
    poses = np.tile(np.eye(4), (127, 1, 1))
    poses[:, :3, 3] = np.random.default_rng(1).uniform(-0.55, 0.55, (127, 3))
    scene = pyrender.Scene(ambient_light=[0.2, 0.2, 0.2])
    scene.add(pyrender.PointLight(intensity=10.0), pose=moved(1, 1, 2))
    return _turning(scene, pyrender.Mesh.from_trimesh(ball, poses=poses))


def orthographic_view():
    scene = pyrender.Scene(ambient_light=[0.05, 0.05, 0.05])
    scene.add(pyrender.DirectionalLight(color=[1.0, 0.9, 0.8], intensity=3.0), pose=look_at((1, 2, 2)))
    gold = pyrender.MetallicRoughnessMaterial(
        baseColorFactor=[1.0, 0.77, 0.34, 1.0], metallicFactor=0.7, roughnessFactor=0.45
    )
    return _turning(
        scene, pyrender.Mesh.from_trimesh(part(), gold, smooth=False), camera=pyrender.OrthographicCamera(0.6, 0.6)
    )


def thumbnails_of_scenes():
    things = [part(4), trimesh.creation.annulus(0.2, 0.4, 0.3), trimesh.creation.torus(0.4, 0.12)]

    def frame(number):
        model = trimesh.Scene()
        for k, thing in enumerate(things):
            model.add_geometry(thing, transform=moved(k - 1, 0, 0, 0.4 * number + k))
        scene = pyrender.Scene.from_trimesh_scene(model, ambient_light=[0.2, 0.2, 0.2])
        pose = look_at(scene.centroid + np.array([0.2, 0.4, 1]) * scene.scale, scene.centroid)
        scene.add(pyrender.PerspectiveCamera(yfov=0.9), pose=pose)
        scene.add(pyrender.DirectionalLight(intensity=3.0), pose=pose)
        renderer = pyrender.OffscreenRenderer(400, 400)
        color, depth = renderer.render(scene)
        renderer.delete()
        return {"color": color, "depth": depth}

    return frame


SCRIPTS = [
    body_over_photograph,
    own_camera,
    depth_for_a_pose,
    segmentation_mask,
    turntable,
    textured_model,
    shadows,
    points,
    flat_vertex_colours,
    joints_as_instances,
    orthographic_view,
    thumbnails_of_scenes,
]
