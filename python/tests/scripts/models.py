"""The models that the scripts draw, made here so that no file is needed."""

import numpy as np
import trimesh
from PIL import Image


def body():
    """As many vertices and triangles as a body model has: about 7,000 and 14,000."""
    limbs = [((0, 0.25, 0), (0.19, 0.33, 0.12)), ((0, 0.7, 0), (0.1, 0.12, 0.1))]
    limbs += [((side * 0.11, -0.42, 0), (0.08, 0.45, 0.08)) for side in (-1, 1)]
    limbs += [((side * 0.42, 0.45, 0.03), (0.3, 0.05, 0.05)) for side in (-1, 1)]
    ball = trimesh.creation.uv_sphere(count=(26, 24))
    vertices = np.concatenate([ball.vertices * size + place for place, size in limbs])
    return vertices, np.concatenate([ball.faces + k * len(ball.vertices) for k in range(len(limbs))])


def part(subdivisions=5):
    """A lumpy thing, like a scanned one, of 20,480 triangles."""
    ball = trimesh.creation.icosphere(subdivisions)
    x, y, z = ball.vertices.T
    lumps = 1 + 0.15 * np.sin(4 * x) * np.cos(3 * y) + 0.08 * np.sin(7 * z)
    return trimesh.Trimesh(ball.vertices * lumps[:, None] * [0.5, 0.35, 0.4], ball.faces, process=False)


def picture(width, height):
    v, u = np.mgrid[:height, :width] / np.array([height, width])[:, None, None]
    checks = (np.floor(u * 16) + np.floor(v * 8)) % 2
    return (np.dstack([u, 0.25 + 0.6 * checks, 1 - v]) * 255).astype(np.uint8)


def globe():
    v, u = np.mgrid[0:1:49j, 0:1:97j]
    ring = np.sin(np.pi * v)
    vertices = np.dstack([ring * np.sin(2 * np.pi * u), -np.cos(np.pi * v), ring * np.cos(2 * np.pi * u)]).reshape(
        -1, 3
    )
    first = (np.arange(48)[:, None] * 97 + np.arange(96)).reshape(-1, 1)
    faces = (first + [0, 1, 98, 0, 98, 97]).reshape(-1, 3)
    image = Image.fromarray(picture(1024, 512))
    material = trimesh.visual.material.PBRMaterial(baseColorTexture=image, metallicFactor=0.1, roughnessFactor=0.5)
    visual = trimesh.visual.TextureVisuals(np.dstack([u, v]).reshape(-1, 2), material)
    return trimesh.Trimesh(vertices * 0.6, faces, vertex_normals=vertices, visual=visual, process=False)


def look_at(eye, target=(0, 0, 0)):
    back = np.subtract(eye, target) / np.linalg.norm(np.subtract(eye, target))
    right = np.cross([0, 1, 0], back) / np.linalg.norm(np.cross([0, 1, 0], back))
    pose = np.eye(4)
    pose[:3] = np.column_stack([right, np.cross(back, right), back, eye])
    return pose


def moved(x, y, z, turn=0.0):
    pose = trimesh.transformations.rotation_matrix(turn, [0, 1, 0])
    pose[:3, 3] = x, y, z
    return pose
