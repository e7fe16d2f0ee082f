"""PATCH /me. The body has been parsed as JSON."""

from profiles import update_profile


def patch_me(account, body):
    if not isinstance(body, dict):
        return 400
    try:
        update_profile(account, body)
    except ValueError:
        return 400
    return 204
