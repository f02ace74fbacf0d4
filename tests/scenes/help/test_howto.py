import pygame

from supertrash.scenes.help.howto import HowToPlay
from supertrash.scenes.help.howto_pages import PAGES
from supertrash.words import howto as words
from supertrash.words import names


def test_space_reads_every_page_aloud_and_then_leaves(driver):
    driver.click("How to play")
    for _ in PAGES:
        assert isinstance(driver.scene, HowToPlay)
        written = [getattr(widget, "text", None) for widget in driver.scene.widgets]
        assert driver.audio.lines[-1] in written
        driver.press(pygame.K_SPACE)
    assert not isinstance(driver.scene, HowToPlay)
    assert {*words.LINES.values(), *names.CARD_POWERS.values()} <= {
        line.message for line in driver.audio.lines
    }


def test_a_page_can_be_jumped_to_and_heard_again(driver):
    driver.click("How to play")
    driver.click(("page", [page.topic for page in PAGES].index("landfill")))
    driver.click(words.AGAIN)
    assert driver.audio.lines[-2:] == [names.CARD_POWERS["landfill"]] * 2
