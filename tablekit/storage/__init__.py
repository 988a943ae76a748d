"""The data folder and the database in it: locking, migrating, checking and backing up."""
