"""A small writer of binary glTF, for generated scenes."""

import io
import json
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from gltf_reader import Gltf, Json

TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4"}


def facing(eye: ArrayLike, target: ArrayLike) -> list[float]:
    """The column-major matrix of a node at `eye` whose -Z points at `target`."""
    eye, target = np.array(eye, float), np.asarray(target)
    back = (eye - target) / np.linalg.norm(eye - target)
    right = np.cross((0, 1, 0), back)
    right /= np.linalg.norm(right)
    return [*right, 0, *np.cross(back, right), 0, *back, 0, *eye, 1]


class Glb:
    def __init__(self, **extras: Any) -> None:
        self.doc: Json = {
            "asset": {"version": "2.0"},
            "scene": 0,
            "scenes": [{"nodes": [], "extras": {"fogbow": {"version": 1} | extras}}],
        }
        self.blob = bytearray()

    @staticmethod
    def reopen(path: Path) -> "Glb":
        """A file that `save` wrote, to add to."""
        g, saved = Glb(), Gltf(path)
        g.doc, g.blob = saved.doc, bytearray(saved.blob)
        return g

    def add(self, kind: str, item: Json) -> int:
        self.doc.setdefault(kind, []).append(item)
        return len(self.doc[kind]) - 1

    def uses(self, name: str) -> None:
        self.doc["extensionsUsed"] = sorted({*self.doc.get("extensionsUsed", ()), name})

    def view(self, data: bytes) -> int:
        self.blob += b"\0" * (-len(self.blob) % 4)
        self.blob += data
        return self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.blob) - len(data), "byteLength": len(data)})

    def accessor(self, data: ArrayLike, dtype: str = "<f4") -> int:
        data = np.asarray(data, dtype)
        data = data.reshape(len(data), -1)
        return self.add(
            "accessors",
            {
                "bufferView": self.view(data.tobytes()),
                "count": len(data),
                "type": TYPES[data.shape[1]],
                "componentType": {"<f4": 5126, "<u4": 5125}[dtype],
                "min": data.min(0).tolist(),
                "max": data.max(0).tolist(),
            },
        )

    def image(self, data: bytes) -> Json:
        return {"bufferView": self.view(data), "mimeType": "image/png" if data[1:4] == b"PNG" else "image/jpeg"}

    def texture(self, pixels: np.ndarray) -> Json:
        """`pixels`: height x width x 4, zero to one, as stored."""
        out = io.BytesIO()
        Image.fromarray((np.clip(pixels, 0, 1) * 255 + 0.5).astype("u1")).save(out, "PNG")
        sampler = self.add("samplers", {"magFilter": 9729, "minFilter": 9987})
        return {
            "index": self.add(
                "textures", {"source": self.add("images", self.image(out.getvalue())), "sampler": sampler}
            )
        }

    def material(
        self,
        color: Sequence[float] = (1, 1, 1, 1),
        mode: str = "OPAQUE",
        texture: Json | None = None,
        unlit: bool = False,
        double: bool = False,
        **extras: Any,
    ) -> int:
        material: Json = {
            "pbrMetallicRoughness": {"baseColorFactor": list(map(float, color)), "metallicFactor": 0},
            "alphaMode": mode,
            "doubleSided": double,
            "extras": {"fogbow": extras if unlit else {"shading": "lambert"} | extras},
        }
        if texture:
            material["pbrMetallicRoughness"]["baseColorTexture"] = texture
        if unlit:
            self.uses("KHR_materials_unlit")
            material["extensions"] = {"KHR_materials_unlit": {}}
        return self.add("materials", material)

    def standard_material(self, color: np.ndarray, metallic: float, roughness: float) -> int:
        """Opaque, with glTF's own shading."""
        factors = {"baseColorFactor": [*color.tolist(), 1], "metallicFactor": metallic, "roughnessFactor": roughness}
        return self.add("materials", {"pbrMetallicRoughness": factors})

    def primitive(self, material: int, indices: ArrayLike, **attributes: ArrayLike) -> Json:
        return {
            "material": material,
            "indices": self.accessor(np.ravel(indices), "<u4"),
            "attributes": {name: self.accessor(data) for name, data in attributes.items()},
        }

    def mesh(self, *primitives: Json) -> int:
        return self.add("meshes", {"primitives": list(primitives)})

    def node(self, **node: Any) -> None:
        self.doc["scenes"][0]["nodes"].append(self.add("nodes", node))

    def copies(self, mesh: int, translations: ArrayLike, yaws: np.ndarray, scales: np.ndarray) -> None:
        self.uses("EXT_mesh_gpu_instancing")
        zero = np.zeros(len(yaws))
        self.node(
            mesh=mesh,
            extensions={
                "EXT_mesh_gpu_instancing": {
                    "attributes": {
                        "TRANSLATION": self.accessor(translations),
                        "SCALE": self.accessor(np.repeat(np.c_[scales], 3, 1)),
                        "ROTATION": self.accessor(np.c_[zero, np.sin(yaws / 2), zero, np.cos(yaws / 2)]),
                    }
                }
            },
        )

    def camera(self, eye: ArrayLike, target: ArrayLike, degrees: float, near: float, far: float) -> None:
        lens = {"yfov": float(np.radians(degrees)), "znear": near, "zfar": far}
        self.node(camera=self.add("cameras", {"type": "perspective", "perspective": lens}), matrix=facing(eye, target))

    def lights(self) -> list[Json]:
        return self.doc.setdefault("extensions", {}).setdefault("KHR_lights_punctual", {"lights": []})["lights"]

    def light(
        self, kind: str, at: ArrayLike, intensity: float, color: Sequence[float] = (1, 1, 1), reach: float | None = None
    ) -> None:
        """A directional light shines from `at` toward the origin. `reach` is glTF's range."""
        self.uses("KHR_lights_punctual")
        lights = self.lights()
        lights.append(
            {"type": kind, "intensity": intensity, "color": list(color)} | ({"range": reach} if reach else {})
        )
        self.node(matrix=facing(at, (0, 0, 0)), extensions={"KHR_lights_punctual": {"light": len(lights) - 1}})

    def save(self, path: Path) -> None:
        self.blob += b"\0" * (-len(self.blob) % 4)
        text = json.dumps(self.doc | {"buffers": [{"byteLength": len(self.blob)}]}).encode()
        text += b" " * (-len(text) % 4)
        with open(path, "wb") as file:
            file.write(struct.pack("<4sII", b"glTF", 2, 28 + len(text) + len(self.blob)))
            file.write(
                struct.pack("<I4s", len(text), b"JSON")
                + text
                + struct.pack("<I4s", len(self.blob), b"BIN\0")
                + self.blob
            )
