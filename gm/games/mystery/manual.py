"""The rules as the host explains them."""

from gm.core.manual import Topic

IN_BRIEF = (
    "One of the four of you is the culprit, and knows it. Each round you all take a clue, "
    "say what you like about it, and talk it over. After the last round you vote. The innocent "
    "want to name the culprit, and to keep their own secrets while they do."
)

TOPICS = (
    Topic(
        ("investigation", "searching", "search"),
        "In turn, go to a location where nobody stands and take one numbered clue. Everyone sees "
        "which you took, and only you see what it says. A location inside another counts as its "
        "own. You may share a location only when no free one has a clue left.",
    ),
    Topic(
        ("testimony",),
        "In turn, say what you found. You may tell the truth, lie or decline, but you may not "
        "show the card. If it carries an event, I announce that truthfully.",
    ),
    Topic(
        ("events", "event", "choice", "new location", "further investigation"),
        "A New Location joins the map for the next round. A Choice must be settled by its holder, "
        "and I announce only the branch taken. A Further Investigation turns the card face up as "
        "a location: its holder searches it at once, and the rest of you from the next round.",
    ),
    Topic(
        ("discussion",),
        "Ask and argue freely until the time is up or everyone is done. While you talk, I act "
        "only on words that begin with “Narrator”.",
    ),
    Topic(
        ("questioning", "questions", "bots", "confronting"),
        "When you have the floor, ask a bot anything by name: where it was at some time, what it "
        "knows of a person or a thing, or whom it suspects. It may lie, but confront it with a "
        "card that disproves the lie and it will admit it. Bots believe what you tell them until "
        "they check.",
    ),
    Topic(
        ("verification", "verify", "verifying", "tokens"),
        "You have three tokens for the whole game. In Testimony, Discussion or the Meeting, spend "
        "one to see a card that another player found this round, or two for an earlier one. In "
        "the Meeting every card costs two. The holder cannot refuse, everyone knows that you "
        "looked, and you see it only once.",
    ),
    Topic(
        ("glossary", "terms"),
        "Some specialist terms are marked. Once you have met one, you can look it up in private.",
    ),
    Topic(
        ("voting", "vote", "ballot", "accusation", "meeting"),
        "After a Meeting, everyone votes for someone else. The most votes makes a prime suspect. "
        "A tie means another Meeting and another ballot. There are three ballots at most, and a "
        "tie on the third is the culprit's win.",
    ),
    Topic(
        ("objection", "objections", "objecting", "defense", "defence"),
        "The prime suspect makes a Defense. Then I ask each of the others whether they object to "
        "the accusation, however they voted. Two objections send us back to the Meeting. The "
        "third ballot is final, with no Defense.",
    ),
    Topic(
        ("secrets", "secret", "guessing"),
        "A caught culprit gets one guess at each other player's secret. The two players who are "
        "not involved rule on it, and both must accept it. Where a bot would guess or rule, the "
        "guess is a pick from six.",
    ),
    Topic(
        ("winning", "win", "ending"),
        "If the wrong person is accused, or nobody is, the culprit wins alone. So does a caught "
        "culprit who guesses all three secrets. Otherwise the innocent win, except for any whose "
        "secret was guessed.",
    ),
    Topic(
        ("timers", "timer", "clock"),
        "Testimony is a minute each, Discussion three minutes, the Meeting ten and the Defense "
        "two. A ballot has thirty seconds and an objection twenty. When time is up, talk moves on "
        "and silence is no objection, but I never decide for you.",
    ),
)
