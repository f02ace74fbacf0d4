"""A private session bus on a private display, with the accessibility service that it starts."""

import subprocess
import time


class Bus:
    """It ends with its display. Give `env` to every program that is to use it."""

    def __init__(self, display, folder):
        self._address = f"unix:path={folder / 'bus'}"
        self.env = {
            "DBUS_SESSION_BUS_ADDRESS": self._address,
            "XDG_RUNTIME_DIR": str(folder),
            "GSETTINGS_BACKEND": "memory",  # Or turning the service on would be remembered.
        }
        command = ["dbus-daemon", "--session", "--print-address", f"--address={self._address}"]
        daemon = display.launch(command, env=self.env)
        while self._address not in daemon.output:
            assert daemon.process.poll() is None, daemon.output
            time.sleep(0.01)

    def switch(self, name, on):
        """`name` is IsEnabled or ScreenReaderEnabled."""
        call = ["/org/a11y/bus", "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
        value = [f"string:{name}", f"variant:boolean:{str(on).lower()}"]
        send = ["dbus-send", f"--bus={self._address}", "--print-reply", "--dest=org.a11y.Bus"]
        subprocess.run([*send, *call, *value], check=True, capture_output=True)
