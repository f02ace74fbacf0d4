"""Sets up a game and plays it through AT-SPI alone, knowing nothing but what that tells it.

It runs on the system's Python, which has pyatspi, and prints what it hears and presses.
"""

import re
import time
from typing import NamedTuple

import pyatspi
from gi.repository import GLib

NAME = "Al"
TARGET = re.compile(r"(You can pick this|Suggested)\.$")
PATIENCE = 120


class Item(NamedTuple):
    group: str
    name: str
    node: pyatspi.Accessible


class Client:
    def __init__(self):
        self.heard = []
        self._focus = None
        events = "object:state-changed:focused", "object:property-change:accessible-description"
        pyatspi.Registry.registerEventListener(self._hear, *events)
        GLib.timeout_add(100, lambda: True)  # So that no wait is endless.

    def _hear(self, event):
        """As Orca does, it hears only of the control that has the focus."""
        try:
            if "focused" in event.type and event.detail1:
                self._focus = event.source
                self.heard.append(event.source.description)
            elif "description" in event.type and event.source == self._focus:
                self.heard.append(event.any_data)
        except GLib.Error:  # It has gone already.
            pass

    def until(self, condition, seconds=PATIENCE):
        deadline, context = time.monotonic() + seconds, GLib.MainContext.default()
        while True:
            try:
                if found := condition():
                    return found
            except (GLib.Error, AttributeError):  # The screen changed while it was being read.
                pass
            assert time.monotonic() < deadline, [item[:2] for item in self.items()]
            context.iteration(True)
            while context.iteration(False):
                pass

    @property
    def window(self):
        return next((window for app in pyatspi.Registry.getDesktop(0) for window in app), None)

    def items(self):
        found = []
        for node in self.window or ():
            if node.getRole() == pyatspi.ROLE_PANEL:
                found += [Item(node.name, each.name, each) for each in node]
            else:
                found.append(Item("", node.name, node))
        return [item for item in found if item.node.getRole() != pyatspi.ROLE_LABEL]

    def find(self, name, group=None):
        def matching():
            return [at for at in self.items() if at.name == name and group in (None, at.group)]

        self.until(matching)
        time.sleep(0.5)  # A press any sooner after a change of screen is taken for a slip.
        return self.until(matching)[0]

    def press(self, item):
        print(f"> {item.name}")
        item.node.queryAction().doAction(0)

    def go(self, name, screen):
        self.press(self.find(name))
        self.until(lambda: self.window.name == screen)

    def choose(self, name, group):
        item = self.find(name, group)
        self.press(item)
        self.until(lambda: item.node.getState().contains(pyatspi.STATE_CHECKED))


def set_up(client):
    client.go("Grown-ups", "Grown-ups")
    client.go("Settings", "Settings")
    client.choose("Instant", "Speed for people")
    client.choose("Instant", "Speed for bots")
    music = client.find("Music").node.queryValue()
    music.currentValue = 2
    client.until(lambda: music.currentValue == 2)
    client.go("Back", "Grown-ups")
    client.go("Back", "Title")
    client.go("Play together", "Seating")
    client.go("Rocky", "Player")
    client.press(client.find("My name"))
    client.press(client.find("Type a name"))
    for count, letter in enumerate(NAME, 1):
        client.press(client.find(letter))
        field = client.find("Type a name").node.queryText()
        client.until(lambda: field.getText(0, -1) == NAME[:count])  # noqa: B023
    client.press(client.find("OK"))
    client.press(client.find("Save"))
    client.go("Which game?", "Which game?")
    client.choose("Standard", "Kind of game")
    client.choose("5", "Highest number")
    client.heard.clear()
    client.go("Play", "Table")
    client.find("Draw pile")


def decide(items):
    """Its own choice among the cards that can be picked, whatever is focused or suggested."""
    named = {item.name: item for item in items}
    if "SUPER TRASH!" in named:
        return named["SUPER TRASH!"]
    targets = [item for item in items if TARGET.search(item.node.description.strip())]
    mine = [item for item in targets if item.group == f"{NAME}'s cards"]
    empty = [item for item in mine if item.name.endswith("face-down card")]
    theirs = [item for item in targets if item.group != "Piles" and item not in mine]
    piles = {item.name.split(":")[0]: item for item in targets if item.group == "Piles"}
    held = next((name.split(": ")[1] for name in named if name.startswith("In ")), "")
    is_second = any("You picked this." in item.node.description for item in items)
    if held in ("a Recycle", "a Landfill") and theirs and not is_second:
        return theirs[-1]
    if held == "an Incinerator":
        return piles.get(f"In {NAME}'s hand")
    if mine and held != "a Dumpster":
        return (empty or mine)[-1]
    return piles.get("The trash can") or piles.get("Draw pile")


def play(client):
    """It presses only on hearing something new, and tries again if the table changes meanwhile."""
    answered = 0

    def take_a_step():
        nonlocal answered
        news = client.heard[answered:]
        if any("and won." in each for each in news):
            return True
        if any(news) and (choice := decide(client.items())):
            print(*news)
            client.press(choice)
            answered += len(news)
        return False

    client.until(take_a_step, 3 * PATIENCE)
    client.until(lambda: client.window.name == "Results")
    client.until(lambda: any("wins!" in each for each in client.heard))
    print(*client.heard[answered:])


if __name__ == "__main__":
    client = Client()
    set_up(client)
    play(client)
