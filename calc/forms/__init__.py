"""Fields, calculator declarations, evaluation and comparison."""
