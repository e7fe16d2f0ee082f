"""Queries behind the customer's invoice list."""

SCHEMA = """
CREATE TABLE invoices (
    id INTEGER PRIMARY KEY, customer_id INTEGER, issued_on TEXT, total_cents INTEGER
);
CREATE INDEX invoices_by_customer ON invoices (customer_id);
"""


def list_invoices(db, customer_id):
    query = "SELECT id, total_cents FROM invoices WHERE customer_id = ? ORDER BY id"
    return db.execute(query, (customer_id,)).fetchall()
