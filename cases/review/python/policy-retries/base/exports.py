"""Download of the full customer list."""

from policy import permits


def export_customers(client, user_id, customers):
    if not permits(client, user_id, "customers.export"):
        return 403, []
    return 200, list(customers)
