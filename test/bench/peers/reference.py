"""OpenEnv's reference server around an environment that does no work. Usage: PORT MODE OBSERVATION_JSON."""

import json
import sys

import uvicorn
from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app
from pydantic import create_model

port, tuned, fields = int(sys.argv[1]), sys.argv[2] == "tuned", json.loads(sys.argv[3])
Sized = create_model("Sized", __base__=Observation, **{name: (type(value), ...) for name, value in fields.items()})


class Verdict(Action):
    decision: str
    explanation: str = ""


class AsItComes(Environment):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def reset(self, seed=None, episode_id=None, **kwargs):
        return Sized(**fields)

    def step(self, action, timeout_s=None, **kwargs):
        return Sized(**fields, reward=0.8)

    @property
    def state(self):
        return State()


class Tuned(AsItComes):
    async def reset_async(self, seed=None, episode_id=None, **kwargs):
        return self.reset()

    async def step_async(self, action, timeout_s=None, **kwargs):
        return self.step(action)


app = create_fastapi_app(Tuned if tuned else AsItComes, Verdict, Sized, max_concurrent_envs=20_000)
# A plain install of openenv has neither uvloop nor httptools.
tuning = {"loop": "uvloop", "http": "httptools", "ws_per_message_deflate": False, "backlog": 8192}
uvicorn.run(app, port=port, log_level="error", **(tuning if tuned else {"loop": "asyncio", "http": "h11"}))
