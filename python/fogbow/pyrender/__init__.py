"""pyrender's offscreen API, with its look, on fogbow's CPU rasterizer. It needs no EGL, OSMesa or display.

Write `import fogbow.pyrender as pyrender`, or call `install()` before a script that cannot be edited.
"""

import sys

from .camera import Camera, IntrinsicsCamera, OrthographicCamera, PerspectiveCamera
from .constants import GLTF, RenderFlags, TextAlign
from .light import DirectionalLight, Light, PointLight, SpotLight
from .material import Material, MetallicRoughnessMaterial
from .mesh import Mesh
from .node import Node
from .offscreen import OffscreenRenderer
from .primitive import Primitive
from .sampler import Sampler
from .scene import Scene
from .texture import Texture
from .viewer import Viewer

# The release of pyrender whose API this is.
__version__ = "0.1.45"
__all__ = [
    "GLTF",
    "Camera",
    "DirectionalLight",
    "IntrinsicsCamera",
    "Light",
    "Material",
    "Mesh",
    "MetallicRoughnessMaterial",
    "Node",
    "OffscreenRenderer",
    "OrthographicCamera",
    "PerspectiveCamera",
    "PointLight",
    "Primitive",
    "RenderFlags",
    "Sampler",
    "Scene",
    "SpotLight",
    "TextAlign",
    "Texture",
    "Viewer",
    "install",
]


def install() -> None:
    """From now on, `import pyrender` and its submodules give this package."""
    for name, module in list(sys.modules.items()):
        if name == __name__ or name.startswith(__name__ + "."):
            sys.modules[name.removeprefix("fogbow.")] = module
