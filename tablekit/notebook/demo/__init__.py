"""What the demo table has in its notebook."""
