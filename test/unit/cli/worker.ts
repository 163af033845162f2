/** `Worker.run` is lines 8-14, `Worker.stop` 16-17 and `backoff` 20-21. */
export const WORKER = `import time

MAX_TRIES = 3


class Worker:

    def run(self, job):
        # The server bans a client after its fourth failure.
        for attempt in range(MAX_TRIES):
            if job.send():
                return True
            time.sleep(backoff(attempt))
        return False

    def stop(self):
        self.running = False


def backoff(attempt):
    return min(30, 2 ** attempt)
`;
