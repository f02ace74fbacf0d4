"""Every screen that can be opened, as a plain value that holds its arguments.

A screen's module is not imported until the title is up, which keeps the launch quick and lets
any screen lead to any other. A test checks each route's fields against its screen.
"""

# ruff: noqa: F403
from supertrash.scenes.routes.album import *
from supertrash.scenes.routes.book import *
from supertrash.scenes.routes.journey import *
from supertrash.scenes.routes.puzzles import *
from supertrash.scenes.routes.settings import *
from supertrash.scenes.routes.system import *
from supertrash.scenes.routes.table import *
from supertrash.scenes.routes.way_in import *
