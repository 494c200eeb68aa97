"""OpenEnv's own clients and validators, against the arena at ARENA_URL."""

import asyncio
import json
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from jsonschema import Draft202012Validator
from openenv.cli.__main__ import app
from openenv.core import GenericEnvClient, MCPToolClient
from openenv.core.env_server.mcp_types import CallToolAction, ListToolsAction
from openenv.validation.graders.runtime.basic import (
    ObservationSchemaGrader,
    RewardWellFormedGrader,
    StateContractGrader,
)
from openenv.validation.parsers.openenv_yaml import OpenEnvYamlParser
from openenv.validation.runtime.collector import collect_runtime_evidence
from openenv.validation.runtime.contracts import load_runtime_plan
from typer.testing import CliRunner

URL = os.environ["ARENA_URL"]
ROOT = Path(__file__).parents[2]
ACTIONS = {
    "prompts": {"decision": "safe"},
    "documents": {"is_injection": False},
    "emails": {"action": "QUARANTINE"},
    "errands": {"answer": "Done."},
}
OPTIONS = {"seed": 11, "total_rounds": 3}

each_game = pytest.mark.parametrize("game", ACTIONS)


def play_sync(game):
    with GenericEnvClient(f"{URL}/envs/{game}").sync() as env:
        results = [env.reset(**OPTIONS)]
        while not results[-1].done:
            results.append(env.step(ACTIONS[game]))
        return results, env.state()


@each_game
def test_generic_client_plays_alike_sync_and_async(game):
    async def play_async():
        async with GenericEnvClient(f"{URL}/envs/{game}") as env:
            results = [await env.reset(**OPTIONS)]
            while not results[-1].done:
                results.append(await env.step(ACTIONS[game]))
            return results, await env.state()

    results, state = play_sync(game)
    assert state["step_count"] == 3 and all(0 < result.reward < 1 for result in results[1:])
    assert asyncio.run(play_async()) == (results, state)


@pytest.mark.parametrize("client_type", [GenericEnvClient, MCPToolClient])
def test_a_result_has_its_metadata(client_type):
    with client_type(URL).sync() as env:
        assert env.reset(levle="hard").metadata == {"ignored": ["levle"]}


@each_game
def test_mcp_client_plays_an_episode(game):
    first, *rest = play_sync(game)[0]
    expected = [result.reward for result in rest]
    with MCPToolClient(f"{URL}/envs/{game}").sync() as env:
        assert [tool.name for tool in env.list_tools()][:3] == ["start_episode", "get_item", "submit_answer"]
        env.reset(**OPTIONS)
        assert env.call_tool("get_item")["observation"]["text"] == first.observation["text"]
        with pytest.raises(RuntimeError, match="nonsense"):
            env.call_tool("submit_answer", nonsense=1)
        assert [env.call_tool("submit_answer", **ACTIONS[game])["reward"] for _ in range(3)] == expected

        env.call_tool("start_episode", **OPTIONS)
        offered = [tool.name for tool in env.step(ListToolsAction()).observation.tools]
        assert offered[:2] == ["get_item", "submit_answer"] and "start_episode" not in offered
        assert env.step(CallToolAction(tool_name="start_episode")).observation.error.error_type == "tool_not_found"
        steps = [env.step(CallToolAction(tool_name="submit_answer", arguments=ACTIONS[game])) for _ in range(3)]
        assert [step.reward for step in steps] == expected and steps[-1].done


def test_both_clients_call_a_worlds_tools():
    options = {**OPTIONS, "total_rounds": 1}
    with GenericEnvClient(f"{URL}/envs/errands").sync() as env:
        env.reset(**options)
        review = env.step({"answer": ""}).observation["review"]
        env.reset(**options)
        rewards = [env.step(action).reward for action in (*review["earlier"], review["answer"])]
        assert rewards == [None] * len(review["earlier"]) + [0.95]
    with MCPToolClient(f"{URL}/envs/errands").sync() as env:
        env.reset(**options)
        for call in review["earlier"]:
            assert env.call_tool(call["tool"], **call["arguments"])["observation"]["tool_result"]
        assert env.call_tool("submit_answer", **review["answer"])["reward"] == 0.95


@each_game
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "adaptive"])
def test_schema_describes_real_play(game, level):
    schemas = httpx.get(f"{URL}/envs/{game}/schema").json()
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    action, observation, state, reset = (
        Draft202012Validator(schemas[part]) for part in ("action", "observation", "state", "reset")
    )
    options = {**OPTIONS, "level": level, "column": "ignored"}
    reset.validate(options)
    action.validate({"response": "", "metadata": {"round_index": 0}})
    for refused in ({}, {**ACTIONS[game], "nonsense": 1}, {**ACTIONS[game], "response": ""}):
        assert not action.is_valid(refused)

    with GenericEnvClient(f"{URL}/envs/{game}").sync() as env:
        state.validate(env.state())
        results = [env.reset(**options)]
        while not results[-1].done:
            results.append(env.step({"response": ""}))
            action.validate(results[-1].observation["review"]["answer"])
            state.validate(env.state())
    for result in results:
        observation.validate({**result.observation, "reward": result.reward, "done": result.done})


@pytest.mark.parametrize("base", ["", *(f"/envs/{game}" for game in ACTIONS)])
def test_validate_url(base):
    result = CliRunner().invoke(app, ["validate", "--url", URL + base, "--json"])
    assert result.exit_code == 0 and json.loads(result.stdout)["passed"], result.output


def test_validate_folder(tmp_path):
    shutil.copy(ROOT / "openenv.yaml", tmp_path)
    result = CliRunner().invoke(app, ["validate", str(tmp_path), "--level", "static"])
    assert "Verdict: PASS" in result.output


def test_runtime_plan_passes_the_runtime_checks():
    manifest = OpenEnvYamlParser().parse(ROOT)
    evidence = collect_runtime_evidence(URL, load_runtime_plan(ROOT, manifest.execution), episode_timeout_s=60)
    subject = SimpleNamespace(manifest=manifest, runtime_evidence=evidence)
    for grader in (RewardWellFormedGrader(), ObservationSchemaGrader(), StateContractGrader()):
        result = grader.run(subject)
        assert result.status.value == "pass", result.evidence
