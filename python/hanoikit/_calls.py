"""The ways in which a student's function may want to be called, from its signature."""

import inspect
import itertools
import re
import string
from collections.abc import Callable, Sequence
from inspect import Parameter
from typing import Any, NamedTuple

from ._options import Options, PegName

_WORDS = {
    "source": "source src from frm fro fr start origin orig begin init initial origen quelle von",
    "target": "target tgt to dest dst des destination end goal final finish destino ziel nach",
    "spare": "spare aux auxiliary auxilary auxillary auxiliar helper help temp tmp temporary via "
    "using with through other buffer extra intermediate inter storage hilf",
    "disks": "n disk disks disc discs height size rings",
    "moves": "moves steps result results res out output acc accumulator log history path solution",
}
_ROLE_OF_WORD = {word: role for role, words in _WORDS.items() for word in words.split()}
_PEG_ROLES = ("source", "target", "spare")
_PEG_NOUN = re.compile("(?:peg|rod|pole|tower|post|stack)")
# Each unnamed peg multiplies the orders to try.
_MOST_PEGS = 6


class UnknownSignature(Exception):
    """There is no telling how to call the function. The message is for the student."""


class Call(NamedTuple):
    """One way to call a function, the same at every size."""

    disks: str | None
    pegs: dict[str, PegName]
    accumulator: str | None
    # Whether the parameters' names call for this order of pegs, or else it has the source first.
    is_usual: bool = True

    def bind(self, function: Callable[..., object], disks: int) -> inspect.BoundArguments:
        """The arguments. The accumulator is among them, and may be the function's own default."""
        bound = _signature(function).bind_partial()
        bound.arguments.update(self.pegs)
        if self.disks is not None:
            bound.arguments[self.disks] = disks
        bound.apply_defaults()
        if self.accumulator is not None:
            bound.arguments.setdefault(self.accumulator, [])
        return bound

    def describe(self, function: Callable[..., object]) -> str:
        """As in `hanoi(n, a='A', b='B', c='C')`."""
        shown = {name: f"{name}={peg!r}" for name, peg in self.pegs.items()}
        shown |= {self.disks: self.disks} if self.disks else {}
        shown |= {self.accumulator: f"{self.accumulator}=[]"} if self.accumulator else {}
        arguments = (shown[name] for name in _signature(function).parameters if name in shown)
        return f"{getattr(function, '__name__', 'function')}({', '.join(arguments)})"


def calls(function: Callable[..., object], options: Options) -> list[list[Call]]:
    """The calls to try, likeliest first: a list of orders for each way to name the pegs."""
    parameters = [
        parameter
        for parameter in _signature(function).parameters.values()
        if parameter.kind not in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    ]
    count = len(options.names or ()) or options.pegs or 3
    disks = _disks_parameter(parameters)
    others = [parameter for parameter in parameters if parameter is not disks]
    accumulator = next(filter(_is_accumulator, others), None)
    pegs = [other for other in others if other is not accumulator and _is_peg(other)]
    if accumulator is None and sum(map(_is_required, pegs)) == count + 1 and _appends(function):
        accumulator = pegs.pop(count) if _role(pegs[count]) not in _PEG_ROLES else None
    # What follows a full set of pegs is left to its default.
    pegs[count:] = filter(_is_required, pegs[count:])
    if len(pegs) > min(count, _MOST_PEGS) or len(pegs) == 1 and _is_required(pegs[0]):
        raise UnknownSignature(
            f"It is not clear what to pass for {', '.join(peg.name for peg in pegs)}. "
            "Take the number of disks and the pegs, and give other parameters a default."
        )
    bare = Call(disks.name if disks else None, {}, accumulator.name if accumulator else None)
    if len(pegs) < 2:
        return [[bare]]
    groups = [_orders(bare, pegs, row) for row in _rows(options, count)]
    return groups if any(map(_is_required, pegs)) else [*groups, [bare]]


def _signature(function: Callable[..., object]) -> inspect.Signature:
    try:
        signature = inspect.signature(function)
    except ValueError:
        return inspect.signature(lambda n, /: None)
    kinds = [parameter.kind for parameter in signature.parameters.values()]
    if kinds[:1] != [Parameter.VAR_POSITIONAL]:
        return signature
    # A decorator without `functools.wraps` hides the signature of the function in its closure.
    held = inspect.getclosurevars(function).nonlocals if inspect.isfunction(function) else {}
    inner = [own for own in held.values() if inspect.isfunction(own) and own is not function]
    return _signature(inner[0]) if len(inner) == 1 else inspect.signature(lambda n, /: None)


def _appends(function: Callable[..., object]) -> bool:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code is not None and not {"append", "extend"}.isdisjoint(code.co_names)


def global_lists(function: Callable[..., object]) -> list[list[object]]:
    """The lists of the function's module whose names say that they collect moves."""
    names = getattr(inspect.unwrap(function), "__globals__", {})
    lists = {name: own for name, own in names.items() if isinstance(own, list)}
    return [own for name, own in lists.items() if _role_of_name(name) == "moves"]


