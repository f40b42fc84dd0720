"""A plugin for palace-rules, in English and French."""

from palace_rules import Decided, Moved, Played, Plugin, Rank

WORDS = {
    "en": {
        "title": "The queen’s toll",
        "question": "You played a queen. Must the next player draw a card?",
        "toll": "charge the toll",
        "waive": "waive it",
        "paid": "The toll cost the next player a card.",
    },
    "fr": {
        "title": "Le péage de la dame",
        "rule": "Tant que dure la pioche, qui joue une dame peut faire piocher le joueur suivant.",
        "question": "Vous avez joué une dame. Le joueur suivant doit-il piocher une carte\u00a0?",
        "toll": "exiger le péage",
        "waive": "y renoncer",
        "paid": "Le péage a coûté une carte au joueur suivant.",
    },
}


class QueensToll(Plugin):
    """While the stock lasts, whoever plays a queen may make the next player draw a card."""

    name = "queens-toll"
    reads_suits = False

    def on_move(self, events, referee):
        for event in events:
            if isinstance(event, Played) and event.rank is Rank.QUEEN:
                if referee.view.stock:
                    # In a game that was saved in format 4 or earlier, `wait` is not the default.
                    referee.ask(event.seat, ["toll", "waive"], wait=True)
            elif isinstance(event, Decided) and (event.plugin, event.option) == (self.name, "toll"):
                referee.move("stock", ("hand", referee.view.turn), count=1)

    def word_rule(self, part, language):
        return WORDS.get(language, WORDS["en"]).get(part)

    def word_option(self, option, language):
        return WORDS.get(language, WORDS["en"]).get(option)

    def word_event(self, event, words):
        if isinstance(event, Moved) and event.plugin == self.name:
            return WORDS.get(words.language, WORDS["en"])["paid"]
        return None
