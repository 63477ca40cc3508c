"""A game's tables, their validation, rule variants and the trace of a calculation."""
