"""Computes the log-mel spectrogram on which Whisper was trained."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voices.audio import RATE, Samples

_BANDS = 80
_WINDOW = 400
_HOP = 160


def log_mel(samples: Samples) -> NDArray[np.float32]:
    """One row for each band and one column for each 10 ms."""
    frames = sliding_window_view(np.pad(samples, _WINDOW // 2, "reflect"), _WINDOW)[:-1:_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
    # A matrix product would wake BLAS threads, which then spin on the cores that the model needs.
    level = np.log10(np.einsum("bf,tf->bt", _filters(), power).clip(min=1e-10))
    level = level.clip(min=level.max() - 8)
    return np.ascontiguousarray((level + 4) / 4, np.float32)


@cache
def _filters() -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz (15 mels), then log."""
    mels_per_e_fold = 27 / np.log(6.4)
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) * mels_per_e_fold, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) / mels_per_e_fold))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    return np.array(
        [
            np.interp(hertz, (low, peak, high), (0, 2 / (high - low), 0))
            for low, peak, high in sliding_window_view(edges, 3)
        ]
    )
