# Executed before recorder.py. `Describer` turns values into text, and runs none of the project's code to do so.
import types
from collections import deque
from enum import Enum
from heapq import heappop, heappush
from io import BytesIO, StringIO
from itertools import islice

# As in describer.js.
ROOM, LEAST_ROOM, DEEPEST, FEW_FIELDS = 240, 24, 5, 4
MOST_ITEMS, MOST_FIELDS, MOST_PARTS = 20, 80, 200

# The `repr` of their types is short, and calls no other.
PLAIN_MODULES = {"datetime", "decimal", "fractions", "ipaddress", "numpy", "pathlib", "re", "uuid"}
PLAIN_TYPES = (type(None), bool, int, float, complex, range, type(...), type(NotImplemented))
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
SLOTS = (types.MemberDescriptorType, types.GetSetDescriptorType)


def cut(text, room):
    return text if len(text) <= room else text[: room - 1] + "…"


def base_of(kind):
    """It takes a type, because `isinstance` would ask a lazy proxy for its class."""
    return next((each for each in (str, bytes, bytearray, dict, *BRACKETS, *PLAIN_TYPES) if issubclass(kind, each)), None)


def fields_of(value, words):
    """Those that are stored, and so no property's. A class's own count where the function names them."""
    fields, shared = {}, {}
    for kind in reversed(type(value).__mro__):
        for name, member in list(vars(kind).items()):
            try:
                if name == "__dict__" and type(member) in SLOTS:
                    fields.update(islice(member.__get__(value).items(), 200))
                elif type(member) is types.MemberDescriptorType:
                    held = member.__get__(value)
                    if not name.startswith("__"):
                        fields[name] = held
                    elif type(held) is dict:
                        # A second `__dict__`, as where pydantic keeps the fields that a model does not declare.
                        fields.update((key, item) for key, item in islice(held.items(), 200) if type(key) is str)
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
        # What a class holds is no part of a result.
        self.shared = () if is_whole else self.words
        self.ranks = {word.lstrip("_"): rank for rank, word in reversed(list(enumerate(words)))}

    def __call__(self, value, room=ROOM, holders=()):
        try:
            return cut(self.describe(value, max(room, LEAST_ROOM), holders), 2 * ROOM)
        except Exception:
            return f"<{type(value).__name__}>"

    def opened(self, value):
        """The value's text with those of its parts, and of theirs. What the function names is opened first."""
        whole = {"text": self(value)}
        waiting, count = [(0, 0, whole, value, ())], 0
        while waiting and count < MOST_PARTS:
            unnamed, _, node, value, holders = heappop(waiting)
            holders = (*holders, value)
            for label, is_named, part in self.parts_of(value):
                count += 1
                inner = node.setdefault("parts", {})[label] = {"text": self(part, ROOM if type(part) is str else ROOM // 2, holders)}
                if not any(part is holder for holder in holders):
                    heappush(waiting, (unnamed + (not is_named), count, inner, part, holders))
        return whole

    def parts_of(self, value):
        """Each with the code that leads to it. An item is as good as named, since a loop reaches it. No code leads into a set."""
        try:
            base = base_of(type(value))
            if base in (set, frozenset) or self.plain(value, LEAST_ROOM) is not None:
                return []
            if base is dict:
                items = sorted(islice(dict.items(value), 200), key=lambda pair: self.rank_of(pair[0]) is None)
                return [(f"[{self(key, 60)}]", True, item) for key, item in items[:MOST_FIELDS]]
            if base:
                return [(f"[{at}]", True, item) for at, item in enumerate(islice(base.__iter__(value), MOST_ITEMS))]
            fields = fields_of(value, self.shared)
            names = sorted(fields, key=lambda name: (self.rank_of(name) is None, name.startswith("_")))
            return [(f".{name}", self.rank_of(name) is not None, fields[name]) for name in names[:MOST_FIELDS]]
        except Exception:
            return []

    def plain(self, value, room):
        """The text of a value that has no parts to list."""
        kind = type(value)
        name, base = kind.__name__, base_of(kind)
        if issubclass(kind, Enum):
            return f"{name}.{value._name_}"
        if base in (str, bytes, bytearray):
            text = base.__repr__(base.__getitem__(value, slice(room)))
            # An open quote would colour all that follows as a string.
            end = text[-2:] if base is bytearray else text[-1]
            return text if len(text) <= room else cut(text, room - len(end)) + end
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
        return None

    def describe(self, value, room, holders):
        kind = type(value)
        name, base, text = kind.__name__, base_of(kind), self.plain(value, room)
        if text is not None:
            return text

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
        fields = fields_of(value, self.shared)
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
            return [field for field in fields if field in named or field in others] or fields
        return named or [field for field in others if type(fields[field]) in (str, int, float)][:FEW_FIELDS]
