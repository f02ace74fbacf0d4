"""The questions before the game closes."""

from functools import reduce

from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.stage.ui import Scene
from supertrash.words import menus as words

_TRYING_SECONDS = 5
_STAY = routes.DialogButton("stay", words.STAY, "icons/back")


def ask_to_quit(services: Services) -> None:
    """Asks first, since a small child who quit by accident could not start the game again."""
    answers = _STAY, routes.DialogButton("quit", words.QUIT, "icons/quit", services.quit)
    services.router.push(routes.Dialog(words.ASK_QUIT, "icons/quit", answers))


class Leaving:
    """Delays a quit while changes are unsaved, and then asks whether to lose them."""

    def __init__(self, services: Services) -> None:
        self.may_lose = False
        """Whether the family has chosen to quit without what is unsaved."""
        self._services = services
        self._dialog: Scene | None = None
        self._has_asked = False

    def update(self) -> bool:
        """Call it in every frame. Returns whether it has just delayed a quit."""
        services, store, router = self._services, self._services.store, self._services.router
        is_held = not (services.running or self.may_lose) and bool(store.unsaved())
        if is_held:
            services.running = True
            store.retry()
        if self._dialog not in router.scenes:
            self._dialog = None
            if is_held:
                # It has no button, or a press meant for that might land on the question's Quit.
                router.push(routes.Dialog(words.SAVING, "icons/hourglass", answers=()))
                self._dialog, self._has_asked = router.top, False
        elif not (unsaved := store.unsaved()):
            services.quit()
        elif self._is_time_to_ask:
            lost = reduce(lambda a, b: words.LABELS.format(first=a, second=b), unsaved)
            answers = (
                _STAY,
                routes.DialogButton("quit", words.QUIT, "icons/quit", self._quit_anyway),
            )
            router.replace(routes.Dialog(words.ASK_TO_LOSE, answers=answers, details=(lost,)))
            self._dialog, self._has_asked = router.top, True
        return is_held

    @property
    def _is_time_to_ask(self) -> bool:
        top = self._services.router.top
        return top is self._dialog and not self._has_asked and top.opened.elapsed >= _TRYING_SECONDS

    def _quit_anyway(self) -> None:
        self.may_lose = True
        self._services.quit()
