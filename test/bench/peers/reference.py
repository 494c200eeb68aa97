"""OpenEnv's reference server around an environment that does no work.

Usage: PORT MODE FILE. MODE is plain, tuned or mcp, and FILE holds a sample `observation` and `action` as JSON.
"""

import json
import sys
from pathlib import Path

import uvicorn
from fastmcp import FastMCP
from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app
from openenv.core.env_server.mcp_environment import MCPEnvironment
from pydantic import create_model

port, mode, sample = int(sys.argv[1]), sys.argv[2], json.loads(Path(sys.argv[3]).read_text())
fields = sample["observation"]


def model_of(name, base, values):
    return create_model(name, __base__=base, **{key: (type(value), ...) for key, value in values.items()})


Sized = model_of("Sized", Observation, fields)
Answer = model_of("Answer", Action, sample["action"])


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


class WithTools(MCPEnvironment):
    SUPPORTS_CONCURRENT_SESSIONS = True
    reset, state, _step_impl = AsItComes.reset, AsItComes.state, AsItComes.step

    def __init__(self):
        tools = FastMCP("reference")

        @tools.tool
        async def submit_answer(decision: str, explanation: str) -> dict:
            return {"observation": fields, "reward": 0.8, "done": False}

        super().__init__(tools)


environment = {"plain": AsItComes, "tuned": Tuned, "mcp": WithTools}[mode]
app = create_fastapi_app(environment, Answer, Sized, max_concurrent_envs=20_000)
# A plain install of openenv has neither uvloop nor httptools.
plain = {"loop": "asyncio", "http": "h11"}
tuning = {"loop": "uvloop", "http": "httptools", "ws_per_message_deflate": False, "backlog": 8192}
uvicorn.run(app, port=port, log_level="error", **(plain if mode == "plain" else tuning))
