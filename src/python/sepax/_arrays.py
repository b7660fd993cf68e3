"""Turns any array-like into a clean array of doubles, without changing the value of a number."""

import numbers
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Union

import numpy as np
import numpy.typing
from numpy.typing import NDArray

from ._errors import ArgumentError, ArgumentTypeError
from ._native import MAX_MAGNITUDE, Status, message

# To a type checker, numpy's own ArrayLike leaves out [[0, 0], [0.5, 1]] and lists of fractions.
ArrayLike = Union[numpy.typing.ArrayLike, Sequence[Any]]
Doubles = NDArray[np.float64]
Index = tuple[int, ...]

# Every integer of smaller magnitude is a double.
EXACT_INTEGERS = 2.0 ** 53
RAGGED = "this is ragged: its rows must all have one length"


def first_index(flags: Any) -> Index:
    return tuple(map(int, np.unravel_index(np.argmax(flags), np.shape(flags))))


def size_in_words(array: NDArray[Any]) -> str:
    return f"an array of shape {array.shape}" if array.ndim else "one number"


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view


def _refuse_masked(value: object, name: str, index: Index = ()) -> None:
    """numpy would drop a mask in silence, also that of an array within a list."""
    if isinstance(value, np.ma.MaskedArray):
        if value.mask.any():
            raise ArgumentError(name, "this entry is masked; fill it in or leave it out",
                                index + first_index(value.mask))
    elif isinstance(value, (list, tuple)):
        for place, item in enumerate(value):
            if type(item) not in (float, int):
                _refuse_masked(item, name, (*index, place))


def _exact_double(number: Any, name: str, index: Index) -> float:
    if isinstance(number, (np.generic, np.ndarray)) and number.ndim == 0:
        number = number.item()
    if isinstance(number, (list, tuple, np.ndarray)):
        raise ArgumentError(name, RAGGED)
    if not isinstance(number, (numbers.Real, Decimal)):
        raise ArgumentTypeError(name, f"expected a real number, not {type(number).__name__}", index)
    try:
        double = float(number)
    except (OverflowError, ValueError):
        raise ArgumentError(name, "no double is near this number", index) from None
    if double != number and double == double:
        raise ArgumentError(name, f"no double equals {number!s}; to round it, convert it to "
                            "float64 first", index)
    return double


def _as_array(value: object, name: str) -> NDArray[Any]:
    try:
        _refuse_masked(value, name)
        return np.asarray(value)
    except ArgumentError:
        raise
    except (ValueError, RecursionError) as error:
        raise ArgumentError(name, RAGGED) from error
    except TypeError as error:
        raise ArgumentTypeError(name, f"numpy cannot read this: {error}") from error


def as_doubles(value: object, name: str) -> Doubles:
    """The same numbers, aligned and in C order. It may share the memory of `value`."""
    given = _as_array(value, name)
    if given.dtype == object:
        exact = [_exact_double(number, name, index) for index, number in np.ndenumerate(given)]
        return np.array(exact, np.float64).reshape(given.shape)
    if given.dtype.kind == "c":
        raise ArgumentTypeError(name, "the numbers are complex; give their .real if that is meant")
    if given.dtype.kind != "f" and not np.can_cast(given.dtype, np.float64):
        raise ArgumentTypeError(name, f"expected real numbers, not the dtype {given.dtype}")
    is_array = isinstance(value, np.ndarray)
    if is_array and given.dtype == np.float64 and given.flags.c_contiguous and given.flags.aligned:
        return given
    with np.errstate(all="ignore"):
        doubles = given.astype(np.float64, order="C")
    may_be_rounded = np.abs(doubles) >= EXACT_INTEGERS
    if given.itemsize > doubles.itemsize:
        may_be_rounded |= doubles != given
    if may_be_rounded.any():
        # In a list that also holds floats, numpy has already rounded any long integer.
        originals = given if is_array else np.array(value, object)
        for place in np.argwhere(may_be_rounded):
            index: Index = tuple(place)
            _exact_double(originals[index], name, index)
    return doubles


def as_legal_doubles(value: object, name: str) -> Doubles:
    """As as_doubles, but it also names any number that the library would refuse."""
    doubles = as_doubles(value, name)
    is_legal = np.abs(doubles) <= MAX_MAGNITUDE
    if not is_legal.all():
        index = first_index(~is_legal)
        status = Status.MAGNITUDE if np.isfinite(doubles[index]) else Status.NOT_FINITE
        raise ArgumentError(name, message(status), index)
    return doubles


def broadcast(batches: dict[str, Index]) -> Index:
    """The shape of a batch, from the shape of each argument's part in it."""
    given = {name: batch for name, batch in batches.items() if batch}
    whole: Index = ()
    for place, (name, batch) in enumerate(given.items()):
        try:
            whole = batch if whole in ((), batch) else np.broadcast_shapes(whole, batch)
        except ValueError:
            earlier = " and ".join(list(given)[:place])
            raise ArgumentError(name, f"its batch of shape {batch} does not broadcast with the "
                                f"shape {whole} of {earlier}") from None
    return whole
