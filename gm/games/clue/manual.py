"""The rules as the host explains them."""

from gm.core.manual import Topic

IN_BRIEF = (
    "Three cards are in the envelope: a suspect, a weapon and a room. Walk from room to room and "
    "suggest who did it. Each card that you are shown is one that can't be in the envelope. When "
    "you are sure of all three, accuse."
)

TOPICS = (
    Topic(
        ("moving", "movement", "dice", "doors"),
        "Roll, then name a room, and I take you there or as near as I can. Pawns move along rows "
        "and columns, never through each other, and one outside a door blocks it. You need no "
        "exact roll to enter. You can't stay in a room, or go back into it in the same turn.",
    ),
    Topic(
        ("passages", "secret passages"),
        "A secret passage joins two corner rooms. Take it instead of rolling.",
    ),
    Topic(
        ("suggesting", "suggestion", "suggestions"),
        "On coming into a room you may suggest a suspect and a weapon, and both are brought there. "
        "If someone brings you to a room, you may suggest there on your turn without moving.",
    ),
    Topic(
        ("refuting", "showing"),
        "Going clockwise, the first player who holds any of the three cards must show one, to the "
        "suggester alone. Everyone knows who passed and who showed.",
    ),
    Topic(
        ("accusing", "accusation", "accusations", "winning"),
        "On your turn, from anywhere, you may name all three cards. If you are right you win. If "
        "not, you see the envelope and take no more turns, but you still show cards.",
    ),
    Topic(
        ("notepads", "notepad", "levels"),
        "A manual notepad has only your own marks. The usual one, facts, also has the cards that "
        "you have seen, and who passed or showed. A sleuth's has everything that follows, with the "
        "odds, and you can ask it why. Say “notepad level sleuth” to change.",
    ),
)
