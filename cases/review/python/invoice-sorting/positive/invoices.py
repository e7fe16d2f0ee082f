"""Queries behind the customer's invoice list."""

SCHEMA = """
CREATE TABLE invoices (
    id INTEGER PRIMARY KEY, customer_id INTEGER, issued_on TEXT, total_cents INTEGER
);
CREATE INDEX invoices_by_customer ON invoices (customer_id);
"""

SORT_COLUMNS = {"number": "id", "date": "issued_on", "total": "total_cents"}


def _ordering(sort):
    key = sort.removeprefix("-")
    column = SORT_COLUMNS.get(key, key or "id")  # @sink
    direction = "DESC" if sort.startswith("-") else "ASC"
    return f"{column} {direction}, id"


def list_invoices(db, customer_id, sort=""):
    query = "SELECT id, total_cents FROM invoices WHERE customer_id = ?"
    query += f" ORDER BY {_ordering(sort)}"  # @sink
    return db.execute(query, (customer_id,)).fetchall()  # @sink