def _role(parameter: Parameter) -> str | None:
    return _role_of_name(parameter.name)


def _role_of_name(name: str) -> str | None:
    """What a name such as `from_rod`, `toPole` or `num_disks` says, if it says one thing."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()
    words = re.findall("[a-z]+", _PEG_NOUN.sub(" ", spaced))
    roles = {_ROLE_OF_WORD[word] for word in words if word in _ROLE_OF_WORD}
    if "disks" in roles:
        return "disks"
    return roles.pop() if len(roles) == 1 else None


def _is_required(parameter: Parameter) -> bool:
    return parameter.default is Parameter.empty


def _disks_parameter(parameters: list[Parameter]) -> Parameter | None:
    unnamed = [
        parameter
        for parameter in parameters
        if _role(parameter) not in _PEG_ROLES
        and (_is_required(parameter) or type(parameter.default) is int)
    ]
    named = [parameter for parameter in parameters if _role(parameter) == "disks"]
    first = [parameter for parameter in parameters[:1] if parameter in unnamed]
    required = [parameter for parameter in named if _is_required(parameter)]
    return next(iter(required or [*filter(_is_required, first)] or named or unnamed), None)


def _is_accumulator(parameter: Parameter) -> bool:
    if not _is_required(parameter):
        default = parameter.default
        return isinstance(default, list) and (not default or _role(parameter) == "moves")
    return _role(parameter) == "moves" or bool(re.search("list|lst", parameter.name.lower()))


def _is_peg(parameter: Parameter) -> bool:
    default: Any = parameter.default
    if _is_required(parameter):
        return True
    if parameter.kind is Parameter.KEYWORD_ONLY and _role(parameter) not in _PEG_ROLES:
        return False
    if isinstance(default, str):
        return any(map(str.isalnum, default)) and "{" not in default
    if default is None:
        return _role(parameter) in _PEG_ROLES
    is_short = len(_PEG_NOUN.sub("", parameter.name).strip("_0123456789")) <= 1
    return type(default) is int and (is_short or _role(parameter) in _PEG_ROLES)


def _rows(options: Options, count: int) -> list[list[PegName]]:
    """Each way to name the pegs, as the source, the target and then the spares."""
    rows: list[Sequence[PegName]] = [
        string.ascii_uppercase[:count],
        range(1, count + 1),
        range(count),
    ]
    if options.names:
        are_numbers = all(name.isdecimal() for name in options.names)
        rows = [options.names, *([[*map(int, options.names)]] if are_numbers else [])]
    is_word = options.target in ("last", "any") and options.target not in (options.names or ())
    target = None if is_word else options.target
    stated = [name for name in (options.source, target) if name is not None]
    stated += re.findall("[^:,]+", options.allow or "")
    fitting = [row for row in rows if all(_place(row, name) is not None for name in stated)]
    if not fitting and options.names:
        # Named pegs answer to their letter and their number too.
        fitting = rows
    elif not fitting:
        spares = [f"spare{index or ''}" for index in range(count - 2)]
        fitting = [[options.source or "source", *spares, target or "target"]]
    return [_by_role(row, options.source, target) for row in fitting]


def _place(row: Sequence[PegName], name: str | None) -> int | None:
    names = [str(peg).casefold() for peg in row]
    return names.index(name.casefold()) if name and name.casefold() in names else None


def _by_role(row: Sequence[PegName], source: str | None, target: str | None) -> list[PegName]:
    def place(name: str | None) -> int | None:
        rows = (row, string.ascii_uppercase[: len(row)], range(1, len(row) + 1))
        return next((at for own in rows if (at := _place(own, name)) is not None), None)

    first, last = place(source) or 0, place(target)
    last = len(row) - 1 if last is None else last
    spares = [peg for at, peg in enumerate(row) if at not in (first, last)]
    return [row[first], row[last], *spares]


def _orders(bare: Call, pegs: list[Parameter], row: list[PegName]) -> list[Call]:
    """Each choice of a source and a target among the parameters that their names allow."""
    roles = [role if role in _PEG_ROLES else None for role in map(_role, pegs)]
    pairs = sorted(itertools.permutations(range(len(pegs)), 2), key=lambda p: (p[0], -p[1]))

    def fits(source: int, target: int) -> bool:
        given = {source: "source", target: "target"}
        return all(role in (None, given.get(at, "spare")) for at, role in enumerate(roles))

    pairs = [pair for pair in pairs if fits(*pair)] or pairs
    orders = []
    for source, target in pairs:
        spares = [at for at in range(len(pegs)) if at not in (source, target)]
        named = {
            pegs[at].name: peg for at, peg in zip([source, target, *spares], row, strict=False)
        }
        orders.append(bare._replace(pegs=named, is_usual=source == pairs[0][0]))
    return orders
