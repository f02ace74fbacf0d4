"""What only a screen reader says: the labels of cards, and the table read out."""

from supertrash.words import Message

SAME_NAME = Message(
    "{name} in seat {seat} | number={name.number}", note="Tells apart two players of one name."
)
CARDS_OF = Message("{name}'s cards")
CARDS_OF_BOT = Message("{name}'s cards (a bot)")
PILES = Message("Piles")
SLOT = Message("{name}'s spot {number}: {card.a}")
HAND = Message("In {name}'s hand: {card.a}")
ASIDE = Message("Set aside by {name}: {card.a}")
BIN = Message("The trash can: {card.a}")
EMPTY_BIN = Message("The trash can: empty")
IN_BIN = Message("The trash can, card {depth} from the top: {card.a}")
GAME = Message("Game {number}, {date}", note="Counts the games on a page.")
REMOVE = Message("{name} {name.number:singular=leaves/plural=leave} the table", note="A button.")
ON_CONTROLLER = Message("{action}, on a controller: {key}")
FROM_TO = Message("From {first} to {last}", note="Names a row of buttons by its ends.")
SELECTED = Message("Selected.", note="Said of the choice that was just pressed.")

POINTED = Message("The hand points here.")
SUGGESTED = Message("Suggested.", note="Said of a card that glows.")
ALLOWED = Message("You can pick this.")
PICKED = Message("You picked this.")
THROWS_AWAY = Message("Throws your card away. {sentence}", note="{sentence} may be 'Suggested.'")
ONE_TO_TRY = Message("Suggested: {label}.", note="{label} is such as 'Rocky's spot 5: a 5'.")

FILLED = Message(
    "{name} {name.number:singular=has/plural=have} filled {filled} of {count} spot.",
    "{name} {name.number:singular=has/plural=have} filled {filled} of {count} spots.",
)
_LIST = "{spots} is a list of numbers."
RIGHT = Message(
    "Spot {spots} has its number.", "Spots {spots} have their numbers.", by="shown", note=_LIST
)
FACE_DOWN = Message(
    "Spot {spots} is face down.", "Spots {spots} are face down.", by="shown", note=_LIST
)
SHOWS = Message("Spot {slot} shows {card.a}.")
CLOSEST = Message(
    "{name} {name.number:singular=is/plural=are} closest in {colour}, with {count} spot.",
    "{name} {name.number:singular=is/plural=are} closest in {colour}, with {count} spots.",
)
WILL_MISS = Message("{name} will miss a turn.")
FINISHED = Message("{name} {name.number:singular=has/plural=have} finished, in place {place}.")

HOLDS = Message("{name} {name.number:singular=is/plural=are} holding {card.a}.")
BIN_SHOWS = Message("The trash can shows {card.a}.")
BENEATH = Message("Under that is {card.a}.", note="The next card down in the trash can.")
DRAW_COUNT = Message("The draw pile has {count} card.", "The draw pile has {count} cards.")

TURN_FILLED = Message("{name} filled {count} spot.", "{name} filled {count} spots.")
TURN_FILLED_NONE = Message("{name} filled no spot.")
IS_BOT = Message("{name} is a bot.")
YOU_ARE = Message("You are {name}.", note="Whose cards the listener is read.")
NOT_YOU = Message("If not, press {mine} twice quickly.", note="Follows 'You are Lily.'")
NOTHING_NEW = Message("Nothing has happened since your last turn.")
UNDONE = Message("Taken back.", note="After an undo.")
KEYS = Message(
    "Press {mine} to hear your cards, {rival} for a rival's, {piles} for the piles, and {recent} "
    "for what happened."
)
