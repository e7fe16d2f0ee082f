"""Tokens for one-click unsubscribe links. By design they do not expire."""

import hashlib
import hmac

FULL_TAG = 64


def _tag(key, subscriber):
    return hmac.new(key, subscriber.encode(), hashlib.sha256).hexdigest()


def make_token(key, subscriber_id):
    return f"{subscriber_id}.{_tag(key, str(subscriber_id))}"


def read_token(key, token):
    """Return the subscriber's id, or None if we did not issue the token."""
    subscriber, _, tag = token.partition(".")
    if not token.isascii() or not subscriber.isdigit() or len(subscriber) > 18:
        return None
    if len(tag) != FULL_TAG:
        return None
    if not hmac.compare_digest(_tag(key, subscriber), tag):
        return None
    return int(subscriber)
