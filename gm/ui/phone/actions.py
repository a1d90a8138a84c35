"""Turns a seat's offers, and the phrases that are always there, into buttons and forms."""

from collections.abc import Iterator, Sequence

from gm.core.command import NO, YES, Command
from gm.core.offer import Offer, Remotely
from gm.core.phrase import TEXT, Phrase, Slot, Term, Weight
from gm.core.seat import Seat
from gm.core.text import capitalised, one_line
from gm.language.parser import LONGEST_LINE
from gm.table.custody import is_for_the_table
from gm.table.phrases import TABLE_PHRASES
from gm.table.table import Table
from gm.ui.phone.messages import Action, Blank, Option

MOST_BUTTONS = 6
"""For one verb. More than this are folded into a list of their own."""


def moves(table: Table, seat: Seat) -> Iterator[Action]:
    by_form: dict[tuple[str, ...], list[Offer]] = {}
    for offer in table.moves(seat) if is_for_the_table(table, seat) else table.offers(seat):
        if offer.remotely is not Remotely.OMITTED:
            by_form.setdefault((offer.command.verb, *offer.command.slots), []).append(offer)
    terms = table.game.terms(table.match.view(seat)) if by_form else ()
    for offers in by_form.values():
        if not (phrase := table.phrase(offers[0].command)).communal:
            yield from _for_phrase(phrase, offers, _Names(terms))


def requests(table: Table, seat: Seat) -> Iterator[Action]:
    terms = table.game.terms(table.match.view(seat))
    anytime = (phrase for phrase in table.game.phrases if phrase.standing or phrase.weight.asks)
    for phrase in (*TABLE_PHRASES, *anytime):
        needed = [slot for slot in phrase.slots if f"{{{slot.name}}}" in phrase.template]
        blanks = (_own_words(phrase),) if phrase.takes_text else _listed(needed, terms)
        has_nowhere_to_go = phrase.weight is Weight.PRIVATE and table.status.in_lobby
        if not (phrase.communal or phrase.verb in (YES, NO) or has_nowhere_to_go):
            yield Action(_opening(phrase), phrase.help, Command(phrase.verb), blanks)


def admits(action: Action, command: Command) -> bool:
    """Whether the action, filled in, could be this command. The rules trust a slot's value."""
    blanks = {blank.slot: blank for blank in action.blanks}
    fixed = {slot: value for slot, value in command.slots.items() if slot not in blanks}
    return Command(command.verb, fixed) == action.command and all(
        _fills(blank, command.slots.get(slot)) for slot, blank in blanks.items()
    )


def _fills(blank: Blank, value: str | None) -> bool:
    if blank.options is None:
        return value is not None and 0 < len(value) <= LONGEST_LINE and value == one_line(value)
    return any(option.value == value for option in blank.options)


class _Names:
    def __init__(self, terms: Sequence[Term]) -> None:
        self._names = {(term.slot, term.id): term.names[0] for term in terms}

    def of(self, slot: str, value: str) -> str:
        return self._names.get((slot, value), value)


def _for_phrase(phrase: Phrase, offers: list[Offer], names: _Names) -> Iterator[Action]:
    first, bare = offers[0], Command(phrase.verb)
    most = 0 if phrase.gathered or phrase.weight is Weight.COSTLY else MOST_BUTTONS
    if phrase.takes_text:
        yield Action(first.label, "", bare, (_own_words(phrase),))
    elif len(offers) <= most or not first.command.slots:
        yield from (Action(*_labelled(phrase, o, names), o.command) for o in offers)
    else:
        slots = (slot for slot in phrase.slots if slot.name in first.command.slots)
        blanks = tuple(_among(phrase, slot, offers, names) for slot in slots)
        yield Action(_opening(phrase), first.label if phrase.gathered else "", bare, blanks)


def _labelled(phrase: Phrase, offer: Offer, names: _Names) -> tuple[str, str]:
    """A label and a hint. The words lead if they name something, and not if they only number it."""
    slots = offer.command.slots
    if not slots:
        return offer.label, ""
    named = {x.name: names.of(x.name, slots.get(x.name, "")) for x in phrase.slots if not x.numeric}
    words = capitalised(phrase.template.format_map({**slots, **named}))
    return (offer.label, words) if len(named) < len(phrase.slots) else (words, offer.label)


def _among(phrase: Phrase, slot: Slot, offers: list[Offer], names: _Names) -> Blank:
    def option(value: str, offer: Offer) -> Option:
        if slot.numeric:
            label = names.of(slot.name, value) if phrase.gathered else offer.label
            return Option(value, label, f"Number {value}")
        alone = len(offer.command.slots) == 1 and not phrase.gathered
        return Option(value, capitalised(names.of(slot.name, value)), offer.label if alone else "")

    by_value = {offer.command.slots[slot.name]: offer for offer in offers}
    return Blank(slot.name, slot.question, tuple(option(*pair) for pair in by_value.items()))


def _listed(slots: list[Slot], terms: Sequence[Term]) -> tuple[Blank, ...]:
    def options(slot: Slot) -> tuple[Option, ...]:
        return tuple(Option(t.id, capitalised(t.names[0])) for t in terms if t.slot == slot.name)

    return tuple(Blank(slot.name, slot.question, options(slot)) for slot in slots)


def _own_words(phrase: Phrase) -> Blank:
    return Blank(TEXT, phrase.help, None)


def _opening(phrase: Phrase) -> str:
    words, blank, _ = phrase.template.partition(" {")
    return capitalised(words.removesuffix(" the")) + "…" * bool(blank)
