"""Checks on incoming requests: their host, proxy, size and rate. Also the error pages and the log filter."""
