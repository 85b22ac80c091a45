"""Draws scenes."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _native, _settings
from ._checks import ColorLike
from ._settings import Settings as Settings
from ._worlds import Worlds
from .camera import Camera
from .frame import LAYOUTS, Batch, Frame, Output
from .material import Material
from .mesh import Mesh
from .scene import USUAL_SIZE, Object, Scene, load
from .texture import ImageLike, as_bytes, as_rgba

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The pixels of a batch's first share, on the CPU and on the GPU. Four triangles count as one.
_FIRST_PIXELS = {"cpu": 1 << 20, "gpu": 1 << 26}


class Renderer:
    """The CPU or the GPU rasterizer, which give the same bytes. Keep one for many frames: it keeps its memory.

    Drawing releases the GIL. Threads that share a renderer take turns, so give each its own. One for the CPU goes on
    working in a forked child, and a pickle of either makes a new one.

    Args:
        backend: The GPU's is of compute shaders alone, and needs a driver for Vulkan, Metal or DirectX 12.
        threads: Of a CPU renderer's own. By default all renderers share one for each core, or RAYON_NUM_THREADS.
        simd: The CPU's instructions.
        adapter: The GPU: part of its name, or its place in `adapters()`.

    Raises:
        GpuError: If there is no such adapter, or the process was forked from one that had used the GPU.
    """

    def __init__(
        self,
        backend: Literal["cpu", "gpu"] = "cpu",
        *,
        threads: int | None = None,
        simd: Literal["auto", "portable", "avx2", "avx512"] = "auto",
        adapter: str | int | None = None,
    ) -> None:
        if backend not in _FIRST_PIXELS:
            raise ValueError(f"backend is {backend!r}, but must be 'cpu' or 'gpu'")
        if adapter is not None and backend != "gpu":
            raise ValueError("adapter needs backend='gpu'")
        threads = None if threads is None else _checks.whole("threads", threads, 1, 1024)
        self.__setstate__((backend, threads, simd, None if adapter is None else str(adapter)))

    def __getstate__(self) -> tuple[str, int | None, str, str | None]:
        return self._options

    def __setstate__(self, options: tuple[str, int | None, str, str | None]) -> None:
        backend, threads, simd, adapter = options
        self._own = _native.Renderer.gpu(adapter) if backend == "gpu" else _native.Renderer.cpu(threads, simd)
        self._options, self._process = options, os.getpid()

    @property
    def _renderer(self) -> _native.Renderer:
        if self._process != os.getpid():
            self.__setstate__(self._options)
        return self._own

    def render(
        self,
        scene: Scene,
        camera: Camera | None = None,
        *,
        size: tuple[int, int] | None = None,
        outputs: Output | Iterable[Output] = ("color",),
        backdrop: ColorLike | ImageLike | None = None,
        **settings: Unpack[Settings],
    ) -> Frame:
        """Draws one frame.

        Args:
            scene: What to draw.
            camera: By default the scene's `framing`.
            size: (width, height). By default the camera's, or else 1920x1080.
            outputs: Those of `Frame` that are wanted. Without "color" or "light", nothing is shaded.
            backdrop: A colour or a picture that the finished bytes are laid over, in the background's place. A picture
                is scaled to cover the frame.
            **settings: See `Settings`.
        """
        names = _settings.names(outputs)
        camera, size = _view(scene, camera, size, names, settings)
        drawn, behind = scene._scene, None
        if backdrop is not None:
            behind = _backdrop(backdrop)
            drawn = drawn.copy()
            drawn.set_background((0.0, 0.0, 0.0, 0.0), False)
        frame = self._renderer.render(drawn, camera._camera, _settings.prepare(size, names, settings), behind)
        return Frame({name: frame.array(name) for name in names}, frame)

    def render_batch(
        self,
        scene: Scene,
        camera: Camera | Sequence[Camera] | None = None,
        *,
        objects: Sequence[Object] = (),
        poses: ArrayLike | None = None,
        colors: ArrayLike | None = None,
        visible: ArrayLike | None = None,
        materials: Sequence[Sequence[Material]] | None = None,
        size: tuple[int, int] | None = None,
        outputs: Output | Iterable[Output] = ("color",),
        out: Batch | None = None,
        **settings: Unpack[Settings],
    ) -> Batch:
        """Draws many worlds of one scene, which stays as it is. Each has the bytes of that state drawn alone. Ctrl-C
        stops it.

        Args:
            scene: What all the worlds have.
            camera: One for all, or one for each. By default the scene's `framing`.
            objects: Those that differ between worlds.
            poses: (worlds, objects, 4, 4).
            colors: (worlds, objects, 3 or 4), in the place of their materials' colours.
            visible: (worlds, objects).
            materials: For each world, one for each object.
            size: (width, height). By default the cameras', or else 1920x1080.
            outputs: As for `render`.
            out: An earlier batch of the same size and outputs, whose memory is filled and returned. That saves time.
            **settings: See `Settings`.
        """
        names, keys = _settings.names(outputs), [scene._key_of(f"objects[{k}]", it) for k, it in enumerate(objects)]
        if camera is None:
            camera, size = _view(scene, None, size, names, settings)
        worlds = Worlds(camera, len(keys), poses, colors, visible, materials)
        if size is None and len({it.size for it in worlds.cameras}) > 1:
            raise ValueError("camera has several sizes: give size")
        _, size = _view(scene, worlds.cameras[0] if worlds.cameras else Camera(), size, names, settings)
        prepared, (width, height) = _settings.prepare(size, names, settings), size
        layouts = {name: (LAYOUTS[name][0], (worlds.count, height, width, *LAYOUTS[name][1])) for name in names}
        if out is None:
            out = Batch({name: np.empty(shape, dtype) for name, (dtype, shape) in layouts.items()})
        elif {name: (it.dtype.type, it.shape) for name, it in out._arrays.items()} != layouts or not all(
            it.flags.writeable for it in out._arrays.values()
        ):
            raise ValueError(
                f"out must be a writable batch of {worlds.count} worlds of {width}x{height}, with the outputs {names}"
            )
        share = max(1, _FIRST_PIXELS[self._options[0]] // (width * height + scene.triangle_count // 4))
        worlds.draw(self._renderer, (scene._scene.copy(), keys), prepared, out._arrays, share)
        return out


def _backdrop(it: Any) -> Any:
    is_color = it.startswith(("#", "transparent")) if isinstance(it, str) else np.ndim(it) == 1
    return _checks.color("backdrop", it) if is_color else as_bytes(as_rgba("backdrop", it))


def _view(
    scene: Scene, camera: Camera | None, size: Any, outputs: tuple[str, ...], settings: Settings
) -> tuple[Camera, Any]:
    """The camera and the size to draw with. It warns of a scene that would be black."""
    if not isinstance(scene, Scene):
        raise TypeError(f"scene must be a fogbow.Scene, and not {type(scene).__name__}")
    if not scene._is_checked and "color" in outputs and settings.get("view") is None:
        scene._is_checked = True
        advice = (
            "there is no light, so lit surfaces are black: add a Light or an environment, or call add_studio_lights()"
        )
        _checks.warn("the scene", [advice] if scene._scene.is_dark() else [], 4)
    if camera is None:
        camera = scene.framing(USUAL_SIZE if size is None else size)
    elif not isinstance(camera, Camera):
        raise TypeError(f"camera must be a fogbow.Camera, and not {type(camera).__name__}")
    return camera, camera._size or USUAL_SIZE if size is None else size


_of_thread = threading.local()


def own_renderer() -> Renderer:
    """This thread's."""
    if not hasattr(_of_thread, "renderer"):
        _of_thread.renderer = Renderer()
    renderer: Renderer = _of_thread.renderer
    return renderer


