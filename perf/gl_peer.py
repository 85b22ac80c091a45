#!/usr/bin/env python3
"""The peer: draws a benchmark scene with OpenGL, as fogbow shades it, and times it.

With Mesa this is llvmpipe; with a GPU's driver it is that GPU's graphics pipeline. It is
written as a careful user would write it: resident buffers, one specialised shader per
material (or uniforms, past 64 materials), instanced draws, frustum culling, opaque objects
near to far. Textures are trilinear, with no anisotropy.

    gl_peer.py SCENE.glb [-o out.png] [--size 1920x1080] [--frames 15] [--eye X,Y,Z --target X,Y,Z]

Prints one JSON line. Needs numpy, pillow and moderngl. LP_NUM_THREADS sets llvmpipe's threads.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import moderngl
import numpy as np
from PIL import Image

from glb import facing
from gltf_reader import Gltf, Json

HERE = Path(__file__).parent
WARM_UP_FRAMES, WARM_UP_MS = 3, 250  # As much as `fogbow bench` takes.
SRGB8_ALPHA8, FRAMEBUFFER_SRGB = 0x8C43, 0x8DB9
ATTRIBUTES = {"POSITION": "position", "NORMAL": "normal", "TEXCOORD_0": "uv", "TANGENT": "tangent", "COLOR_0": "color"}
COLOR_MAPS = ("baseColorTexture", "emissiveTexture")
DATA_MAPS = ("metallicRoughnessTexture", "normalTexture", "occlusionTexture")
MOST_SPECIALISED = 64  # With more materials than this, their factors are uniforms and they share shaders.
FACTOR_TYPES = {"BASE": "vec4", "METALLIC": "float", "ROUGHNESS": "float"}


def linear(hex_color: str) -> tuple[float, ...]:
    c = np.array(list(bytes.fromhex(hex_color[1:]))) / 255
    return tuple(np.where(c <= 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4))


def look_at(eye: np.ndarray, target: np.ndarray) -> np.ndarray:
    return np.reshape(facing(eye, target), (4, 4)).T


def projection(lens: Json, aspect: float) -> np.ndarray:
    f, near, far = 1 / np.tan(lens["yfov"] / 2), lens["znear"], lens["zfar"]
    return np.array(
        [
            [f / aspect, 0, 0, 0],
            [0, f, 0, 0],
            [0, 0, (far + near) / (near - far), 2 * far * near / (near - far)],
            [0, 0, -1, 0],
        ]
    )


def settings(item: Json) -> Json:
    return item.get("extras", {}).get("fogbow", {})


def factors(material: Json) -> Json:
    pbr = material.get("pbrMetallicRoughness", {})
    return {
        "BASE": tuple(pbr.get("baseColorFactor", (1, 1, 1, 1))),
        "METALLIC": pbr.get("metallicFactor", 1),
        "ROUGHNESS": pbr.get("roughnessFactor", 1),
    }


def glsl(value: Any) -> str:
    return f"vec{len(value)}({','.join(map(glsl, value))})" if np.ndim(value) else repr(float(value))


class Peer:
    def __init__(self, gltf: Gltf, size: tuple[int, int], pose: np.ndarray | None) -> None:
        self.gltf, self.extras = gltf, settings(gltf.scene)
        self.uniform_types = FACTOR_TYPES if len(gltf.doc["materials"]) > MOST_SPECIALISED else {}
        self.gl = moderngl.create_standalone_context(backend="egl", require=330)
        self.target = self.gl.framebuffer(
            self.gl.texture(size, 4, internal_format=SRGB8_ALPHA8), self.gl.depth_renderbuffer(size)
        )
        self.target.use()
        self.gl.enable_direct(FRAMEBUFFER_SRGB)
        nodes = list(gltf.nodes())
        node, world = next(pair for pair in nodes if "camera" in pair[0])
        self.camera = world if pose is None else pose
        lens = gltf.doc["cameras"][node["camera"]]["perspective"]
        self.view_projection = projection(lens, size[0] / size[1]) @ np.linalg.inv(self.camera)
        self.lights = [
            (gltf.doc["extensions"]["KHR_lights_punctual"]["lights"][light["light"]], world)
            for node, world in nodes
            if (light := node.get("extensions", {}).get("KHR_lights_punctual"))
        ]
        draws = [
            draw
            for node, world in nodes
            if "mesh" in node
            for primitive in gltf.doc["meshes"][node["mesh"]]["primitives"]
            if (draw := self.prepare(primitive, gltf.instances(node, world)))
        ]
        self.draws = sorted(draws, key=lambda d: (d["blended"], -d["depth"] if d["blended"] else d["depth"]))

    @cache
    def texture(self, index: int, srgb: bool) -> moderngl.Texture:
        image = self.gltf.image(self.gltf.doc["textures"][index]["source"])
        texture = self.gl.texture(image.size, 4, image.tobytes(), internal_format=SRGB8_ALPHA8 if srgb else None)
        texture.build_mipmaps()
        return texture

    @cache
    def program(self, defines: str) -> moderngl.Program:
        source = f"#version 330\n{defines}\n{(HERE / 'peer.glsl').read_text()}"
        return self.gl.program(source.replace("\n", "\n#define VERTEX\n", 1), source)

    def defines(self, material: Json, attributes: dict[str, np.ndarray], maps: dict[str, moderngl.Texture]) -> str:
        extras = settings(material)
        fog = self.extras.get("fog", {}) if extras.get("fog", True) else {}
        unlit = "KHR_materials_unlit" in material.get("extensions", {})
        flags = [
            *maps,
            *(f"HAS_{name}" for name in attributes),
            material.get("alphaMode", "OPAQUE"),
            "UNLIT" if unlit else extras.get("shading", "standard").upper(),
            "BLEND_" + extras.get("blend", "alpha").upper(),
            "FOG_" + fog.get("kind", "none").upper(),
            "FOG_BY_" + fog.get("metric", "depth").upper(),
            *["DOUBLE_SIDED"] * material.get("doubleSided", False),
        ]
        values = factors(material) | {
            "EMISSIVE": material.get("emissiveFactor", (0, 0, 0)),
            "CUTOFF": material.get("alphaCutoff", 0.5),
            "AMBIENT": self.extras.get("ambient", (0, 0, 0)),
            "EYE": self.camera[:3, 3],
            "FORWARD": -self.camera[:3, 2],
            "FOG_NEAR": fog.get("near", 1),
            "FOG_FAR": fog.get("far", 1000),
            "FOG_DENSITY": fog.get("density", 0.00025),
            "FOG_COLOR": linear(fog.get("color", "#000000")),
        }
        lights = "+".join(
            f"{light['type']}(s,{glsl(world[:3, 2 if light['type'] == 'directional' else 3])},"
            f"{glsl(np.array(light.get('color', (1, 1, 1))) * light.get('intensity', 1))})"
            for light, world in self.lights
        )
        return "\n".join(
            [
                *(f"#define {flag}" for flag in flags),
                *(f"#define {k} {glsl(v)}" for k, v in values.items() if k not in self.uniform_types),
                *(f"uniform {kind} {name};" for name, kind in self.uniform_types.items()),
                f"#define LIGHTS ({lights or 'vec3(0)'})",
            ]
        )

    def visible(self, positions: np.ndarray, worlds: np.ndarray) -> tuple[np.ndarray, float]:
        """The copies whose bounding sphere meets the frustum, near to far, and the nearest one's depth."""
        low, high = positions.min(0), positions.max(0)
        centers = worlds @ np.append((low + high) / 2, 1)
        radii = np.linalg.norm(high - low) / 2 * np.linalg.norm(worlds[:, :3, :3], axis=1).max(1)
        m = self.view_projection
        planes = np.array([m[3] + sign * m[row] for row in range(3) for sign in (1, -1)])
        inside = (centers @ planes.T / np.linalg.norm(planes[:, :3], axis=1) >= -radii[:, None]).all(1)
        depths = centers[inside] @ m[3]
        return worlds[inside][np.argsort(depths)], depths.min(initial=np.inf)

    def prepare(self, primitive: Json, worlds: np.ndarray) -> Json | None:
        attributes = {k: self.gltf.accessor(v) for k, v in primitive["attributes"].items() if k in ATTRIBUTES}
        worlds, depth = self.visible(attributes["POSITION"], worlds)
        if not len(worlds):
            return None
        material = self.gltf.doc["materials"][primitive["material"]]
        blended = material.get("alphaMode") == "BLEND"
        worlds = worlds[::-1] if blended else worlds
        slots = material | material.get("pbrMetallicRoughness", {})
        maps = {k: self.texture(slots[k]["index"], k in COLOR_MAPS) for k in COLOR_MAPS + DATA_MAPS if k in slots}
        program = self.program(self.defines(material, attributes, maps))
        program["view_projection"].write(self.view_projection.T.astype("f4").tobytes())
        maps = {name: texture for name, texture in maps.items() if program.get(f"u_{name}", None)}
        for unit, name in enumerate(maps):
            program[f"u_{name}"] = unit
        buffers = [
            (self.gl.buffer(data.astype("f4")), f"{data.shape[1]}f", ATTRIBUTES[name])
            for name, data in attributes.items()
            if program.get(ATTRIBUTES[name], None)
        ]
        buffers.append((self.gl.buffer(worlds.transpose(0, 2, 1).astype("f4").tobytes()), "16f/i", "world"))
        indices = self.gltf.accessor(primitive["indices"]).astype("u4")
        return {
            "array": self.gl.vertex_array(program, buffers, self.gl.buffer(indices)),
            "copies": len(worlds),
            "textures": list(maps.values()),
            "uniforms": [(program[k], value) for k, value in factors(material).items() if program.get(k, None)],
            "depth": depth,
            "blended": blended,
            "cull": not material.get("doubleSided"),
            "triangles": len(indices) // 3 * len(worlds),
        }

    def frame(self) -> None:
        self.target.depth_mask = True
        self.target.clear(*linear(self.extras.get("background", "#000000")), 1)
        self.gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        for draw in self.draws:
            self.gl.enable_only(
                moderngl.DEPTH_TEST | moderngl.CULL_FACE * draw["cull"] | moderngl.BLEND * draw["blended"]
            )
            self.target.depth_mask = not draw["blended"]
            for unit, texture in enumerate(draw["textures"]):
                texture.use(unit)
            for uniform, value in draw["uniforms"]:
                uniform.value = value
            draw["array"].render(instances=draw["copies"])
        self.gl.finish()

    def picture(self) -> Image.Image:
        """Blends in floats and encodes once. Leaves the float target in use, so time first."""
        size = self.target.size
        self.target = self.gl.framebuffer(self.gl.texture(size, 4, dtype="f4"), self.gl.depth_renderbuffer(size))
        self.target.use()
        self.frame()
        light = np.frombuffer(self.target.read(dtype="f4"), "f4").reshape(size[1], size[0], 3)[::-1].clip(0, 1)
        encoded = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
        return Image.fromarray((encoded * 255 + 0.5).astype("u1"))


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1e3


