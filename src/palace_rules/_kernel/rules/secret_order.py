"""The order in which a plugin moves a hand's unseen cards to the stock or face down.

The owner knows those cards, so any fixed order would tell them where each one lies. A key that is
in no view decides the order instead. The state holds the key, so that `apply` stays pure.
"""

from typing import Final

from .cards import HIDDEN, ONE
from .table import Plugins, Table, rows_of_seats

KEY_BYTES: Final = 16


def needs_key(plugins: Plugins | None) -> bool:
    return plugins is not None and plugins.has_secret_order


def key_from(data: bytes) -> bytes:
    from hashlib import blake2b  # It is slow to import, and most games need no key.

    return blake2b(data, digest_size=KEY_BYTES).digest()


def key_from_cards(table: Table) -> bytes:
    """The key of a table that was set up by hand, with no shuffle to take one from."""
    return key_from(ONE[HIDDEN].join([table.stock, table.pile, *rows_of_seats(table)]))


def in_secret_order(table: Table, cards: bytes) -> bytes:
    """`cards` shuffled by the table's key, which is then replaced."""
    if len(cards) < 2 or not needs_key(table.plugins):
        return cards
    key = table.shuffle_key
    table.shuffle_key = key_from(key)
    return bytes([card for _, card in sorted([(key_from(key + ONE[c]), c) for c in cards])])
