import pygame

from supertrash.scenes import routes
from supertrash.scenes.help.howto import HowToPlay
from supertrash.scenes.help.howto_pages import PAGES
from supertrash.stage.actions import Action, Key, Modifier
from supertrash.stage.outline import outline
from supertrash.words import howto as words
from supertrash.words import names


def test_space_reads_every_page_aloud_and_then_leaves(driver):
    driver.click("grown-ups")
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
    driver.click("grown-ups")
    driver.click("How to play")
    driver.click(("page", [page.topic for page in PAGES].index("landfill")))
    driver.click(words.AGAIN)
    assert driver.audio.lines[-2:] == [names.CARD_POWERS["landfill"]] * 2


def test_the_keys_page_lists_the_keys_as_they_are_bound(driver):
    def caps():
        driver.open(routes.HowToPlay())
        driver.press(pygame.K_END)
        nodes = outline(driver.scene.widgets)
        return [str(node.label) for node in nodes if node.group == words.KEYS["hint"]][1:]

    assert caps() == ["H", "Top button"]
    devices = driver.services.input
    keyboard = {**devices.bindings.keyboard, Action.HINT: (Key("J", pygame.K_j, Modifier.ALT),)}
    devices.bindings = devices.bindings._replace(keyboard=keyboard)
    assert caps() == ["Alt+J", "Top button"]
