"""The engine: the check, the steps of a move, the deal, endings and views."""
