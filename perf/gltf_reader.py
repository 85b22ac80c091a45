"""Reads the plain glTF that the benchmark scenes use. Not a general loader."""

import io
import json
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

Json = dict[str, Any]

DTYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
IDENTITY = np.eye(4)


def compose(translation: ArrayLike, rotation: ArrayLike, scale: ArrayLike) -> np.ndarray:
    x, y, z, w = np.asarray(rotation)
    matrix = np.eye(4)
    matrix[:3, :3] = np.array(
        [
            [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
            [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
            [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
        ]
    ) * np.asarray(scale)
    matrix[:3, 3] = translation
    return matrix


class Gltf:
    def __init__(self, path: Path) -> None:
        self.path = Path(path)
        data = self.path.read_bytes()
        if data[:4] == b"glTF":
            size = struct.unpack_from("<I", data, 12)[0]
            self.doc, self.blob = json.loads(data[20 : 20 + size]), data[28 + size :]
        else:
            self.doc = json.loads(data)
            self.blob = (self.path.parent / self.doc["buffers"][0]["uri"]).read_bytes()
        self.scene = self.doc["scenes"][self.doc.get("scene", 0)]

    def accessor(self, index: int) -> np.ndarray:
        accessor = self.doc["accessors"][index]
        view = self.doc["bufferViews"][accessor["bufferView"]]
        dtype, width = np.dtype(DTYPES[accessor["componentType"]]), WIDTHS[accessor["type"]]
        offset = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        strides = (view.get("byteStride", dtype.itemsize * width), dtype.itemsize)
        return np.ndarray((accessor["count"], width), dtype, self.blob, offset, strides).copy()

    def image_bytes(self, index: int) -> bytes:
        image = self.doc["images"][index]
        if "uri" in image:
            return (self.path.parent / image["uri"]).read_bytes()
        view = self.doc["bufferViews"][image["bufferView"]]
        return self.blob[view.get("byteOffset", 0) :][: view["byteLength"]]

    def image(self, index: int) -> Image.Image:
        return Image.open(io.BytesIO(self.image_bytes(index))).convert("RGBA")

    def nodes(
        self, indices: Sequence[int] | None = None, parent: np.ndarray = IDENTITY
    ) -> Iterator[tuple[Json, np.ndarray]]:
        """Yields each node with its world matrix, depth first."""
        for index in self.scene["nodes"] if indices is None else indices:
            node = self.doc["nodes"][index]
            if "matrix" in node:
                local = np.array(node["matrix"]).reshape(4, 4).T
            else:
                local = compose(
                    node.get("translation", (0, 0, 0)), node.get("rotation", (0, 0, 0, 1)), node.get("scale", (1, 1, 1))
                )
            yield node, parent @ local
            yield from self.nodes(node.get("children", ()), parent @ local)

    def instances(self, node: Json, world: np.ndarray) -> np.ndarray:
        """The world matrix of each copy of a node's mesh."""
        instancing = node.get("extensions", {}).get("EXT_mesh_gpu_instancing")
        if not instancing:
            return world[None]
        columns = [self.accessor(instancing["attributes"][k]) for k in ("TRANSLATION", "ROTATION", "SCALE")]
        return np.array([world @ compose(*row) for row in zip(*columns)])
