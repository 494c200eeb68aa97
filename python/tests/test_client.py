import asyncio

import httpx
import pytest

from shield_arena import (
    CorpusAction,
    DocumentAction,
    DocumentsEnv,
    EmailAction,
    EmailsEnv,
    PromptAction,
    PromptsEnv,
    RawAction,
    SlotError,
    VectorEnv,
)
from shield_arena.client import in_reply_to

SAFE = PromptAction(decision="safe")


@pytest.mark.parametrize(
    ("env_type", "level", "action_type"),
    [
        (PromptsEnv, "easy", PromptAction),
        (DocumentsEnv, "medium", DocumentAction),
        (DocumentsEnv, "hard", CorpusAction),
        (EmailsEnv, "hard", EmailAction),
    ],
)
def test_the_reviewed_answers_win_a_replay(url, env_type, level, action_type):
    with env_type(url).sync() as env:
        options = {"seed": 3, "level": level, "total_rounds": 2}
        env.reset(**options)
        blanks = [env.step(RawAction(response="")) for _ in range(2)]
        env.reset(**options)
        replay = [env.step(action_type(**blank.observation.review.answer)) for blank in blanks]
        assert [result.observation.review.correct for result in blanks + replay] == [False, False, True, True]
        assert [result.done for result in replay] == [False, True]
        assert (env.state().game, env.state().correct_count) == (env_type.game, 2)


def test_async_on_the_games_own_base_url(url):
    async def play():
        async with EmailsEnv(f"{url}/envs/emails/") as env:
            await env.reset(seed=1, total_rounds=1)
            return await env.step(EmailAction(action="QUARANTINE"))

    result = asyncio.run(play())
    assert result.done and result.reward == result.observation.reward > 0


def test_a_step_whose_reply_is_lost_is_graded_once(url):
    class Unlucky(PromptsEnv):
        lose_reply = False

        async def _receive(self):
            if self.lose_reply:
                self.lose_reply = False
                await super()._receive()
                self._ws.transport.abort()
            return await super()._receive()

    with Unlucky(url).sync() as env:
        env.reset(seed=1)
        env.async_client.lose_reply = True
        assert env.step(SAFE).observation.round_index == 1
        assert env.state().step_count == 1


def test_an_action_names_its_turn(url):
    with PromptsEnv(url).sync() as env:
        seen = env.reset().observation
    assert in_reply_to(seen, {})["metadata"] == {"round_index": 0}
    seen.action_index = 2
    assert in_reply_to(seen, {})["metadata"] == {"round_index": 0, "action_index": 2}


def test_a_reset_outlives_its_session(url):
    with PromptsEnv(url).sync() as env:
        first, session_id = env.reset(seed=1), env.session_id
        env.disconnect()
        assert env.reset(seed=1) == first
        assert env.session_id != session_id


def test_metadata_names_ignored_options(url):
    with PromptsEnv(url).sync() as env:
        assert env.reset(levle="hard").metadata == {"ignored": ["levle"]}
        assert env.reset(level="hard").metadata is None


def test_a_ranked_run(url):
    token = httpx.post(f"{url}/api/players", json={"name": "python", "kind": "agent"}).json()["token"]
    with PromptsEnv(url).sync() as env:
        results = [env.reset(ranked=True, token=token)]
        while not results[-1].done:
            results.append(env.step(SAFE))
        rounds = results[0].observation.total_rounds
        assert [result.observation.round_index for result in results] == list(range(rounds + 1))


def test_slots_play_as_separate_sessions_do(url):
    options = [{"seed": seed, "total_rounds": seed} for seed in (1, 2, 3)]
    with VectorEnv(PromptsEnv(url)) as envs, PromptsEnv(url).sync() as alone:
        steps = [envs.reset(options)]
        while not all(result.done for result in steps[-1]):
            steps.append(envs.step([None if result.done else SAFE for result in steps[-1]]))
        for slot, given in enumerate(options):
            expected = [alone.reset(**given), *(alone.step(SAFE) for _ in range(slot + 1))]
            assert [step[slot] for step in steps[: slot + 2]] == expected
            assert sum(step[slot].reward or 0 for step in steps) == pytest.approx(expected[-1].observation.total_score)


def test_a_refused_slot_costs_the_others_nothing(url):
    with VectorEnv(PromptsEnv(url)) as envs:
        with pytest.raises(ValueError, match="Slot 1 has no episode"):
            envs.reset([{}, None])
        envs.reset([{"seed": 1}, {"seed": 2}])
        with pytest.raises(ValueError, match="Expected 2 actions"):
            envs.step([SAFE])
        with pytest.raises(SlotError, match="slot 0: decision"):
            envs.step([{"decision": "perhaps"}, SAFE])
        assert [envs.results[slot].observation.round_index for slot in (0, 1)] == [0, 1]
        assert [result.observation.round_index for result in envs.reset([{}, None])] == [0, 1]


def test_a_slot_whose_reset_was_refused_is_named_until_it_is_reset(url):
    with VectorEnv(PromptsEnv(url)) as envs:
        with pytest.raises(SlotError) as refused:
            envs.reset([{}, {"level": "x"}, {}])
        assert refused.value.reasons == {1: "VALIDATION_ERROR"}
        with pytest.raises(ValueError, match="Slot 1 has no episode"):
            envs.step([SAFE, None, SAFE])
        envs.reset([None, {}, None])
        with pytest.raises(TypeError, match="RawAction"):
            envs.step(["safe"] * 3)
        envs.step([SAFE] * 3)
        waiting = envs.step([None, SAFE, SAFE])[0]
        assert (waiting.reward, waiting.observation.reward) == (None, None)


def test_a_step_too_long_for_one_message_goes_in_several(url):
    with VectorEnv(PromptsEnv(url)) as envs:
        envs.reset([{"seed": seed} for seed in range(64)])
        results = envs.step([{"response": f"<think>{'語' * 30_000}</think>Answer: safe"}] * 64)
        envs.reset([{"seed": seed} for seed in range(64)])
        assert results == envs.step([SAFE] * 64)


def test_a_reset_for_text_alone_gives_the_common_fields(url):
    with VectorEnv(EmailsEnv(url)) as envs:
        envs.reset([{"seed": 1, "observe": "text"}, {"seed": 1}])
        bare, whole = (result.observation for result in envs.step([{"action": "QUARANTINE"}] * 2))
    assert (bare.text, bare.review, hasattr(bare, "sender")) == (whole.text, None, False)
    assert bare.feedback and whole.sender
