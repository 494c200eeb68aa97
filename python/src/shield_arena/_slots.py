"""Episodes that are played one call at a time, and share sockets so that thousands fit in one process."""

import os
import threading
import weakref
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from openenv.core.client_types import StepResult

from .client import ArenaEnv, Json, in_reply_to
from .models import ArenaObservation, ArenaState

# A synchronous client costs four file descriptors. The server stores a socket's slots together, so more slow each step.
SLOTS_PER_SOCKET = 32


@dataclass
class _Socket:
    env: ArenaEnv[Any, Any]
    in_use: threading.Lock = field(default_factory=threading.Lock)


_free_slots: defaultdict[object, list[tuple[_Socket, int]]] = defaultdict(list)
_taking = threading.Lock()


class Slot:
    """One episode at a time on a shared socket. Its place there is free again once it is garbage."""

    def __init__(self, env_type: type[ArenaEnv[Any, Any]], base_url: str) -> None:
        with _taking:
            # A forked process can't use its parent's sockets.
            free = _free_slots[env_type, base_url, os.getpid()]
            if not free:
                socket = _Socket(env_type(base_url))
                free.extend((socket, number) for number in reversed(range(SLOTS_PER_SOCKET)))
            self._socket, self._number = place = free.pop()
        weakref.finalize(self, free.append, place)
        self._seen: ArenaObservation | None = None

    def reset(self, options: Json) -> StepResult[Any]:
        return self._play("reset", options)

    def step(self, action: Json) -> StepResult[Any]:
        return self._play("step", in_reply_to(self._seen, action))

    def state(self) -> ArenaState:
        return ArenaState(**self._ask("state", {}))

    def _play(self, kind: str, data: Json) -> StepResult[Any]:
        result = self._socket.env.read_result(self._ask(kind, data))
        self._seen = result.observation
        return result

    def _ask(self, kind: str, data: Json) -> Json:
        with self._socket.in_use:
            (reply,) = self._socket.env.sync().batch([{"slot": self._number, "type": kind, "data": data}])
        if reply["type"] == "error":
            raise RuntimeError(f"Server error: {reply['data']['message']} (code: {reply['data']['code']})")
        return dict(reply["data"])
