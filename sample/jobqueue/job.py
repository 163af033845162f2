"""A job, and the states that it moves through."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import Any


class State(Enum):
    WAITING = "waiting"
    LEASED = "leased"
    DONE = "done"
    DEAD = "dead"
    CANCELLED = "cancelled"


# A state with no entry here is final.
_MOVES = {
    State.WAITING: {State.LEASED, State.CANCELLED},
    State.LEASED: {State.WAITING, State.DONE, State.DEAD, State.CANCELLED},
}


class IllegalMove(RuntimeError):
    """The broker tried a change of state that should be impossible."""


class LeaseLost(RuntimeError):
    """The job is no longer this worker's, and may be running elsewhere."""


@dataclass(frozen=True)
class Lease:
    """A worker's right to run one attempt at a job.

    The worker gets this and never the job itself, so it cannot change the
    job's state behind the broker's lock.
    """

    job_id: int
    attempt: int
    task: str
    payload: Any


@dataclass
class Job:
    id: int
    task: str
    payload: Any
    key: str | None = None
    state: State = State.WAITING
    attempts: int = 0
    expires_at: float | None = None
    cancel_requested: bool = False
    result: Any = None
    errors: list[str] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return self.state not in _MOVES

    def move_to(self, state: State) -> None:
        if state not in _MOVES.get(self.state, ()):
            raise IllegalMove(
                f"job {self.id} cannot go from {self.state.value} to {state.value}"
            )
        self.state = state
        if state is not State.LEASED:
            self.expires_at = None
