"""What turns data into pages: the Jinja environment, Markdown, colours and static files."""
