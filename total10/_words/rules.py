"""Rules in a few words."""

from functools import partial
from typing import Any

from total10._base.messages import worded


def rules_name(rules: Any, language: str) -> str:
    """All but their target and their supply."""
    tell = partial(worded, language)
    variant = tell("variant.name", {"variant": rules.variant.value})
    parts = [tell("variant.whole", {"variant": variant}) if rules.whole_numbers else variant]
    if rules.hand_size != 10:
        parts.append(tell("count.cards", {"count": rules.hand_size}))
    if rules.groups != "each_suit":
        parts.append(tell("variant.groups", {"groups": rules.groups}))
    if rules.jokers:
        parts.append(tell("variant.jokers", {"count": rules.jokers}))
    return ", ".join(parts)
