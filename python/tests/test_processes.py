"""Threads, forks, signals and memory."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import fogbow as fb


def test_threads_share_a_scene_and_a_renderer():
    scene, shared = fb.load("demo:glass"), fb.Renderer()
    cameras = scene.turntable(24, (48, 32))
    expected = [shared.render(scene, camera).color for camera in cameras]
    with ThreadPoolExecutor(6) as pool:
        for draw in (shared.render, fb.render):
            assert np.array_equal([frame.color for frame in pool.map(draw, [scene] * 24, cameras)], expected)


def test_drawing_lets_other_threads_run(python):
    # With no switches forced, the main thread goes on only once the other gives up the GIL.
    program = """
        import sys, threading, fogbow as fb
        scene, events = fb.load("demo:forest"), []
        camera, renderer = scene.framing(), fb.Renderer()
        renderer.render(scene, camera, size=(8, 8))
        sys.setswitchinterval(1000)
        thread = threading.Thread(target=lambda: events.append(renderer.render(scene, camera) and "drawn"))
        thread.start()
        events.append("meanwhile")
        thread.join()
        print(*events)
    """
    assert python(program) == "meanwhile drawn"


def test_edits_in_one_thread_leave_anothers_frames_whole(wall):
    (scene, thing, camera), stop = wall, threading.Event()

    def edit():
        while not stop.wait(1e-4):
            thing.vertices = thing.vertices * [1, 1, -1] + [0, 0, 1]

    thread = threading.Thread(target=edit)
    thread.start()
    seen = [set(np.round(fb.render(scene, camera, outputs="depth").depth.ravel(), 3).tolist()) for _ in range(200)]
    stop.set()
    thread.join()
    assert all(depths in ({0, 3}, {0, 4}) for depths in seen)


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_workers_draw_after_their_parent_has(python, method):
    program = f"""
        import multiprocessing, fogbow as fb
        own = fb.Renderer(threads=2)

        def draw(scene):
            scene.add(fb.Mesh([[0, 0, 0], [1, 0, 0], [0, 1, 0]]), fb.Material(color_map=[[9] * 64] * 64))
            return [it(scene, size=(128, 96)).color.tobytes() for it in (fb.render, own.render)]

        if __name__ == "__main__":
            scene = fb.load("demo:glass")
            expected = draw(scene.copy())
            with multiprocessing.get_context("{method}").Pool(2) as pool:
                print(pool.map(draw, [scene] * 4, 1) == [expected] * 4)
    """
    assert python(program) == "True"


def test_a_gpu_renderer_across_a_fork_is_an_error(python, gpu):
    program = """
        import os, sys, fogbow as fb
        renderer = fb.Renderer("gpu")
        if not os.fork():
            try:
                renderer.render(fb.Scene(), fb.Camera(), size=(8, 8))
            except fb.GpuError as error:
                print(error)
            sys.exit()
        assert os.wait()[1] == 0
    """
    assert "forked" in python(program)


def test_ctrl_c_stops_a_batch_that_would_take_hours(python):
    program = """
        import os, signal, threading, fogbow as fb
        signal.signal(signal.SIGINT, signal.default_int_handler)
        scene, renderer = fb.load("demo:forest"), fb.Renderer()
        cameras = [scene.framing((16, 16))] * 1_000_000
        threading.Timer(3, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            renderer.render_batch(scene, cameras)
        except KeyboardInterrupt:
            print(renderer.render(scene, cameras[0]))
    """
    assert python(program) == "<fogbow.Frame of 16x16: color>"


def test_a_hundred_thousand_new_meshes_leave_memory_level(python):
    program = """
        import numpy as np, fogbow as fb
        scene, renderer, camera = fb.Scene(), fb.Renderer(), fb.Camera.look_at((0, 0, 3), size=(16, 16))
        scene.add(fb.Light.head())
        random, pages = np.random.default_rng(0), []
        for frame in range(100_000):
            thing = scene.add(fb.Mesh(random.random((30, 3))), fb.Material(random.random(3)))
            assert renderer.render(scene, camera, outputs=("color", "ids")).ids.max() == thing.id
            scene.remove(thing)
            if frame % 10_000 == 9_999:
                pages.append(int(open("/proc/self/statm").read().split()[1]))
        print(max(pages) - pages[0])
    """
    # Twelve bytes a frame would be more.
    assert int(python(program)) * 4096 < 1 << 20
