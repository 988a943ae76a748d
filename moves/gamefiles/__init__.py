"""Plain Python: reading, checking, editing and comparing game files."""
