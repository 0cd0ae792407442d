"""Keeps the best few rows for each of many places, while the rest stream past."""

from collections import defaultdict
from typing import Any

import numpy as np


class Shelves:
    def __init__(self, count: int, size: int) -> None:
        self._size = size
        self._floors = np.full(count, -np.inf)
        self._held: dict[int, dict[int, tuple[float, int]]] = defaultdict(dict)

    def offer(self, shelves: Any, merits: Any, rows: Any, draws: Any) -> None:
        """Parallel arrays. A draw is a hash of the text, so copies of a text enter once."""
        passing = np.flatnonzero(merits > self._floors[shelves])
        for shelf, merit, row, draw in zip(
            *(one[passing].tolist() for one in (shelves, merits, rows, draws)), strict=True
        ):
            held = self._held[shelf]
            held.setdefault(draw, (merit, -row))
            if len(held) > self._size:
                self._floors[shelf] = held.pop(min(held, key=held.__getitem__))[0]

    def rows(self, shelf: int, least: float = -np.inf) -> list[int]:
        """Best first."""
        return [-row for merit, row in sorted(self._held[shelf].values(), reverse=True) if merit >= least]
