"""What every game's scenario data is made of."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

Id: TypeAlias = Annotated[
    str,
    Meta(pattern="^[a-z][a-z0-9]*(-[a-z0-9]+)*$", description="an id: words joined by hyphens"),
]
Text: TypeAlias = Annotated[str, Meta(min_length=1)]
Wordings: TypeAlias = Annotated[tuple[Text, ...], Meta(min_length=1)]


class Piece(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Authored data, in which a misspelt key is an error."""
