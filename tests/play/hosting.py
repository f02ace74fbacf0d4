"""Hosts of games that are saved in a real store."""

from supertrash.bots.helpful import sensible_move
from supertrash.game.moves import parse_move
from supertrash.play.host import Host


def play(host, script):
    for move in script.replace(";", ",").split(","):
        host.play(parse_move(move))
    return host


def thought(ask):
    """The answer that `ask` gives in the end, when it is asked once a frame."""
    return next(answer for answer in (ask() for _ in range(100_000)) if answer is not None)


def run_on(host):
    """Makes every move that needs no person."""
    while not (host.awaits_person or host.is_over):
        host.play(thought(host.automatic_move))
    return host


def reseated(host, first):
    """A new host for the same game, as the table makes when the first seat changes hands."""
    host._log.reseat((first, *host.seating.seats[1:]))
    return Host(host._log)


def until_asked(host):
    """Plays every seat until there is a question, and returns it; or None at the game's end."""
    while not (host.question or host.is_over):
        host.play(sensible_move(host.view))
    return host.question


def answer_cards(host, verdicts):
    """Plays on, answering by `verdicts`: r is right, h is after a Hint, m is after a miss."""
    for verdict in verdicts:
        if question := until_asked(host):
            if verdict != "r":
                host.hint() if verdict == "h" else host.press(2 if question.answer == 1 else 1)
            host.press(question.answer)
    return host
