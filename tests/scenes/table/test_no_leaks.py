"""Until a miss or a Hint, nothing but the question depends on its answer.

Two games that differ only in one hidden card are played alike, and all that a player could see or
hear of them is compared. Both are given the same question, so even its card must look the same.
Where the question is the number itself, as a numeral or as dots, that alone is blanked out.
"""

import re
import zlib
from collections import namedtuple
from contextlib import closing

import pygame
import pytest
from msgspec.structs import replace

from supertrash.model.seating import UndoRule
from supertrash.model.seats import Help
from supertrash.model.skills import LADDER, Skill, questions
from supertrash.play import host
from supertrash.scenes.table.layout import BIN, DRAW, HAND, slot
from supertrash.scenes.table.voice import instructions
from supertrash.words import table as words
from tests.driver import Driver
from tests.scenes.reader.listener import Listener
from tests.scenes.table.sitting import Sitting, stacked

NUMERALS = Skill.LANDMARKS, Skill.ORDER
POKED = (Skill.DOTS, True), (Skill.ORDER, False), (Skill.TIMES, False)
"""The cases that also go round the menus, which are alike for every skill."""
Note = namedtuple("Note", "when picture words sounds focus")
TO_SPOT_3 = "draw, place 1, place 2"


@pytest.fixture(autouse=True)
def one_question(monkeypatch):
    def pick(skill, number, *_):
        shown = number if skill in NUMERALS else 7
        return replace(questions(skill, shown)[0], answer=number)

    monkeypatch.setattr(host, "pick_question", pick)


class Witness:
    """Plays up to a hidden card, and notes all that there is to see and hear from then on."""

    def __init__(self, driver, skill, hidden, *, lifted):
        self.driver, self.notes = driver, []
        self._numeral = hidden[1:] if skill in NUMERALS else None
        self._blanks_card = skill in (*NUMERALS, Skill.DOTS)
        rest = " - " * (7 if self._numeral else 1)  # With four spots, a 4 would win.
        if lifted:
            game = stacked("R1", f"R2 R3 {hidden} {rest}", moves=TO_SPOT_3)
        else:
            moves = f"{TO_SPOT_3}, place 3, discard, draw, discard"
            game = stacked(f"R1 trash {hidden}", f"R2 R3 trash {rest}", moves=moves)
        self._listener = Listener(driver)
        seat = {"skill": skill, "help": Help.AT_ONCE}
        self.table = Sitting.at(driver, game, seat=seat, undo=UndoRule.FREE)
        self.reveal = slot(0, 3) if lifted else DRAW

    def watch(self, what, seconds=0.5, dt=0.5):
        for _ in range(round(seconds / dt)):
            self.driver.step(dt)
            scene, audio = self.driver.scene, self.driver.audio
            focus = scene.focused.id, scene.focus.visible, scene.focus.group
            self.notes.append(Note(what, self._picture(), self._words(), audio.sounds, focus))
            audio.sounds, audio.lines = [], []

    def press(self, key):
        self.driver.press(key, pause=0)
        self.watch(pygame.key.name(key))

    def click(self, id):
        self.driver.click(id, pause=0)
        self.watch(id)

    def _picture(self):
        frame, board = self.driver.surface.copy(), self.table.scene.board
        if self._blanks_card:
            trips = board.playing.animation.trips if board.playing else []
            flying = [each.at(board.playing.time) for each in trips if each.destination == HAND]
            frame.fill(0, board.layout.asking.scale_by(1.2))
            for card in filter(None, flying):
                size = 1.3 * card.pose.width, 1.2 * card.pose.size[1]
                frame.fill(0, pygame.Rect((0, 0), size).move_to(center=card.pose[:2]))
        return zlib.crc32(frame.get_buffer())

    def _words(self):
        scene, audio = self.driver.scene, self.driver.audio
        tree = [(each.label, each.description, each.pressable) for each in self._listener.items]
        said = [f"a {line}" for line in audio.lines]
        text = repr((tree, self._listener.heard(), said, str(scene.caption)))
        if self._numeral:
            text = re.sub(rf"\ba {self._numeral}\b", "the question", text)
        return text


def everything_noticed(folder, skill, hidden, *, lifted):
    with closing(Driver(folder / hidden, (800, 600))) as driver:
        witness = Witness(driver, skill, hidden, lifted=lifted)
        witness.table.tap(witness.reveal)
        witness.watch("arriving", 1, dt=0.1)
        assert driver.scene.source.question.answer == int(hidden[1:])
        witness.watch("waiting", 20, dt=5)
        for key in pygame.K_t, pygame.K_p, pygame.K_l:
            witness.press(key)
        if (skill, lifted) in POKED:
            poke_about(witness)
        return witness.notes


def poke_about(witness):
    """Everything that neither answers nor asks for help."""
    driver = witness.driver
    for id in slot(0, 2), slot(0, 4), BIN, HAND, "undo":
        driver.move_to(driver.centre_of(id))
        witness.watch(f"pointing at {id}", 1.6, dt=0.8)
    for id in BIN, DRAW, HAND, slot(1, 4):
        witness.click(id)
    for key in pygame.K_TAB, pygame.K_TAB, pygame.K_r:
        witness.press(key)
    driver.services.change_settings(scanning=True, scan_seconds=1)
    witness.watch("scanning", 5, dt=1)
    driver.services.change_settings(scanning=False)
    witness.click("undo")
    witness.click(witness.reveal)
    witness.click("menu")
    witness.click("turn-log")
    driver.control("timeline").on_change(driver.control("timeline").most)
    witness.watch("the end of the replay")
    witness.press(pygame.K_l)
    witness.click("back")
    witness.click("home")
    witness.click("continue")
    assert driver.scene.source.question


def differences(folder, skill, *, lifted):
    pair = ("B7", "B9") if skill in NUMERALS else ("B4", "B2")  # The 4 fits, and the 2 does not.
    one, other = (everything_noticed(folder, skill, each, lifted=lifted) for each in pair)
    return [(first, second) for first, second in zip(one, other, strict=True) if first != second]


@pytest.mark.parametrize("lifted", [False, True], ids=["drawn", "lifted"])
@pytest.mark.parametrize("skill", LADDER[1:])
def test_nothing_but_the_question_depends_on_the_answer(tmp_path, skill, lifted):
    assert differences(tmp_path, skill, lifted=lifted)[:1] == []


def test_a_planted_leak_is_found(tmp_path, monkeypatch):
    def telling(choice):
        return words.IT_FITS if choice.plain_placing else words.NOTHING_TO_DO

    monkeypatch.setattr(instructions, "instruction", telling)
    found = differences(tmp_path, Skill.SUMS, lifted=False)
    assert any(one.picture != other.picture for one, other in found)
    assert any(one.words != other.words for one, other in found)
