"""How one process serves requests: its port, its threads and its ASGI handler."""
