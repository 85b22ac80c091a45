"""A fast software rasterizer with correct fog. It needs no display and no driver, and gives NumPy arrays.

>>> import fogbow as fb
>>> fb.render(fb.load("demo:glass"), size=(64, 48)).color.shape
(48, 64, 4)

Lengths are in metres and +Y is up. Poses are 4x4 matrices that act on columns. A colour is "#rrggbb" or "#rrggbbaa",
three or four sRGB bytes, or three or four floats of linear light.
"""

from ._checks import FogbowWarning
from ._native import VERSION, GpuError
from .camera import Camera
from .camera_lists import load_cameras, save_cameras
from .environment import Environment
from .fog import Fog
from .frame import Batch, Box, Frame
from .light import Light
from .material import Material
from .mesh import Mesh
from .renderer import Renderer, Settings, adapters, render
from .scene import Object, Scene, load
from .texture import Texture

__version__ = VERSION
__all__ = [
    "Batch",
    "Box",
    "Camera",
    "Environment",
    "Fog",
    "FogbowWarning",
    "Frame",
    "GpuError",
    "Light",
    "Material",
    "Mesh",
    "Object",
    "Renderer",
    "Scene",
    "Settings",
    "Texture",
    "adapters",
    "load",
    "load_cameras",
    "render",
    "save_cameras",
]
