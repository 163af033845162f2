# Executed inside a traced file, after describer.py. `Recorder` writes down calls of one function.
import os
import sys
from contextvars import ContextVar
from json import dumps
from os import getpid, write
from time import time_ns
from weakref import ref

# As in recorder.js.
MOST_YIELDS = 8
CALLS_PER_TEST, MANY_CALLS, CALLS_PER_TEST_AFTER_MANY = 300, 5000, 5
OPENED_PER_TEST, MOST_OPENED = 10, 500
RECORDS_PER_PATH, MOST_RECORDS = 3, 500

inherited = os.environ.get("PERUSE_TEST")
open_file, path_of_file = os.open, os.path.join(MARKS, f"calls-{time_ns()}-{getpid()}")


class Call:
    """A context manager around the function's body."""

    def __init__(self, recorder, frame, test, arguments, captured, is_opened):
        self.recorder, self.frame, self.test, self.locals = recorder, id(frame), test, {}
        self.arguments, self.captured = arguments, captured
        self.before = self.given(recorder.describe)
        self.opened = is_opened and self.opened_now()
        self.counts, self.yielded, self.opened_yields, self.returned = {}, [], [], None

    def opened_now(self):
        return {name: value for values in self.given(self.recorder.describe.opened) for name, value in values.items()}

    def given(self, describe):
        captured = {}
        for name, read in self.captured.items():
            try:
                captured[name] = describe(read())
            except NameError:
                pass
        return {name: describe(value) for name, value in self.arguments.items()}, captured

    def __enter__(self):
        self.recorder.calls[self.frame] = self

    def __exit__(self, kind, error, traceback):
        self.recorder.calls.pop(self.frame, None)
        try:
            describe, self.locals = self.recorder.describe_result, dict(sys._getframe(1).f_locals)
            if kind is None:
                self.write(returned=describe(self.returned))
            elif kind is not GeneratorExit:
                args = BaseException.args.__get__(error)
                is_message = len(args) == 1 and type(args[0]) is str
                self.write(raised=cut(f"{kind.__name__}: {args[0][:ROOM]}", ROOM) if is_message else describe(error))
        except Exception:
            # No test is failed for the recording, as at the limit of recursion or with every file closed.
            pass

    def write(self, **ending):
        recorder, (arguments, captured), lines = self.recorder, self.before, sorted(self.counts)
        before = {**arguments, **captured}
        path = (tuple(lines), *(ending or [len(self.yielded)]))
        if not recorder.is_news(path, self.test, sum(map(len, before.values()))):
            return
        changed = {name: text for texts in self.given(recorder.describe) for name, text in texts.items() if before.get(name, text) != text}
        known = {**self.arguments, **{name: self.locals.get(name) for name in (*captured, "__class__")}}
        own = {name: recorder.describe(value, ROOM // 2) for name, value in self.locals.items() if known.get(name, known) is not value}
        extras = {"locals": own, "captured": captured, "yielded": self.yielded, "changed": changed}
        if self.opened is not False:
            returned = {"returned": recorder.describe_result.opened(self.returned)} if "returned" in ending else {}
            extras["opened"] = {"before": self.opened, "after": self.opened_now(), "yielded": self.opened_yields, **returned}
        record = {"arguments": arguments, "lines": lines, "counts": [max(self.counts[line].values()) for line in lines], **ending}
        record.update((name, extra) for name, extra in extras.items() if extra)
        write(recorder.file, f"{self.test}\t{dumps(record)}\n".encode())


class Unrecorded:
    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        pass


def running_test(frame):
    """A command of the reader's own has no hook that names the test, so the stack does."""
    test = getattr(sys, "peruse_test", inherited)
    if test:
        return test
    found = ["", ""]
    while frame:
        code, frame = frame.f_code, frame.f_back
        if code.co_name.startswith("test") and "test" in os.path.basename(code.co_filename):
            found = [code.co_filename, code.co_name]
    return dumps(found)


class Recorder:
    def __init__(self, words):
        self.describe, self.describe_result = Describer(words), Describer(words, is_whole=True)
        self.calls, self.calls_by_test, self.paths = {}, {}, {}
        self.code = self.file = None
        # A task inherits the call that was begun last where the task was made.
        self.inherited = ContextVar("peruse", default=None)
        self.begun = self.opened = self.written = 0

    def begin(self, arguments, captured):
        try:
            frame = sys._getframe(1)
            self.code, test = frame.f_code, running_test(frame)
            count = self.calls_by_test[test] = self.calls_by_test.get(test, 0) + 1
            if count > (CALLS_PER_TEST if self.begun < MANY_CALLS else CALLS_PER_TEST_AFTER_MANY):
                self.inherited.set(False)
                return Unrecorded()
            if self.file is None:
                self.file = open_file(path_of_file, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
            self.begun += 1
            is_opened = count <= OPENED_PER_TEST and self.opened < MOST_OPENED
            self.opened += is_opened
            call = Call(self, frame, test, arguments, captured, is_opened)
            self.inherited.set(ref(call))
            return call
        except Exception:
            return Unrecorded()

    def current(self):
        """The call that a line belongs to. An inner function can run on the stack of a task or a thread of its own."""
        frame = sys._getframe(2) if self.calls else None
        while frame and frame.f_code is not self.code:
            frame = frame.f_back
        if frame or not self.calls:
            return self.calls.get(id(frame))
        inherited, running = self.inherited.get(), list(self.calls.values())
        if inherited is None:
            return running[0] if len(running) == 1 else None
        return next((call for call in running if inherited and call is inherited()), None)

    def ran(self, statement, *lines):
        """A line ran as often as the most run of its statements."""
        call = self.current()
        for line in lines if call else ():
            counts = call.counts.setdefault(line, {})
            counts[statement] = counts.get(statement, 0) + 1

    def returned(self, value):
        call = self.current()
        if call:
            call.returned = value
        return value

    def yielded(self, value, prefix):
        call = self.current()
        if call and len(call.yielded) <= MOST_YIELDS:
            call.yielded.append(prefix + self.describe_result(value, ROOM // 3) if len(call.yielded) < MOST_YIELDS else "…")
            if call.opened is not False and len(call.yielded) <= MOST_YIELDS:
                call.opened_yields.append(self.describe_result.opened(value))
            try:
                # Its caller may never ask for more.
                call.write()
            except Exception:
                pass
        return value

    def is_news(self, path, test, length):
        """A path is written for its first few tests, since some may fail, and then only with shorter arguments."""
        tests, shortest = self.paths.get(path, ((), length))
        is_new_test = test not in tests and len(tests) < RECORDS_PER_PATH
        if self.written >= MOST_RECORDS or not (is_new_test or length < shortest):
            return False
        self.paths[path] = ((*tests, test) if is_new_test else tests, min(length, shortest))
        self.written += 1
        return True
