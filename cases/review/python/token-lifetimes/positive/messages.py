"""Bodies of the e-mails that carry a token."""

RESET = "Choose a new password within half an hour: {link}"
INVITE = "You have been invited. The link works for two weeks: {link}"
ADDRESS = "Confirm your new address within twelve hours: {link}"
