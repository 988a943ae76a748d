"""The safety signals that every table has, each with its name and what it asks for."""

SIGNALS = {
    "rewind": ("Rewind", "Let’s go back, and play that differently."),
    "pause": ("Pause", "Let’s stop for a moment."),
    "forward": ("Fast-forward", "Let’s skip past this."),
    "x": ("X-card", "Let’s take that out of the story. Nobody needs to explain."),
}
