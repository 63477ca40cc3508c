"""The rules, as functions of a `RuleSet` and plain values."""
