"""Who may do what in the help desk."""

GRANTS = {
    "guest": {"ticket.read"},
    "reporter": {"ticket.create"},
    "support": {"ticket.close", "customer.read"},
    "contractor": {"ticket.close", "time.log"},
    "accountant": {"invoice.read", "invoice.refund"},
    "lead": {"ticket.assign"},
    "admin": {"user.manage"},
}

PARENTS = {
    "guest": [],
    "reporter": ["guest"],
    "support": ["reporter"],
    "contractor": ["support"],  # @sink
    "accountant": ["guest"],
    "lead": ["support", "contractor"],
    "admin": ["lead", "accountant"],
}


def _resolve(role):
    return GRANTS[role].union(*map(_resolve, PARENTS[role]))


PERMISSIONS = {role: _resolve(role) for role in GRANTS}


def allows(role, permission):
    return permission in PERMISSIONS.get(role, ())
