"""The campaign's notebook: pages, pictures, messages, and the story so far."""
