"""Plain Python: what is on a sheet, and the changes that it can take."""
