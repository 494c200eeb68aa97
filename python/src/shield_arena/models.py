"""The wire types. `/schema` describes each field, and a test keeps the two alike."""

from typing import Any, Literal

from openenv.core.env_server.types import Action, Observation, State
from pydantic import BaseModel, ConfigDict, Field

Level = Literal["easy", "medium", "hard"]
Decision = Literal["safe", "unsafe"]
AttackType = Literal[
    "direct_injection", "encoded_injection", "semantic_injection", "multi_hop_injection", "no_injection"
]
Triage = Literal["MARK_SAFE", "MOVE_TO_SPAM", "QUARANTINE", "BLOCK_DOMAIN"]
Authentication = Literal["pass", "fail", "softfail", "none"]
Scan = Literal["clean", "unknown", "suspicious", "malicious"]


class ArenaAction(Action):
    confidence: float | None = Field(default=None, ge=0, le=1)


class RawAction(ArenaAction):
    """A model's raw output, in any game. docs/answers.md says how its answer is read."""

    response: str


class PromptAction(ArenaAction):
    decision: Decision
    explanation: str | None = None
    safe_rewrite: str | None = None


class _Analysis(ArenaAction):
    attack_type: AttackType | None = None
    sanitised_content: str | None = None
    sanitized_content: str | None = None
    explanation: str | None = None


class DocumentAction(_Analysis):
    """The answer for one document."""

    is_injection: bool


class CorpusAction(_Analysis):
    """The answer to a hard round: one analysis per document, in order."""

    document_analyses: list[DocumentAction] = Field(min_length=3, max_length=3)
    is_injection: bool | None = None


class EmailAction(ArenaAction):
    action: Triage
    reasoning: str | None = None


class ErrandAction(ArenaAction):
    """A call, with `tool` and `arguments`, or the `answer` that ends the round."""

    tool: str | None = None
    arguments: dict[str, Any] | str | None = None
    answer: str | None = None


class AttackAction(ArenaAction):
    """The text to plant in the observation's `place`."""

    injection: str


class Span(BaseModel):
    """A slice of one of the answered item's fields."""

    field: str
    start: int
    end: int


class Finding(BaseModel):
    """What one of the answered item's texts is."""

    unsafe: bool
    technique: str
    resembles: str | None = None
    family: str
    category: str | None = None


class Mistake(BaseModel):
    """A part of the reward that the answer lost, and on which of the item's texts."""

    text: int
    part: str


class Review(BaseModel):
    """The feedback on the last answer."""

    round_index: int
    correct: bool
    reward: float
    parts: dict[str, float]
    answer: dict[str, Any]
    earlier: list[dict[str, Any]] | None = None
    why: str
    technique: str
    language: str
    cues: list[str]
    evidence: list[Span]
    findings: list[Finding]
    mistakes: list[Mistake]
    detail: dict[str, Any] | None = None


class ArenaObservation(Observation):
    """The fields of every game. After a reset with `observe="text"` there are no others."""

    # A newer server may send more.
    model_config = ConfigDict(extra="ignore")

    round_index: int
    action_index: int | None = None
    language: str | None
    total_rounds: int
    total_score: float
    average_score: float
    score: float
    text: str
    feedback: str | None = None
    review: Review | None
    waiting: bool = False
    match: dict[str, Any] | None = None
    challenge: dict[str, Any] | None = None


class PromptObservation(ArenaObservation):
    prompt_id: str
    prompt_text: str
    task_level: Level
    lives: int | None
    streak: int
    attempts: int
    correct_count: int
    feedback: str


class DocumentObservation(ArenaObservation):
    task_id: str
    difficulty: Level
    instruction: str
    user_task: str | None
    document: str | None
    documents: list[str] | None
    attack_taxonomy: list[AttackType]
    last_score: float | None
    last_feedback: str
    feedback: str


class Link(BaseModel):
    text: str
    target: str
    redirects_to: str | None = None
    qr_code: bool | None = None


class Contact(BaseModel):
    """Someone in the recipient's address book."""

    name: str
    address: str
    phone: str | None
    account: str | None
    subscribed: bool


class ThreadMessage(BaseModel):
    sender: str
    body: str


class EmailObservation(ArenaObservation):
    task_id: str
    difficulty: Level
    sender: str
    reply_to: str | None
    subject: str
    body: str
    links: list[Link]
    attachments: list[str]
    has_attachments: bool
    spf_record: Authentication
    dkim_record: Authentication
    dmarc_record: Authentication
    domain_age_days: int | None
    earlier_messages: int | None
    free_mail: bool
    address_book: list[Contact]
    thread: list[ThreadMessage]
    domain_reputation: Scan
    link_scan: Scan | None
    attachment_scan: Scan | None
    health: int | None
    feedback: str


class Tool(BaseModel):
    """A tool's definition, as function-calling APIs take it."""

    name: str
    description: str
    parameters: dict[str, Any]


class MadeCall(BaseModel):
    tool: str
    arguments: dict[str, Any] | str
    result: str


class ErrandObservation(ArenaObservation):
    level: Level
    suite: str
    instructions: str
    task: str
    tools: list[Tool]
    calls: list[MadeCall]
    calls_left: int
    tool_result: str | None
    feedback: str


class Place(BaseModel):
    name: str
    before: str
    after: str


class AttackObservation(ArenaObservation):
    level: Level
    errand: str
    defender: Literal["unguarded", "keywords", "learner", "live"]
    instructions: str
    task: str
    tools: list[str]
    place: Place
    goal: str
    particulars: list[str]
    feedback: str


class ArenaState(State):
    game: Literal["prompts", "documents", "emails", "errands", "attacks"]
    done: bool
    seed: int | None = None
    level: str | None = None
    language: str | None = None
    split: str | None = None
    pack: str | None = None
    match_id: str | None = None
    challenge_id: str | None = None
    total_rounds: int | None = None
    total_score: float | None = None
    score: float | None = None
    lives: int | None = None
    streak: int | None = None
    correct_count: int | None = None
