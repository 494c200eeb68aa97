"""Fails if the models drift from the server's /schema."""

import httpx
import pytest

from shield_arena import (
    ArenaState,
    AttackAction,
    AttacksEnv,
    CorpusAction,
    DocumentAction,
    DocumentsEnv,
    EmailAction,
    EmailsEnv,
    ErrandAction,
    ErrandsEnv,
    PromptAction,
    PromptsEnv,
    RawAction,
)

ACTIONS = {
    PromptsEnv: [PromptAction],
    DocumentsEnv: [DocumentAction, CorpusAction],
    EmailsEnv: [EmailAction],
    ErrandsEnv: [ErrandAction],
    AttacksEnv: [AttackAction],
}
# OpenEnv's base classes define these, and `match` and `challenge` are left as dicts.
UNTYPED = {"metadata", "reward", "done", "episode_id", "step_count", "match", "challenge"}


def shapes(schema, definitions):
    """The JSON types that a schema allows, with their values, items and fields."""
    if "$ref" in schema:
        return shapes(definitions[schema["$ref"].split("/")[-1]], definitions)
    if "anyOf" in schema:
        return {kind: shape for form in schema["anyOf"] for kind, shape in shapes(form, definitions).items()}
    if schema["type"] == "array":
        return {"array": shapes(schema["items"], definitions)}
    if "properties" in schema:
        return {"object": {name: field_shape(schema, name, definitions) for name in schema["properties"]}}
    kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    return {kind: schema.get("enum") for kind in kinds}


def field_shape(schema, name, definitions):
    if name in UNTYPED:
        return None
    kinds = shapes(schema["properties"][name], definitions)
    # A field that may be left out on the wire is None here.
    return kinds if name in schema.get("required", []) else {**kinds, "null": None, "absent": None}


def fields_of(schema):
    return shapes(schema, schema.get("$defs", {}))["object"]


@pytest.fixture(params=ACTIONS)
def game(request, url):
    return request.param, httpx.get(f"{url}/envs/{request.param.game}/schema").json()


def test_actions_match(game):
    env, schema = game
    ours = [fields_of(model.model_json_schema()) for model in [*ACTIONS[env], RawAction]]
    assert ours == [fields_of(form) for form in schema["action"]["anyOf"]]


def test_observation_matches(game):
    env, schema = game
    assert fields_of(env.observation_type.model_json_schema()) == fields_of(schema["observation"])


def test_state_matches(game):
    assert fields_of(ArenaState.model_json_schema()) == fields_of(game[1]["state"])
