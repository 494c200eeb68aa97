"""Many episodes over one socket, with one round trip for all of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic

from openenv.core.client_types import StepResult

from .client import ActionT, ArenaEnv, Json, ObservationT, in_reply_to
from .models import RawAction


class SlotError(RuntimeError):
    """The server refused some slots' requests. The others took effect, and `VectorEnv.results` has them."""

    def __init__(self, refusals: dict[int, Json]) -> None:
        self.errors: dict[int, str] = {slot: refusal["message"] for slot, refusal in refusals.items()}
        self.reasons: dict[int, str] = {slot: refusal["reason"] for slot, refusal in refusals.items()}
        super().__init__("; ".join(f"slot {slot}: {message}" for slot, message in self.errors.items()))


def _without_reward(result: StepResult[ObservationT]) -> StepResult[ObservationT]:
    """A slot that didn't move has earned nothing, so that summing rewards counts each once."""
    if result.reward is None:
        return result
    return replace(result, reward=None, observation=result.observation.model_copy(update={"reward": None}))


class VectorEnv(Generic[ActionT, ObservationT]):
    """Each position in a list is a slot, and each slot is a solo episode. `None` leaves a slot as it is."""

    def __init__(self, env: ArenaEnv[ActionT, ObservationT]) -> None:
        self._env = env
        self._client = env.sync()
        self._size = 0
        self.results: dict[int, StepResult[ObservationT]] = {}

    def reset(self, options: Sequence[Mapping[str, Any] | None]) -> list[StepResult[ObservationT]]:
        """Starts an episode in each slot, from its reset options."""
        return self._send("reset", [None if given is None else dict(given) for given in options])

    def step(self, actions: Sequence[ActionT | RawAction | Mapping[str, Any] | None]) -> list[StepResult[ObservationT]]:
        """Answers each slot's pending item. Pass `None` for one that is done."""
        if len(actions) != self._size:
            raise ValueError(f"Expected {self._size} actions, one per slot that was reset, not {len(actions)}.")
        if len(self.results) < self._size:
            refused = min(set(range(self._size)).difference(self.results))
            raise ValueError(f"Slot {refused} has no episode, since its reset was refused. Reset it again first.")
        return self._send(
            "step",
            [
                None if action is None else in_reply_to(self.results[slot].observation, action)
                for slot, action in enumerate(actions)
            ],
        )

    def close(self) -> None:
        self._client.close()

    def __enter__(self) -> "VectorEnv[ActionT, ObservationT]":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _send(self, kind: str, payloads: list[Json | None]) -> list[StepResult[ObservationT]]:
        slots = [slot for slot, data in enumerate(payloads) if data is not None]
        if unstarted := set(range(len(payloads))).difference(slots, self.results):
            raise ValueError(f"Slot {min(unstarted)} has no episode to keep. Give it reset options.")
        requests = [{"slot": slot, "type": kind, "data": payloads[slot]} for slot in slots]
        replies = dict(zip(slots, self._client.batch(requests), strict=True))
        read = self._env.read_result
        moved = {slot: read(reply["data"]) for slot, reply in replies.items() if reply["type"] != "error"}
        refusals = {slot: reply["data"] for slot, reply in replies.items() if slot not in moved}
        self._size = len(payloads)
        unmoved = (slot for slot in self.results if slot < len(payloads) and slot not in moved)
        waiting = {slot: _without_reward(self.results[slot]) for slot in unmoved}
        self.results = dict(sorted((moved | waiting).items()))
        if refusals:
            raise SlotError(refusals)
        return [self.results[slot] for slot in range(len(payloads))]