def render(
    thing: Scene | Mesh | str | os.PathLike[str] | Any,
    camera: Camera | None = None,
    *,
    size: tuple[int, int] | None = None,
    outputs: Output | Iterable[Output] = ("color",),
    backdrop: ColorLike | ImageLike | None = None,
    studio: bool = False,
    **settings: Unpack[Settings],
) -> Frame:
    """Draws on the CPU, with the bytes and the defaults of `fogbow render`. The other arguments are those of
    `Renderer.render`.

    Args:
        thing: A scene; a model's file; or a mesh or an object of trimesh, which gets a studio's lights.
        studio: A product shot, as `--studio` is: a studio's environment in the lights' place, shadows, occlusion, a
            ground and the neutral tone curve, on white.
    """
    scene = load(thing) if isinstance(thing, str | os.PathLike) else thing
    if not isinstance(scene, Scene):
        scene = Scene()
        scene.add(thing)
        scene.add_studio_lights()
    if studio:
        scene = scene.copy()
        scene.remove_lights()
        scene.environment, scene.shadows, scene.occlusion, scene.ground = "studio", True, True, True
        backdrop = "#ffffff" if backdrop is None and scene.background is None and scene.fog is None else backdrop
        settings.setdefault("tone", "neutral")
    return own_renderer().render(scene, camera, size=size, outputs=outputs, backdrop=backdrop, **settings)


def adapters() -> list[str]:
    """The names of this machine's GPU adapters, with real cards before software ones."""
    return _native.adapters()
