import pygame
import pytest

from supertrash import __version__, locate
from supertrash.scenes import routes
from supertrash.words import menus as words


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where a packaged build would keep its licences. It does not exist yet."""
    monkeypatch.setattr(locate, "asset", tmp_path.joinpath)
    return tmp_path / "licences"


def test_without_the_texts_it_lists_what_is_bundled(driver, folder):
    driver.click("grown-ups")
    driver.click("About")
    for expected in __version__, "Six Suitcases Studios", "synthetic", *words.BUNDLED:
        assert expected in " ".join(driver.written())


@pytest.mark.parametrize("large_text", [False, True])
def test_space_pages_through_every_word_of_a_licence(driver, folder, large_text):
    clauses = [f"clause{count}" for count in range(600)]
    folder.mkdir()
    (folder / "SDL.txt").write_bytes(b"\xa9 Someone\r\n\r\n" + "\r\n".join(clauses).encode())
    driver.services.change_settings(large_text=large_text)
    for key in "grown-ups", "About", "SDL":
        driver.click(key)
    read = []
    for _ in range(driver.scene.pages):
        read += [word for word in " ".join(driver.written()).split() if word.startswith("clause")]
        driver.press(pygame.K_SPACE, pause=0)
    assert driver.scene.pages > 1
    assert read == clauses


def test_a_licence_that_cannot_be_read_is_reported(driver, folder):
    (folder / "SDL.txt").mkdir(parents=True)
    for key in "grown-ups", "About", "SDL":
        driver.click(key)
    assert driver.shows(routes.Dialog)


def test_every_licence_of_many_can_be_reached(driver, folder):
    folder.mkdir()
    parts = {f"part{number}" for number in range(30)}
    for part in parts:
        (folder / f"{part}.txt").touch()
    driver.click("grown-ups")
    driver.click("About")
    for _ in range(driver.scene.pages):
        parts -= {each.label for each in driver.scene.controls}
        driver.click("next-page")
    assert not parts
