"""Hands out jobs on leases, and takes them back from workers that go quiet."""

from __future__ import annotations

import copy
import heapq
import itertools
import threading
import time
from typing import Any, Callable

from .job import Job, Lease, LeaseLost, State
from .retry import PermanentError, RetryPolicy


class QueueFull(RuntimeError):
    """Too many jobs are unfinished. The caller should slow down."""


class Broker:
    """A queue that runs each job at least once, and perhaps more than once.

    A silent worker may be dead or only slow, and the broker cannot tell
    which. So handlers must be safe to repeat.
    """

    def __init__(
        self,
        policy: RetryPolicy | None = None,
        lease_seconds: float = 30.0,
        capacity: int = 10_000,
        # Monotonic, because setting the wall clock forward would end every
        # lease at once.
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        if lease_seconds <= 0:
            raise ValueError("a lease must last longer than zero seconds")
        self.lease_seconds = lease_seconds
        self._policy = policy or RetryPolicy()
        self._capacity = capacity
        self._clock = clock
        self._lock = threading.Lock()
        self._ids = itertools.count(1)
        self._jobs: dict[int, Job] = {}
        self._unfinished: dict[int, Job] = {}
        self._by_key: dict[str, Job] = {}
        # Pairs of (ready_at, id). The id breaks ties in order of arrival.
        self._ready: list[tuple[float, int]] = []

    def submit(
        self, task: str, payload: Any, *, key: str | None = None, delay: float = 0.0
    ) -> int:
        """Queue a job and return its id. One key has one unfinished job."""
        with self._lock:
            # Before the capacity check: a caller who repeats a request that
            # was accepted must not be told that it was refused.
            if key is not None and key in self._by_key:
                return self._by_key[key].id
            if len(self._unfinished) >= self._capacity:
                raise QueueFull(f"{self._capacity} jobs are already unfinished")

            job = Job(next(self._ids), task, copy.deepcopy(payload), key)
            self._jobs[job.id] = self._unfinished[job.id] = job
            if key is not None:
                self._by_key[key] = job
            heapq.heappush(self._ready, (self._clock() + delay, job.id))
            return job.id

    def lease(self) -> Lease | None:
        """Take the job that has been ready longest, if there is one."""
        with self._lock:
            now = self._clock()
            # Done here and not on a timer: an expired lease matters only
            # when somebody is free to take the job.
            self._reclaim_expired(now)

            while self._ready and self._ready[0][0] <= now:
                _, job_id = heapq.heappop(self._ready)
                job = self._jobs[job_id]
                # Cancelling leaves the job in the heap, because removing it
                # from the middle would mean searching the whole heap.
                if job.state is not State.WAITING:
                    continue

                job.move_to(State.LEASED)
                # Counted now and not on failure, or a job that kills its
                # worker would never run out of attempts.
                job.attempts += 1
                job.expires_at = now + self.lease_seconds
                # A copy, so that a failed attempt cannot spoil the next.
                payload = copy.deepcopy(job.payload)
                return Lease(job.id, job.attempts, job.task, payload)
            return None

    def renew(self, lease: Lease) -> bool:
        """Extend a lease. Return False if the worker should stop instead."""
        with self._lock:
            job = self._held_by(lease)
            job.expires_at = self._clock() + self.lease_seconds
            return not job.cancel_requested

    def complete(self, lease: Lease, result: Any) -> None:
        with self._lock:
            job = self._held_by(lease)
            # Done even if a cancel came meanwhile: the work has happened,
            # and calling it cancelled would hide its effects.
            job.result = result
            self._finish(job, State.DONE)

    def fail(self, lease: Lease, error: Exception) -> None:
        with self._lock:
            job = self._held_by(lease)
            # Text only. The exception would keep every frame of its
            # traceback alive for as long as the job is remembered.
            job.errors.append(repr(error))
            if job.cancel_requested:
                self._finish(job, State.CANCELLED)
            elif isinstance(error, PermanentError):
                self._finish(job, State.DEAD)
            else:
                self._retry_or_bury(job, self._clock())

    def cancel(self, job_id: int) -> bool:
        """Make sure that a job is never started again.

        Return False if it had already finished.
        """
        with self._lock:
            job = self._find(job_id)
            if job.finished:
                return False
            if job.state is State.LEASED:
                # A thread cannot be stopped from outside. Its worker finds
                # out when it next renews the lease.
                job.cancel_requested = True
            else:
                self._finish(job, State.CANCELLED)
            return True

    def status(self, job_id: int) -> Job:
        """A copy of the job as it is now."""
        with self._lock:
            return copy.deepcopy(self._find(job_id))

    # The methods below expect the lock to be held. It is not reentrant, so
    # none of them may call a public method.

    def _find(self, job_id: int) -> Job:
        try:
            return self._jobs[job_id]
        except KeyError:
            raise LookupError(f"there is no job {job_id}") from None

    def _held_by(self, lease: Lease) -> Job:
        job = self._find(lease.job_id)
        # The state alone is not enough: the job may have been taken back and
        # leased again. The deadline is not checked, because a late worker
        # harms nobody until that happens.
        if job.state is not State.LEASED or job.attempts != lease.attempt:
            raise LeaseLost(f"attempt {lease.attempt} at job {job.id} is over")
        return job

    def _reclaim_expired(self, now: float) -> None:
        # Over a copy, since burying a job removes it from the dictionary.
        for job in list(self._unfinished.values()):
            if job.expires_at is not None and job.expires_at <= now:
                job.errors.append("the lease expired")
                self._retry_or_bury(job, now)

    def _retry_or_bury(self, job: Job, now: float) -> None:
        if not self._policy.allows_another(job.attempts):
            self._finish(job, State.DEAD)
            return
        job.move_to(State.WAITING)
        ready_at = now + self._policy.delay_after(job.attempts)
        heapq.heappush(self._ready, (ready_at, job.id))

    def _finish(self, job: Job, state: State) -> None:
        job.move_to(state)
        del self._unfinished[job.id]
        if job.key is not None:
            del self._by_key[job.key]
