"""Clients for a Shield Arena server. The games themselves run there."""

from .client import ArenaEnv, DocumentsEnv, EmailsEnv, PromptsEnv
from .models import (
    ArenaObservation,
    ArenaState,
    CorpusAction,
    DocumentAction,
    DocumentObservation,
    EmailAction,
    EmailObservation,
    PromptAction,
    PromptObservation,
    RawAction,
    Review,
)
from .vector import SlotError, VectorEnv

__all__ = [
    "ArenaEnv",
    "ArenaObservation",
    "ArenaState",
    "CorpusAction",
    "DocumentAction",
    "DocumentObservation",
    "DocumentsEnv",
    "EmailAction",
    "EmailObservation",
    "EmailsEnv",
    "PromptAction",
    "PromptObservation",
    "PromptsEnv",
    "RawAction",
    "Review",
    "SlotError",
    "VectorEnv",
]
