"""A stub of html.entities and ipaddress. Salvo never calls html.unescape or parses a host name."""

html5 = None
