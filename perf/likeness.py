"""How close two pictures are."""

import math
from pathlib import Path

import numpy as np
from PIL import Image

FAR_LEVELS = 8


def likeness(first: Path, second: Path) -> tuple[float, float]:
    """The PSNR in dB over red, green and blue, and the share of pixels with a channel over FAR_LEVELS apart."""
    a, b = (np.asarray(Image.open(path).convert("RGB"), np.int32) for path in (first, second))
    apart = np.abs(a - b)
    mean_square = float(np.mean(apart**2))
    psnr = 10 * math.log10(255**2 / mean_square) if mean_square else math.inf
    return psnr, float(np.mean(apart.max(axis=2) > FAR_LEVELS))
