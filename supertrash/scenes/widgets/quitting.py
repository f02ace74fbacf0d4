"""The question before the game closes."""

from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.words import common
from supertrash.words import title as words


def ask_to_quit(services: Services) -> None:
    """Asks first, since a small child who quit by accident could not start the game again."""
    answers = (
        routes.Answer("stay", words.STAY, "icons/back"),
        routes.Answer("quit", common.QUIT, "icons/quit", services.quit),
    )
    services.router.push(routes.Dialog(words.ASK_QUIT, "icons/quit", answers))
