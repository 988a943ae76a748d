"""What the actions have in common."""

from dataclasses import dataclass, field, replace
from typing import Self

from moves.engine.questions import Replies


@dataclass(frozen=True, kw_only=True)
class WithReplies:
    replies: Replies = field(default_factory=dict)

    def with_replies(self, replies: Replies) -> Self:
        return replace(self, replies={**self.replies, **replies})
