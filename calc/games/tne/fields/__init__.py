"""The fields that the TNE calculators and fight forms share, and the values that they read."""
