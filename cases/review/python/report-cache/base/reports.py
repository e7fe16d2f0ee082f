"""The usage report, which every member of a tenant may see."""


class Reports:
    """One instance for each single-threaded worker."""

    def __init__(self, render):
        self._render = render

    def monthly(self, user, month):
        return self._render(user.tenant_id, month, user.language)
