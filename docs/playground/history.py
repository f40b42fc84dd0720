"""Every state that the form has been in. The current step is the form's one source of truth."""

import json

import attrs

MOST_STEPS = 100


@attrs.frozen
class Step:
    rules: str = attrs.field(converter=str)  # A rule file, as `to_toml` writes it.
    players: int = attrs.field(default=3, converter=int)
    seed: str = attrs.field(default="", converter=str)
    file: str = attrs.field(default="", converter=str)  # The text in the box for a pasted file.
    # "own" rules were built or pasted. "visit" rules came with a link, or a game that was resumed.
    origin: str = attrs.field(default="own", eq=False)


@attrs.define
class History:
    steps: list[Step]
    at: int = 0
    # Keystrokes with the same number make a single step.
    typing: int | None = None

    @classmethod
    def from_json(cls, text: str) -> "History":
        data = json.loads(text)
        if "steps" not in data:  # The form of release 0.4.0 stored a single step.
            return cls([Step(**data)])
        steps = [Step(**each) for each in data["steps"]]
        return cls(steps, range(len(steps))[data["at"]])

    def to_json(self) -> str:
        return json.dumps({"steps": [*map(attrs.asdict, self.steps)], "at": self.at})

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    def add(self, step: Step, typing: int | None = None) -> None:
        """Make `step` the current step. Any later steps are kept, before the one that it edits."""
        if step == self.step:
            return
        *others, edited = self.steps[: self.at] + self.steps[self.at + 1 :] + [self.step]
        is_same_edit = typing is not None and typing == self.typing
        kept = others if is_same_edit else [*others, edited]
        if kept[-1] == step:  # What was typed has been deleted again.
            self.steps, self.typing = kept, None
        else:
            self.steps, self.typing = [*kept, step][-MOST_STEPS:], typing
        self.at = len(self.steps) - 1

    def own_step(self) -> Step | None:
        """The step with the visitor's own rules, if only links or one preset have come since."""
        earlier = [step for step in self.steps[: self.at] if step.origin != "visit"]
        if self.step.origin == "own" or not earlier or earlier[-1].origin != "own":
            return None
        return earlier[-1] if earlier[-1].rules != self.step.rules else None
