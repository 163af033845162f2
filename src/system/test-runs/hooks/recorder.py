# Executed inside a traced file. `Recorder` writes down calls of one function, and runs none of the project's code to do so.
import os
import sys
import types
from collections import deque
from contextvars import ContextVar
from enum import Enum
from io import BytesIO, StringIO
from itertools import islice
from json import dumps
from os import getpid, write
from time import time_ns
from weakref import ref

# As in recorder.js.
ROOM, LEAST_ROOM, DEEPEST = 240, 24, 5
FEW_FIELDS, MOST_YIELDS = 4, 8
CALLS_PER_TEST, MANY_CALLS, CALLS_PER_TEST_AFTER_MANY = 300, 5000, 5
RECORDS_PER_PATH, MOST_RECORDS = 3, 500

# The `repr` of their types is short, and calls no other.
PLAIN_MODULES = {"datetime", "decimal", "fractions", "ipaddress", "numpy", "pathlib", "re", "uuid"}
PLAIN_TYPES = (type(None), bool, int, float, complex, range, type(...), type(NotImplemented))
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
SLOTS = (types.MemberDescriptorType, types.GetSetDescriptorType)
inherited = os.environ.get("PERUSE_TEST")
open_file, path_of_file = os.open, os.path.join(MARKS, f"calls-{time_ns()}-{getpid()}")


def cut(text, room):
    return text if len(text) <= room else text[: room - 1] + "…"


def fields_of(value, words):
    """Those that are stored, and so no property's. A class's own count where the function names them."""
    fields, shared = {}, {}
    for kind in reversed(type(value).__mro__):
        for name, member in list(vars(kind).items()):
            try:
                if name == "__dict__" and type(member) in SLOTS:
                    fields.update(islice(member.__get__(value).items(), 200))
                elif type(member) is types.MemberDescriptorType and not name.startswith("__"):
                    fields[name] = member.__get__(value)
                elif name in words and not name.startswith("__"):
                    # A subclass's value, or its property, hides that of a base.
                    shared[name] = member
            except AttributeError:
                pass
    return {**{name: member for name, member in shared.items() if not hasattr(type(member), "__get__")}, **fields}


def names_in_methods(kind, words):
    """What the named methods of the class mention, and the methods that those mention."""
    members = {name: member for each in reversed(kind.__mro__) for name, member in list(vars(each).items())}
    names = list(words)
    for name in names:
        member = members.get(name)
        method = member.fget if type(member) is property else member
        if type(method) is types.FunctionType:
            names += [each for each in method.__code__.co_names if each not in names and not each.endswith("__")]
    return names[len(words) :]


