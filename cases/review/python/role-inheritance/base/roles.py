"""Who may do what in the help desk."""

PERMISSIONS = {
    "guest": {"ticket.read"},
    "reporter": {"ticket.read", "ticket.create"},
    "support": {"ticket.read", "ticket.create", "ticket.close", "customer.read"},
    "contractor": {"ticket.read", "ticket.create", "ticket.close", "time.log"},
    "accountant": {"ticket.read", "invoice.read", "invoice.refund"},
    "lead": {
        "ticket.read", "ticket.create", "ticket.close", "ticket.assign",
        "customer.read", "time.log",
    },
    "admin": {
        "ticket.read", "ticket.create", "ticket.close", "ticket.assign",
        "customer.read", "time.log", "invoice.read", "invoice.refund", "user.manage",
    },
}


def allows(role, permission):
    return permission in PERMISSIONS.get(role, ())
