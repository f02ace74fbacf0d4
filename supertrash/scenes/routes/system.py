"""Dialogs and faults."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from supertrash.stage.router import Route
from supertrash.words import Text, common


class Answer(NamedTuple):
    """One of a dialog's buttons."""

    id: str
    label: Text
    icon: str
    then: Callable[[], object] | None = None
    says: Text = ""


class Oops(Route, frozen=True):
    scene = "supertrash.scenes.oops:OopsScreen"
    log_file: Path | None


class Repairing(Route, frozen=True):
    scene = "supertrash.scenes.repairing:RepairingScreen"
    progress: Callable[[], float | None]


class Dialog(Route, frozen=True):
    scene = "supertrash.scenes.widgets.dialog:DialogScreen"
    message: Text
    picture: str = "icons/warning"
    answers: Sequence[Answer] = (Answer("ok", common.OK, "icons/tick"),)
    details: Sequence[Text] = ()
