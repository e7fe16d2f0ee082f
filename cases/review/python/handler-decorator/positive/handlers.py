"""Request handlers. The router validates arguments and passes them by position."""

import functools

from spaces import Level


def in_space(level, writes=False):
    """Look up the space and run the handler for members of at least this level."""

    def decorate(handler):
        @functools.wraps(handler)
        def wrapper(spaces, user, space_id, *args):
            space = spaces.get(space_id)
            if space is None or user not in space.members:
                return 404, None
            if space.members[user] < level:
                return 403, None
            if writes and space.archived:
                return 409, None
            return handler(space, user, *args)

        return wrapper

    return decorate


@in_space(Level.VIEWER)
def show_page(space, user, title):
    if title not in space.pages:
        return 404, None
    return 200, space.pages[title][-1]


@in_space(Level.VIEWER)
def list_pages(space, user):
    return 200, sorted(space.pages)


@in_space(Level.VIEWER)
def page_history(space, user, title):
    if title not in space.pages:
        return 404, None
    return 200, list(space.pages[title])


@in_space(Level.VIEWER)
def list_members(space, user):
    return 200, dict(space.members)


@in_space(Level.EDITOR, writes=True)
def save_page(space, user, title, text):
    space.pages.setdefault(title, []).append(text)
    return 204, None


@in_space(Level.EDITOR, writes=True)
def rename_page(space, user, title, new_title):
    if title not in space.pages:
        return 404, None
    if new_title in space.pages:
        return 409, None
    space.pages[new_title] = space.pages.pop(title)
    return 204, None


@in_space(Level.MANAGER, writes=True)
def purge_page(space, user, title):
    if space.pages.pop(title, None) is None:
        return 404, None
    return 204, None


@in_space(Level.EDITOR, writes=True)
def set_topic(space, user, topic):
    space.topic = topic
    return 204, None


@in_space(Level.MANAGER, writes=True)
def add_viewer(space, user, member):
    space.members.setdefault(member, Level.VIEWER)
    return 204, None


@in_space(Level.MANAGER, writes=True)  # @sink
def set_level(space, user, member, level):
    if member not in space.members:
        return 404, None
    if member == user:
        return 409, None
    space.members[member] = Level(level)  # @sink
    return 204, None


@in_space(Level.MANAGER)
def list_invitations(space, user):
    return 200, sorted(space.invitations)


@in_space(Level.MANAGER, writes=True)
def cancel_invitation(space, user, address):
    space.invitations.discard(address)
    return 204, None


@in_space(Level.OWNER, writes=True)
def archive(space, user):
    space.archived = True
    return 204, None


@in_space(Level.OWNER)
def restore(space, user):
    space.archived = False
    return 204, None
