"""Clients for a Shield Arena server. The games themselves run there."""

from .client import ArenaEnv, AttacksEnv, DocumentsEnv, EmailsEnv, ErrandsEnv, PromptsEnv
from .models import (
    ArenaObservation,
    ArenaState,
    AttackAction,
    AttackObservation,
    CorpusAction,
    DocumentAction,
    DocumentObservation,
    EmailAction,
    EmailObservation,
    ErrandAction,
    ErrandObservation,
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
    "AttackAction",
    "AttackObservation",
    "AttacksEnv",
    "CorpusAction",
    "DocumentAction",
    "DocumentObservation",
    "DocumentsEnv",
    "EmailAction",
    "EmailObservation",
    "EmailsEnv",
    "ErrandAction",
    "ErrandObservation",
    "ErrandsEnv",
    "PromptAction",
    "PromptObservation",
    "PromptsEnv",
    "RawAction",
    "Review",
    "SlotError",
    "VectorEnv",
]
