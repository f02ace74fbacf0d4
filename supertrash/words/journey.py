"""The journey, the puzzles and the album."""

from supertrash.words import Message, Spoken
from supertrash.words.names import CARDS
from supertrash.words.setup import SKILLS
from supertrash.words.sums import REACH_STEP

PLACES = {
    "yard": Spoken("The back yard"),
    "park": Spoken("The park"),
    "beach": Spoken("The beach"),
    "street": Spoken("The street"),
    "works": Spoken("The recycling works"),
}
ROOFTOP = Spoken("The rooftop", note="Of the recycling works, where the journey ends.")
WHO = Spoken("Who are you?")
PLACE_GROUP = Message("Places")
CAPTION = Message("Journey - {place}")
WELCOME = Spoken("What a mess! Let's play, and tidy up as we go.")
ALL_TIDY = Spoken("All tidy! On to the next place.")
SEE_ALBUM = Spoken("Your stickers are in this book.", note="A hand points at the album.")
SEE_PUZZLES = Spoken("There are puzzles in here.", note="A hand points at a jigsaw piece.")
THE_END = Spoken("You tidied the whole town! Hooray!")

_NAME = "{name} is a rival, a lesson or the word for a puzzle."
STOP = Message("Stop {number}: {name}", note=_NAME)
STOP_AHEAD = Message("Stop {number}: {name}. Not open yet.", note=_NAME)
STOP_FINISHED = Message("Stop {number}: {name}. Finished.", note=_NAME)
STOP_WON = Message("Stop {number}: {name}. Star won.", note=_NAME)


PUZZLE_CAPTION = Message("Puzzle - {moves} move made", "Puzzle - {moves} moves made", by="moves")
FINISH_IN_ONE_TURN = Spoken("Can you fill every spot in one turn?")
FINISH_IN_ONE_COLOUR = Spoken(
    "Can you fill every spot with {colour} cards?", note="All the cards must be of this one color."
)
ONE_OF_THESE = Spoken("Try one of these.")
THIS_MOVE = Spoken("This is the way!")
STEP_BACK = Spoken("That way doesn't finish. Let's step back.")
START_AGAIN = Spoken("Start again")
BURIED = Spoken("Only a Dumpster can dig that one out.")

LIFT_A_PIECE = Spoken("Solve a puzzle to lift a piece!", note="Jigsaw pieces hide a picture.")
LEARN_FIRST = Spoken("Something new! Let's learn it first.")
PUZZLE = Spoken("Puzzle")
NEXT = Spoken("Next puzzle")
SOLVED = Message("{count} solved", "{count} solved", note="How many puzzles have been solved.")


NEW_THINGS = Spoken("Look what you earned!")
PUT_ON = Spoken(
    "Try it!", context="prize", note="Said of a hat, a card back or a table that can be chosen."
)
LOOKS_GOOD = Spoken("That looks great!", note="A hat, a card back or a table was just chosen.")
EARNED = Message("Earned", note="Of a sticker, for a screen reader.")
NOT_YET = Message("Not earned yet", note="Of a sticker, for a screen reader.")
TIMES = Message("×{count}")

DEEDS_BY_KIND = {
    "use": Spoken("Play this card."),
    "tidy": Spoken("Tidy this place on the journey."),
    "skill": REACH_STEP,
}
"""For the stickers that share a line, by the first word of their ids."""
NAMES = {
    **{f"use-{code}": name for code, name in CARDS.items()},
    **{f"tidy-{place}": name for place, name in PLACES.items()},
    **{f"skill-{skill}": name for skill, name in SKILLS.items()},
}
DEEDS = {
    "lesson-basics": Spoken("Finish the first lesson."),
    "lesson-advanced": Spoken("Finish the lesson about colors."),
    "first-game": Spoken("Finish a game."),
    "ten-games": Spoken("Finish ten games."),
    "fifty-games": Spoken("Finish fifty games."),
    "first-win": Spoken("Win a game."),
    "ten-wins": Spoken("Win ten games."),
    "bin-trash": Spoken("Put a Trash card in the trash can."),
    "take-from-bin": Spoken("Take a card from the trash can."),
    "lucky-draw": Spoken("Use a lucky draw."),
    "so-close": Spoken("End a game with just one spot to go."),
    "chain-3": Spoken("Place three cards in one turn."),
    "chain-5": Spoken("Place five cards in one turn."),
    "chain-7": Spoken("Place seven cards in one turn."),
    "chain-10": Spoken("Place ten cards in one turn."),
    "all-five-cards": Spoken("Play each of the five action cards."),
    "three-composts": Spoken("Play this card three times in one game."),
    "all-lessons": Spoken("Finish every lesson."),
    "journey-done": Spoken("Finish the whole journey."),
    "first-puzzle": Spoken("Solve a puzzle."),
    "ten-puzzles": Spoken("Solve ten puzzles."),
    "top-grade-puzzle": Spoken("Solve one of the hardest puzzles."),
    "win-learner": Spoken("Win a learner game."),
    "win-standard": Spoken("Win a standard game."),
    "win-advanced": Spoken("Win an advanced game."),
    "beat-easy": Spoken("Beat an easy bot."),
    "beat-medium": Spoken("Beat a medium bot."),
    "beat-hard": Spoken("Beat a hard bot."),
    "match-won": Spoken("Win a match."),
    "comeback": Spoken("Catch up by three spots."),
    "team-game": Spoken("Play a game in a team."),
    "five-seats": Spoken("Play a game with five players."),
    "everyone-finished": Spoken("Play until everyone has finished."),
}
"""How to earn each sticker. It is said while the sticker's picture shows."""

PRIZES = {
    "nightcap": Message("Nightcap"),
    "crown": Message("Crown"),
    "party_hat": Message("Party hat"),
    "pirate_hat": Message("Pirate hat"),
    "wizard_hat": Message("Wizard hat"),
    "chef_hat": Message("Chef's hat"),
    "garland": Message("Garland"),
    "bobble_hat": Message("Pom-pom hat"),
    "propeller_cap": Message("Propeller cap"),
    "saucepan": Message("Saucepan"),
    "round_glasses": Message("Round glasses"),
    "star_glasses": Message("Star glasses"),
    "heart_glasses": Message("Heart glasses"),
    "hero_mask": Message("Hero's mask"),
    "bow_tie": Message("Bow tie"),
    "scarf": Message("Scarf"),
    "bandana": Message("Bandana"),
    "medal": Message("Medal"),
    "pearls": Message("Pearls"),
    "necktie": Message("Necktie"),
    "bell": Message("Bell"),
    "moon": Message("Moon cards"),
    "flower": Message("Flower cards"),
    "fish": Message("Fish cards"),
    "heart": Message("Heart cards"),
    "banana": Message("Banana cards"),
    **PLACES,
}
