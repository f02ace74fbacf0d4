"""How a command says that it cannot do what was asked."""


class CommandError(Exception):
    """A command failed. Its message is one line that can be shown to the user."""
