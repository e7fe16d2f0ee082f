"""Bodies of the e-mails that carry a token."""

RESET = "Choose a new password within half an hour: {link}"
