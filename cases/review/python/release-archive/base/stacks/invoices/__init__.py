"""The library's invoices."""