class Describer:
    """Gives a value's text in about `room` characters. `words` choose the fields of an object that has many, and
    with `is_whole` only order them."""

    def __init__(self, words, is_whole=False):
        self.words, self.is_whole = dict.fromkeys(words), is_whole
        self.ranks = {word.lstrip("_"): rank for rank, word in reversed(list(enumerate(words)))}

    def __call__(self, value, room=ROOM, holders=()):
        try:
            return cut(self.describe(value, max(room, LEAST_ROOM), holders), 2 * ROOM)
        except Exception:
            return f"<{type(value).__name__}>"

    def describe(self, value, room, holders):
        # `isinstance` would ask a lazy proxy for its class.
        kind = type(value)
        name = kind.__name__
        base = next((each for each in (str, bytes, bytearray, dict, *BRACKETS, *PLAIN_TYPES) if issubclass(kind, each)), None)
        if issubclass(kind, Enum):
            return f"{name}.{value._name_}"
        if base in (str, bytes, bytearray):
            return cut(base.__repr__(base.__getitem__(value, slice(room))), room)
        if base in PLAIN_TYPES:
            return cut(base.__repr__(value), room)
        if issubclass(kind, type):
            return value.__name__
        if kind in (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, types.GeneratorType, types.CoroutineType):
            return f"<{name} {value.__name__}>"
        owner = next(each for each in kind.__mro__ if "__repr__" in vars(each))
        if owner.__module__.partition(".")[0] in PLAIN_MODULES:
            return cut(" ".join(repr(value).split("\n")), max(room, 60))
        if kind in (StringIO, BytesIO):
            return f"{name}({self(value.getvalue(), room)})"

        def listed(pairs, count, brackets, label_of=lambda key: "" if key is None else f"{key}="):
            """What the function names has the first claim on the room. What is shown keeps its order."""
            is_too_deep = len(holders) >= DEEPEST or any(value is holder for holder in holders)
            pairs = [] if is_too_deep else list(islice(pairs, 200))
            ranks = [self.rank_of(key) for key, _ in pairs]
            named = sorted((at for at, rank in enumerate(ranks) if rank is not None), key=ranks.__getitem__)
            shown, left = {}, room - len(brackets)
            for at in named + [at for at, rank in enumerate(ranks) if rank is None]:
                # The value's own named fields may run over, since any of them can decide the path.
                if left <= (0 if holders or ranks[at] is None else -ROOM // 2):
                    break
                key, item = pairs[at]
                label, share = label_of(key), left if len(shown) + 1 in (len(named), count) else left // 2
                shown[at] = label + self(item, share - len(label), (*holders, value))
                left -= len(shown[at]) + 2
            parts = [shown[at] for at in sorted(shown)]
            more = [f"… +{count - len(parts)}" if parts and base else "…"] if len(parts) < count else []
            return brackets[:-1] + ", ".join(parts + more) + brackets[-1]

        if base is dict:
            text = listed(dict.items(value), dict.__len__(value), "{}", lambda key: self(key, room // 2, (*holders, value)) + ": ")
            return text if kind is dict else f"{name}({text})"
        if base is tuple and type(getattr(kind, "_fields", None)) is tuple:
            return listed(zip(kind._fields, tuple.__iter__(value)), len(kind._fields), f"{name}()")
        if base:
            count = base.__len__(value)
            if count == 0 and BRACKETS[base] == "{}":
                return f"{name}()"
            text = listed(((None, item) for item in base.__iter__(value)), count, BRACKETS[base])
            text = text[:-1] + ",)" if base is tuple and count == 1 else text
            return text if kind in (list, tuple, set) else f"{name}({text})"
        args = BaseException.args.__get__(value) if issubclass(kind, BaseException) else ()
        if args:
            return listed(((None, item) for item in args), len(args), f"{name}()")
        fields = fields_of(value, self.words)
        return listed(((field, fields[field]) for field in self.chosen(fields, kind)), len(fields), f"{name}()")

    def rank_of(self, key):
        return self.ranks.get(key.rpartition("__")[2].lstrip("_")) if type(key) is str else None

    def chosen(self, fields, kind):
        if len(fields) <= FEW_FIELDS:
            return fields
        named = sorted((field for field in fields if self.rank_of(field) is not None), key=self.rank_of)
        named += [name for name in names_in_methods(kind, self.words) if name in fields and name not in named]
        others = [field for field in fields if field not in named and not field.startswith("_")]
        if self.is_whole:
            return named + others or fields
        return named or [field for field in others if type(fields[field]) in (str, int, float)][:FEW_FIELDS]


class Call:
    """A context manager around the function's body."""

    def __init__(self, recorder, frame, test, arguments, captured):
        self.recorder, self.frame, self.test = recorder, id(frame), test
        self.arguments, self.captured = arguments, captured
        self.before = self.texts()
        self.counts, self.yielded, self.returned = {}, [], None

    def texts(self):
        describe, captured = self.recorder.describe, {}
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
            describe = self.recorder.describe_result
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
        changed = {name: text for texts in self.texts() for name, text in texts.items() if before.get(name, text) != text}
        extras = {"captured": captured, "yielded": self.yielded, "changed": changed}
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
        self.begun = self.written = 0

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
            call = Call(self, frame, test, arguments, captured)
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
