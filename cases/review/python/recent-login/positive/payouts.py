"""Where a seller's earnings are sent."""


def change_account(session, account, payouts, now):
    """Store an account that the form layer has validated."""
    if not session.is_recent(now):
        return "reauthenticate"
    payouts[session.user_id] = (account, now)
    return "saved"
