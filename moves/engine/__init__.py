"""Plain Python: the rules. It touches no database."""
