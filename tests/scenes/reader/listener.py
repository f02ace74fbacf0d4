"""Stands in for AccessKit and Orca: keeps the tree, and notes what would be read out."""

from concurrent.futures import Future

from supertrash.stage.reader.tree import NEWS, WINDOW, Request, Verb


class Listener:
    """Making one turns the accessibility service on."""

    has_live_regions = False
    is_running = False
    """What the system says when asked whether a screen reader is running."""

    def __init__(self, driver):
        self._driver, self._reader = driver, driver.app.reader
        self._items, self._focus, self._heard = {}, WINDOW, []
        self.updates = 0
        self._reader.adapter = self
        self._reader._worker.submit = self._answer
        self._reader.inbox.append(True)
        driver.step()

    def update(self, changed, focus):
        before = self._items.get(focus)
        items = self._items | changed
        self._items = {number: items[number] for number in _beneath(items, WINDOW)}
        assert {focus, *changed} <= set(self._items), "AccessKit would panic"
        now = self._items[focus]
        if focus != self._focus or not before or before.label != now.label:
            self._heard.append(now.label)
        if focus != self._focus or not before or before.description != now.description:
            self._heard.append(now.description)
        self._focus, self.updates = focus, self.updates + 1

    def _answer(self, _question):
        answer = Future()
        answer.set_result(self.is_running)
        return answer

    def place(self, window, *, focused):
        pass

    def heard(self):
        """All since the last call."""
        heard, self._heard = self._heard, []
        return " ".join(" ".join(heard).split())

    @property
    def focused(self):
        return self._items[self._focus]

    @property
    def news(self):
        return self._items[NEWS].label

    @property
    def items(self):
        return list(self._items.values())

    def members(self, item):
        return [self._items[number] for number in item.children]

    def number_of(self, label):
        return next(n for n, item in self._items.items() if item.pressable and item.label == label)

    def item(self, label):
        return self._items[self.number_of(label)]

    def ask(self, verb, label, value=0):
        self._reader.inbox.append(Request(verb, self.number_of(label), value))
        self._driver.step()

    def press(self, label):
        self.ask(Verb.PRESS, label)


def _beneath(items, number):
    yield number
    for child in items[number].children:
        yield from _beneath(items, child)
