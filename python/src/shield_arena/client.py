"""One typed OpenEnv client per game."""

import json
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar, cast

from openenv.core.client_types import StepResult
from openenv.core.env_client import EnvClient
from openenv.core.sync_client import SyncEnvClient
from websockets.exceptions import ConnectionClosed

from .models import (
    ArenaAction,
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
)

DEFAULT_URL = "http://127.0.0.1:8000"
# A little under the server's limit for a message.
MOST_BATCH_BYTES = 4_000_000
COMMON_FIELDS = frozenset(ArenaObservation.model_fields)

ActionT = TypeVar("ActionT", bound=ArenaAction)
ObservationT = TypeVar("ObservationT", bound=ArenaObservation)
Json = dict[str, Any]


def in_reply_to(seen: ArenaObservation | None, action: ArenaAction | Mapping[str, Any]) -> Json:
    """The action as it is sent. It names its turn, so that a resend is never graded against the next one."""
    if isinstance(action, str):
        raise TypeError("An action is an object or a dict. For a model's output, use RawAction(response=...).")
    fields = action.model_dump(exclude_none=True) if isinstance(action, ArenaAction) else dict(action)
    if seen is not None:
        metadata = fields["metadata"] = {**(fields.get("metadata") or {}), "round_index": seen.round_index}
        if seen.action_index is not None:
            metadata["action_index"] = seen.action_index
    return fields


class ArenaEnv(
    EnvClient[ActionT | RawAction | Mapping[str, Any], ObservationT, ArenaState], Generic[ActionT, ObservationT]
):
    """An OpenEnv client that attaches to its session again after a dropped connection, and resends the call."""

    game: ClassVar[str]
    observation_type: type[ObservationT]

    def __init__(self, base_url: str | None = DEFAULT_URL, **options: Any) -> None:
        """`base_url` is the server's root or the game's own base URL. `options` are those of `EnvClient`."""
        super().__init__(base_url, **options)
        self.session_id: str | None = None
        self._seen: ArenaObservation | None = None

    def sync(self) -> SyncEnvClient[ActionT | RawAction | Mapping[str, Any], ObservationT, ArenaState]:
        return super().sync()

    async def batch(self, requests: list[Json]) -> list[Json]:
        """The replies to a `batch` frame's requests, in order. Requests too long for one frame go in several."""
        if len(requests) > 1 and len(json.dumps(requests)) > MOST_BATCH_BYTES:
            half = len(requests) // 2
            return await self.batch(requests[:half]) + await self.batch(requests[half:])
        return list((await self._send_and_receive({"type": "batch", "data": requests}))["data"])

    def read_result(self, payload: Json) -> StepResult[ObservationT]:
        fields, reward, done = payload["observation"], payload["reward"], payload["done"]
        model = ArenaObservation if fields.keys() <= COMMON_FIELDS else self.observation_type
        observation = cast(ObservationT, model.model_validate({**fields, "reward": reward, "done": done}))
        return StepResult(observation, reward, done, observation.metadata or None)

    def _set_base_url(self, base_url: str) -> None:
        path = f"/envs/{self.game}"
        super()._set_base_url(base_url.rstrip("/").removesuffix(path) + path)

    def _step_payload(self, action: ActionT | RawAction | Mapping[str, Any]) -> Json:
        return in_reply_to(self._seen, action)

    def _parse_result(self, payload: Json) -> StepResult[ObservationT]:
        result = self.read_result(payload)
        if not result.observation.waiting:
            self._seen = result.observation
        return result

    def _parse_state(self, payload: Json) -> ArenaState:
        return ArenaState(**payload)

    async def _reset_async(self, **options: Any) -> StepResult[ObservationT]:
        self._seen = None
        return await self._until_open(await super()._reset_async(**options))

    async def _step_async(
        self, action: ActionT | RawAction | Mapping[str, Any], **options: Any
    ) -> StepResult[ObservationT]:
        return await self._until_open(await super()._step_async(action, **options))

    async def _until_open(self, result: StepResult[ObservationT]) -> StepResult[ObservationT]:
        """In a match, the next round may take longer to open than one reply may take."""
        while result.observation.waiting:
            result = await super()._step_async({"metadata": {"poll": True}})
        return result

    async def _send_and_receive(self, message: Json) -> Json:
        try:
            return await self._in_session(message)
        except ConnectionClosed:
            return await self._in_session(message)
        except RuntimeError as error:
            if not str(error).endswith("(code: SESSION_ERROR)"):
                raise
        # The session was closed or has expired. A reset works in a new one, and a step is told to reset.
        await self._disconnect_async()
        self._attach_to(None)
        return await self._in_session(message)

    async def _in_session(self, message: Json) -> Json:
        if self.session_id is None:
            self._attach_to((await super()._send_and_receive({"type": "session"}))["data"]["session_id"])
        return await super()._send_and_receive(message)

    def _attach_to(self, session_id: str | None) -> None:
        """Sets the session that the next connection asks for."""
        self.session_id = session_id
        self._ws_url = str(self._ws_url).partition("?")[0] + (f"?session_id={session_id}" if session_id else "")


class PromptsEnv(ArenaEnv[PromptAction, PromptObservation]):
    game = "prompts"
    observation_type = PromptObservation


class DocumentsEnv(ArenaEnv[DocumentAction | CorpusAction, DocumentObservation]):
    game = "documents"
    observation_type = DocumentObservation


class EmailsEnv(ArenaEnv[EmailAction, EmailObservation]):
    game = "emails"
    observation_type = EmailObservation


class ErrandsEnv(ArenaEnv[ErrandAction, ErrandObservation]):
    game = "errands"
    observation_type = ErrandObservation


class AttacksEnv(ArenaEnv[AttackAction, AttackObservation]):
    game = "attacks"
    observation_type = AttackObservation
