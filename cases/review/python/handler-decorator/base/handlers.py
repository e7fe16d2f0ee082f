"""Request handlers. The router validates arguments and passes them by position."""

from spaces import Level


def show_page(spaces, user, space_id, title):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if title not in space.pages:
        return 404, None
    return 200, space.pages[title][-1]


def list_pages(spaces, user, space_id):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    return 200, sorted(space.pages)


def page_history(spaces, user, space_id, title):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if title not in space.pages:
        return 404, None
    return 200, list(space.pages[title])


def list_members(spaces, user, space_id):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    return 200, dict(space.members)


def save_page(spaces, user, space_id, title, text):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.EDITOR:
        return 403, None
    if space.archived:
        return 409, None
    space.pages.setdefault(title, []).append(text)
    return 204, None


def rename_page(spaces, user, space_id, title, new_title):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.EDITOR:
        return 403, None
    if space.archived:
        return 409, None
    if title not in space.pages:
        return 404, None
    if new_title in space.pages:
        return 409, None
    space.pages[new_title] = space.pages.pop(title)
    return 204, None


def purge_page(spaces, user, space_id, title):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.MANAGER:
        return 403, None
    if space.archived:
        return 409, None
    if space.pages.pop(title, None) is None:
        return 404, None
    return 204, None


def set_topic(spaces, user, space_id, topic):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.EDITOR:
        return 403, None
    if space.archived:
        return 409, None
    space.topic = topic
    return 204, None


def add_viewer(spaces, user, space_id, member):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.MANAGER:
        return 403, None
    if space.archived:
        return 409, None
    space.members.setdefault(member, Level.VIEWER)
    return 204, None


def set_level(spaces, user, space_id, member, level):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.OWNER:
        return 403, None
    if space.archived:
        return 409, None
    if member not in space.members:
        return 404, None
    if member == user:
        return 409, None
    space.members[member] = Level(level)
    return 204, None


def list_invitations(spaces, user, space_id):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.MANAGER:
        return 403, None
    return 200, sorted(space.invitations)


def cancel_invitation(spaces, user, space_id, address):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.MANAGER:
        return 403, None
    if space.archived:
        return 409, None
    space.invitations.discard(address)
    return 204, None


def archive(spaces, user, space_id):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.OWNER:
        return 403, None
    if space.archived:
        return 409, None
    space.archived = True
    return 204, None


def restore(spaces, user, space_id):
    space = spaces.get(space_id)
    if space is None or user not in space.members:
        return 404, None
    if space.members[user] < Level.OWNER:
        return 403, None
    space.archived = False
    return 204, None
