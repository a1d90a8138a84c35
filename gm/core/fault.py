"""The one kind of error that is meant for a user's eyes."""


class Fault(Exception):
    """Something that the user can mend. The message names the cause and the fix."""
