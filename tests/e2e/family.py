"""Sets a game up in a real window with real clicks.

A second copy of the game, with no window, makes the same presses and says where each control is.
"""

import shutil
import time
from contextlib import closing

from tests.driver import BETWEEN_CLICKS, Driver
from tests.xdisplay import Display


def press_from_the_title(command, home, ids, until, after_each=lambda app: None):
    """Clicks the controls with these ids, and waits for a title that matches `until`."""
    copy = shutil.copytree(home, home.with_name("mirror"))
    with Display((1280, 800)) as display:
        app = display.launch(command, env={"SUPERTRASH_HOME": str(home)})
        app.wait_for_title("Title")
        with closing(Driver(copy, app.box[2:])) as mirror, mirror.undrawn():
            for id in ids:
                app.wait_for_title(str(mirror.scene.name))
                time.sleep(BETWEEN_CLICKS)
                app.click(mirror.centre_of(id))
                mirror.click(id)
                after_each(app)
        app.wait_for_title(until)
        assert "Traceback" not in app.output
        app.stop()
