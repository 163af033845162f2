import threading
import unittest

from jobqueue.broker import Broker, QueueFull
from jobqueue.job import LeaseLost, State
from jobqueue.retry import PermanentError, RetryPolicy


class BrokerTest(unittest.TestCase):
    def setUp(self):
        self.now = 0.0
        self.broker = Broker(
            RetryPolicy(max_attempts=2), lease_seconds=10, capacity=2, clock=lambda: self.now
        )

    def state_of(self, job_id):
        return self.broker.status(job_id).state

    def test_a_lease_must_last(self):
        with self.assertRaises(ValueError):
            Broker(lease_seconds=0)

    def test_jobs_are_leased_in_order_of_arrival(self):
        self.broker.submit("send", "first")
        self.broker.submit("send", "second")
        self.assertEqual(self.broker.lease().payload, "first")
        self.assertEqual(self.broker.lease().payload, "second")
        self.assertIsNone(self.broker.lease())

    def test_a_delayed_job_is_ready_at_its_time(self):
        self.broker.submit("send", "later", delay=5)
        self.assertIsNone(self.broker.lease())
        self.now = 5
        self.assertIsNotNone(self.broker.lease())

    def test_a_full_queue_refuses_a_new_job(self):
        self.broker.submit("send", "a")
        self.broker.submit("send", "b")
        with self.assertRaises(QueueFull):
            self.broker.submit("send", "c")

    def test_a_repeated_key_gets_the_same_job(self):
        first = self.broker.submit("send", "a", key="order-7")
        self.assertEqual(self.broker.submit("send", "a", key="order-7"), first)

    def test_a_repeated_key_is_accepted_by_a_full_queue(self):
        first = self.broker.submit("send", "a", key="order-7")
        self.broker.submit("send", "b")
        self.assertEqual(self.broker.submit("send", "a", key="order-7"), first)

    def test_a_key_is_free_once_its_job_is_done(self):
        first = self.broker.submit("send", "a", key="order-7")
        self.broker.complete(self.broker.lease(), "sent")
        self.assertNotEqual(self.broker.submit("send", "a", key="order-7"), first)

    def test_the_caller_cannot_change_a_submitted_payload(self):
        recipients = ["ann"]
        self.broker.submit("send", recipients)
        recipients.clear()
        self.assertEqual(self.broker.lease().payload, ["ann"])

    def test_a_failed_attempt_cannot_spoil_the_next(self):
        self.broker.submit("send", ["ann"])
        lease = self.broker.lease()
        lease.payload.clear()
        self.broker.fail(lease, OSError("down"))
        self.now = 5
        self.assertEqual(self.broker.lease().payload, ["ann"])

    def test_a_cancelled_job_is_passed_over(self):
        cancelled = self.broker.submit("send", "unwanted")
        self.broker.submit("send", "wanted")
        self.broker.cancel(cancelled)
        self.assertEqual(self.broker.lease().payload, "wanted")

    def test_a_finished_job_cannot_be_cancelled(self):
        job_id = self.broker.submit("send", "a")
        self.broker.complete(self.broker.lease(), "sent")
        self.assertFalse(self.broker.cancel(job_id))

    def test_a_worker_hears_of_a_cancel_when_it_renews(self):
        job_id = self.broker.submit("send", "a")
        lease = self.broker.lease()
        self.broker.cancel(job_id)
        self.assertFalse(self.broker.renew(lease))
        self.broker.fail(lease, OSError("stopped"))
        self.assertIs(self.state_of(job_id), State.CANCELLED)

    def test_a_renewed_lease_does_not_expire(self):
        job_id = self.broker.submit("send", "a")
        lease = self.broker.lease()
        self.now = 9
        self.broker.renew(lease)
        self.now = 15
        self.broker.lease()
        self.assertIs(self.state_of(job_id), State.LEASED)

    def test_a_late_worker_cannot_finish_the_next_attempt(self):
        self.broker.submit("send", "a")
        late = self.broker.lease()
        self.now = 10
        self.broker.lease()
        self.now = 15
        self.assertEqual(self.broker.lease().attempt, 2)
        with self.assertRaises(LeaseLost):
            self.broker.complete(late, "sent")

    def test_a_job_that_kills_its_workers_runs_out_of_attempts(self):
        job_id = self.broker.submit("send", "poison")
        for self.now in (0, 20, 40, 60):
            self.broker.lease()
        self.assertIs(self.state_of(job_id), State.DEAD)

    def test_a_permanent_error_is_not_retried(self):
        job_id = self.broker.submit("send", "a")
        self.broker.fail(self.broker.lease(), PermanentError("no such address"))
        self.assertIs(self.state_of(job_id), State.DEAD)

    def test_an_unknown_job_is_named(self):
        with self.assertRaisesRegex(LookupError, "there is no job 9"):
            self.broker.status(9)

    def test_no_other_thread_sees_a_failure_half_recorded(self):
        job_id = self.broker.submit("send", "a")
        seen = []
        watcher = threading.Thread(target=lambda: seen.append(self.state_of(job_id)))

        class Interrupting(Exception):
            def __repr__(self):
                # `fail` calls this halfway, while the job is still leased.
                watcher.start()
                watcher.join(0.1)
                return "timeout"

        self.broker.fail(self.broker.lease(), Interrupting())
        watcher.join()
        self.assertEqual(seen, [State.WAITING])
