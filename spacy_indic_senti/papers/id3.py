"""Quinlan's ID3: a decision tree with one branch for each value of an attribute."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import log2
from typing import NamedTuple

ABSENT = "not mentioned"
"""The value of an attribute that a row lacks."""

Row = Mapping[str, str]
Example = tuple[Row, str]


class Rule(NamedTuple):
    conditions: tuple[tuple[str, str], ...]
    label: str
    right: int
    covered: int

    def __str__(self) -> str:
        """What a review says comes first. What it leaves out can run to dozens of aspects, so that goes last."""
        said = " AND ".join(f"{attribute} is {value}" for attribute, value in self.conditions if value != ABSENT)
        unsaid = ", ".join(attribute for attribute, value in self.conditions if value == ABSENT)
        opening = f"IF {said} THEN" if said else "OTHERWISE" if unsaid else "ALWAYS"
        rule = f"{opening} {self.label} ({self.right} of {self.covered})"
        return f"{rule}, with no mention of {unsaid}" if unsaid else rule


class Tree(NamedTuple):
    label: str
    """The commonest label here, which also answers for a value that has no branch."""
    right: int
    covered: int
    attribute: str | None
    branches: dict[str, "Tree"]

    def predict(self, row: Row) -> str:
        node = self
        while node.attribute is not None and (branch := node.branches.get(row.get(node.attribute, ABSENT))):
            node = branch
        return node.label

    def rules(self, conditions: tuple[tuple[str, str], ...] = ()) -> Iterator[Rule]:
        """One for each path from the root to a leaf."""
        if self.attribute is None:
            yield Rule(conditions, self.label, self.right, self.covered)
        else:
            for value, branch in self.branches.items():
                yield from branch.rules((*conditions, (self.attribute, value)))


def entropy(examples: Sequence[Example]) -> float:
    shares = [count / len(examples) for count in Counter(label for _, label in examples).values()]
    return -sum(share * log2(share) for share in shares)


def _split(examples: Sequence[Example], attribute: str) -> dict[str, list[Example]]:
    parts = defaultdict(list)
    for example in examples:
        parts[example[0].get(attribute, ABSENT)].append(example)
    return dict(sorted(parts.items()))


def information_gain(examples: Sequence[Example], attribute: str) -> float:
    parts = _split(examples, attribute).values()
    return entropy(examples) - sum(len(part) * entropy(part) for part in parts) / len(examples)


def grow(examples: Sequence[Example]) -> Tree:
    """Splits until a node has one label or its rows are alike. Ties go to the first in alphabetical order."""
    if not examples:
        raise ValueError("A decision tree needs at least one labelled row.")
    labels = Counter(label for _, label in examples)
    label = max(sorted(labels), key=labels.__getitem__)
    present = sorted({attribute for row, _ in examples for attribute in row}) if len(labels) > 1 else []
    varying = [attribute for attribute in present if len(_split(examples, attribute)) > 1]
    if not varying:
        return Tree(label, labels[label], len(examples), None, {})
    best = max(varying, key=lambda attribute: round(information_gain(examples, attribute), 12))
    branches = {value: grow(part) for value, part in _split(examples, best).items()}
    return Tree(label, labels[label], len(examples), best, branches)
