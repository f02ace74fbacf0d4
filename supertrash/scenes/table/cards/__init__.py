"""How the action cards look, one module each. Register a new one in `LOOK_OF`."""

from typing import Any

from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import Card
from supertrash.scenes.table.cards import compost, dumpster, incinerator, landfill, recycle
from supertrash.scenes.table.cards.base import CardLook

LOOK_OF: dict[Card, CardLook[Any, Any]] = {
    look.card: look
    for look in (
        compost.LOOK,
        recycle.LOOK,
        dumpster.LOOK,
        landfill.LOOK,
        incinerator.LOOK,
    )
}


def look_for(event: CardEvent) -> CardLook[Any, Any]:
    """The look of the card that `event` belongs to."""
    return next(look for look in LOOK_OF.values() if isinstance(event, look.events))
