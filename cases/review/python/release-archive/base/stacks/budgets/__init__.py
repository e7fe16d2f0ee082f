"""The library's budgets."""
