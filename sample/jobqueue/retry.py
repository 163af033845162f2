"""When to try a failed job again."""

from __future__ import annotations

import random
from dataclasses import dataclass
from typing import Callable


class PermanentError(Exception):
    """Raised by a handler when another attempt would fail in the same way."""


@dataclass(frozen=True)
class RetryPolicy:
    max_attempts: int = 5
    base_delay: float = 1.0
    max_delay: float = 300.0

    def __post_init__(self) -> None:
        if self.max_attempts < 1:
            raise ValueError("a job needs at least one attempt")
        if not 0 < self.base_delay <= self.max_delay:
            raise ValueError("base_delay must be positive and at most max_delay")

    def allows_another(self, attempts: int) -> bool:
        return attempts < self.max_attempts

    def delay_after(
        self, attempts: int, rand: Callable[[], float] = random.random
    ) -> float:
        """Seconds to wait after this many failed attempts."""
        # The exponent is capped too: 2 ** 1024 does not fit in a float.
        doublings = min(attempts - 1, 64)
        ceiling = min(self.max_delay, self.base_delay * 2**doublings)
        # Jobs that failed in one outage would otherwise all come back at the
        # same moment and cause the next. Half the delay stays fixed, so that
        # no unlucky job returns at once.
        return ceiling / 2 + rand() * ceiling / 2
