"""The fight page's requests. The page keeps the state and the events; nothing is kept here."""
