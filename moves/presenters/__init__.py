"""What a seat sees: cards, menus, recaps and their buttons."""
