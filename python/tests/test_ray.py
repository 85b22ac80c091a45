"""The example that spreads a data set over Ray, all on loopback."""

from pathlib import Path

import numpy as np

import fogbow as fb

EXAMPLES = Path(__file__).parents[1] / "examples"
ARGUMENTS = ["--views", "120", "--size", "320", "240"]

ALONE = f"""
    import sys, ray_dataset
    sys.argv[1:] = ["chair.glb", "alone", *{ARGUMENTS}]
    ray_dataset.main()
"""

ON_TWO_NODES = """
    import ipaddress, os, time
    from concurrent.futures import ThreadPoolExecutor
    from pathlib import Path
    import psutil, ray, ray.cluster_utils, ray_dataset, fogbow as fb

    ray_dataset.keep_ray_local(Path.cwd())
    cluster = ray.cluster_utils.Cluster()
    try:
        for _ in range(2):
            cluster.add_node(num_cpus=1, include_dashboard=False, object_store_memory=100 << 20)
        ray.init(cluster.address)
        scene, folder = fb.load("chair.glb"), Path("spread")
        done = ThreadPoolExecutor().submit(ray_dataset.draw_dataset, scene, scene.turntable(120, (320, 240)), folder, 2)

        def started():
            return psutil.Process().children(recursive=True)

        def drawing():
            found = []
            for process in started():
                try:
                    found += [process] if process.cmdline()[:1] == ["ray::Worker.draw"] else []
                except psutil.Error:
                    pass
            return found

        while not (len(list(folder.glob("*.png"))) >= 10 and (victims := drawing())):
            assert not done.done(), done.result()
            time.sleep(0.005)
        victims[0].kill()
        assert len(list(folder.glob("*.png"))) < 120
        ours = {process.pid for process in started()}
        sockets = [it for it in psutil.net_connections("tcp") if it.pid in ours and it.status == "LISTEN"]
        hosts = {it.laddr.ip.removeprefix("::ffff:") for it in sockets}
        assert hosts and all(ipaddress.ip_address(host).is_loopback for host in hosts), hosts
        print("drew", done.result(), "views on", len(ray.nodes()), "nodes")
    finally:
        ray.shutdown()
        cluster.shutdown()
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_cluster_that_loses_a_worker_writes_the_files_of_one_worker(chair, tmp_path, python):
    assert python(ALONE, PYTHONPATH=str(EXAMPLES)).endswith("drew 120 views")
    alone, scene = contents(tmp_path / "alone"), fb.load(chair)
    depth = fb.render(scene, scene.turntable(120, (320, 240))[77], outputs="depth").depth
    assert len(alone) == 360 and depth.any() and np.array_equal(np.load(tmp_path / "alone/000077-depth.npy"), depth)

    assert "drew 120 views on 2 nodes" in python(ON_TWO_NODES, PYTHONPATH=str(EXAMPLES))
    assert contents(tmp_path / "spread") == alone

    (tmp_path / "alone/000005-color.png").unlink()
    assert python(ALONE, PYTHONPATH=str(EXAMPLES)).endswith("drew 1 views")
    assert contents(tmp_path / "alone") == alone
