"""The one line that says what to do now, or what is going on."""

from supertrash.game import events as ev
from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import Card
from supertrash.game.moves import Discard, Draw, Place, Take
from supertrash.scenes.naming import headline, seat_name
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.input.choice import Choice
from supertrash.scenes.table.layout import Zone
from supertrash.scenes.table.numbers import prompt_for
from supertrash.scenes.table.voice.news import attacks_in
from supertrash.words import Message, menus, names, refusals, sums
from supertrash.words import table as words
from supertrash.words.cards import HeldNumber


def instruction(choice: Choice) -> Message:
    """What the person to move should do. It is a spoken line, and agrees with the judgement."""
    if question := choice.numbers.question:
        if not choice.shows_answer:
            return prompt_for(question)
        fits = Place(question.answer) in choice.view.legal_moves
        return sums.IT_GOES_HERE if fits else words.SPOT.format(number=question.answer)
    view, judgement, card = choice.view, choice.judgement, choice.view.hand
    best = judgement.best if judgement else view.legal_moves
    if view.complete:
        return refusals.MUST_CALL
    if card is None:
        if Take() in best:
            return words.DRAW_OR_TAKE if Draw() in best else words.TAKE
        if view.aside:
            return words.DRAW_AGAIN
        if view.lucky < view.rules.lucky_draws(view.to_move):
            return words.LUCKY
        return words.LAST_CHANCE if view.is_last_chance else words.DRAW
    if card.number:
        line = words.FIND_SPOT if Place(card.number) in best else words.NO_USE
        return (judgement and judgement.why_leave) or line.format(number=HeldNumber(card.number))
    if spots := choice.second_clicks:
        if any(spot.zone is Zone.FAN for spot in spots):
            return words.PICK_FROM_FAN
        return words.PICK_OWN if spots[0].seat == view.to_move else words.PICK_RIVAL
    if best == (Discard(),) and card is not Card.TRASH:
        return words.NOTHING_TO_DO
    return names.CARD_POWERS[card]


def at_turn_start(board: Board, line: Message) -> Message:
    """`line`, preceded by "Lily's turn!"."""
    return menus.SENTENCES.format(first=headline(words.TURN, board.mover), second=line)


def commentary(board: Board) -> Message | None:
    """A line that describes the board's animation. None for a person's own move."""
    view, name = board.view, seat_name(board.mover)
    event = board.playing and board.playing.step.event
    if board.playing and board.playing.animation.lines:
        return board.playing.animation.lines[0]
    if isinstance(event, ev.Dealt):
        return words.DEALING
    if isinstance(event, ev.Reshuffled):
        return words.RESHUFFLING
    if isinstance(event, ev.Called | ev.Ended) or view.winner is not None:
        return names.SHOUT
    if view.complete:
        return words.COMPLETE.format(name=name)
    if board.playing and (attacks := attacks_in(board.playing.step)):
        return attacks[0].line(board.seating)
    is_action = isinstance(event, CardEvent) and view.hand
    if event and not (is_action or isinstance(event, ev.TurnBegan) or board.mover.is_bot):
        return None
    if view.hand and not view.hand.number:
        return words.HOLDS.format(name=name, card=names.CARDS[view.hand])
    return headline(words.TURN, board.mover)
