import pygame
import pytest


@pytest.fixture
def display():
    """Art is converted to the display's format as it loads, so one must be open."""
    pygame.display.init()
    pygame.display.set_mode((16, 16))
