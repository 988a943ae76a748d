"""The live parts of each page. A region names the function that draws it and the topics that make it stale."""
