"""Hosts of games that are saved in a real store."""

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