def main() -> None:
    def point(text: str) -> np.ndarray:
        return np.array(text.split(","), float)

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scene", type=Path)
    parser.add_argument("-o", "--output", type=Path)
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))), default=(1920, 1080))
    parser.add_argument("--frames", type=int, default=15)
    parser.add_argument("--eye", type=point)
    parser.add_argument("--target", type=point)
    args = parser.parse_args()
    if (args.eye is None) != (args.target is None):
        parser.error("--eye and --target go together")

    peer = Peer(Gltf(args.scene), args.size, None if args.eye is None else look_at(args.eye, args.target))
    first = milliseconds(peer.frame)
    warming = [milliseconds(peer.frame) for _ in range(WARM_UP_FRAMES - 1)][-1]
    while warming < WARM_UP_MS:
        warming += milliseconds(peer.frame)
    times = [milliseconds(peer.frame) for _ in range(args.frames)]
    pixels = bytearray(args.size[0] * args.size[1] * 4)
    readback = min(milliseconds(lambda: peer.target.color_attachments[0].read_into(pixels)) for _ in range(3))
    if args.output:
        peer.picture().save(args.output)
    print(
        json.dumps(
            {
                "scene": args.scene.stem,
                "renderer": peer.gl.info["GL_RENDERER"],
                "driver": peer.gl.info["GL_VERSION"],
                "triangles_in_frustum": sum(draw["triangles"] for draw in peer.draws),
                "first_ms": round(first, 1),
                "median_ms": round(statistics.median(times), 3),
                "readback_ms": round(readback, 3),
            }
        )
    )


if __name__ == "__main__":
    main()
