"""The animals as actors: `costume` dresses one, `acting` poses it, and `drawing` draws it."""
