"""pyrender's window, which fogbow does not have."""

from typing import Any


class Viewer:
    """Making one raises `NotImplementedError`."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        raise NotImplementedError(
            "fogbow opens no window, so there is no Viewer: draw with OffscreenRenderer, and save or show its picture"
        )
