"""The gateway's choice of an upstream handler."""

from route_table import ROUTES

RANK = {"anyone": 0, "staff": 1, "manager": 2}


def resolve(method, pattern, role="anyone"):
    route = ROUTES.get((method, pattern))
    if route is None:
        return 404, None
    handler, access = route
    if RANK[role] < RANK[access]:
        return 403, None
    return 200, handler
