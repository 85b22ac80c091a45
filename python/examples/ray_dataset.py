"""Draws a turntable of a model, with depth and ids, over a Ray cluster. Run it again to draw only what is missing.

    python ray_dataset.py chair.glb views --views 1000 --workers 8 [--address auto]

Every node must see the folder. Only this program reads the model: each worker gets the scene once, as a pickle.
"""

import argparse
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

import ray

import fogbow as fb
from fogbow.frame import Output

# The picture is written last, so a view that has one is whole.
FILES: dict[Output, str] = {"depth": "depth.npy", "ids": "ids.npy", "color": "color.png"}
VIEWS_IN_A_TASK = 8


def path_of(folder: Path, view: int, output: Output) -> Path:
    """Where one output of a view goes."""
    return folder / f"{view:06}-{FILES[output]}"


class Worker:
    """Keeps the scene and a renderer from task to task."""

    def __init__(self, scene: fb.Scene, folder: Path, threads: int) -> None:
        self.scene, self.folder, self.renderer = scene, folder, fb.Renderer(threads=threads)

    def draw(self, views: list[tuple[int, fb.Camera]]) -> None:
        """Writes those that are missing. A worker that is killed leaves its unfinished files only in the folder's
        `.partial`."""
        for view, camera in views:
            if not path_of(self.folder, view, "color").exists():
                frame = self.renderer.render(self.scene, camera, outputs=FILES)
                for output in FILES:
                    partial = path_of(self.folder / ".partial", view, output)
                    frame.save(partial, output)
                    partial.replace(path_of(self.folder, view, output))


def draw_dataset(scene: fb.Scene, cameras: list[fb.Camera], folder: Path, workers: int, threads: int = 1) -> int:
    """Draws the views that the folder lacks, on a Ray that has been started, and gives their count."""
    folder = folder.absolute()
    (folder / ".partial").mkdir(parents=True, exist_ok=True)
    missing = [(view, camera) for view, camera in enumerate(cameras) if not path_of(folder, view, "color").exists()]
    # Ray starts a worker that dies again, and gives it the same task.
    remote: Any = ray.remote(num_cpus=threads, max_restarts=3, max_task_retries=3, scheduling_strategy="SPREAD")(Worker)
    shared = ray.put(scene)
    pool = ray.util.ActorPool([remote.remote(shared, folder, threads) for _ in range(workers)])
    tasks = [missing[first : first + VIEWS_IN_A_TASK] for first in range(0, len(missing), VIEWS_IN_A_TASK)]
    list(pool.map_unordered(lambda worker, views: worker.draw.remote(views), tasks))
    shutil.rmtree(folder / ".partial")
    return len(missing)


def keep_ray_local(home: Path) -> None:
    """Has a Ray that is started from here listen on loopback alone, and call nobody. Call it before `ray.init`."""
    # Without this file in the home folder, Ray asks three clouds' metadata servers where it is, even with its
    # statistics off.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(HOME=str(home), RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")
    # It would still report that they are off.
    os.environ["RAY_USAGE_STATS_REPORT_URL"] = ""
    vars(ray._private.ray_constants)["ENABLE_RAY_CLUSTER"] = False


def main() -> None:
    """The command."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--views", type=int, default=100)
    parser.add_argument("--size", type=int, nargs=2, default=(640, 480), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1, help="for each worker")
    parser.add_argument("--address", help="of a running cluster; by default Ray is started on this machine alone")
    options = parser.parse_args()
    scene = fb.load(options.model)
    cameras = scene.turntable(options.views, tuple(options.size))
    with tempfile.TemporaryDirectory() as home:
        if options.address:
            ray.init(options.address)
        else:
            keep_ray_local(Path(home))
            ray.init("local", num_cpus=options.workers * options.threads, include_dashboard=False)
        try:
            print(f"drew {draw_dataset(scene, cameras, options.folder, options.workers, options.threads)} views")
        finally:
            ray.shutdown()


if __name__ == "__main__":
    main()
