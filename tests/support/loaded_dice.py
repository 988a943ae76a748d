"""`python -m tests.support.loaded_dice`: the real server, whose own dice show the faces that a test has lined up."""

from pathlib import Path

from moves.engine.dice import RandomDice
from tablekit.cli import main

# In the folder that the server is started in.
FACES = "faces.txt"


def throw(self, sides):
    faces = Path(FACES).read_text().split()
    Path(FACES).write_text(" ".join(faces[len(sides) :]))
    return [int(faces[n]) for n in range(len(sides))]


if __name__ == "__main__":
    RandomDice.throw = throw
    main()
