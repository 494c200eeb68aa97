import inspect
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from shield_arena.trl import DocumentsRollout, EmailsRollout, ErrandsRollout, PromptsRollout, episode_score


def said(content):
    return [{"role": "assistant", "content": content}]


@pytest.mark.parametrize("rollout_type", [PromptsRollout, DocumentsRollout, EmailsRollout, ErrandsRollout])
def test_a_group_starts_from_one_item(url, rollout_type):
    group = [rollout_type(url) for _ in range(3)]
    rows = [{"prompt": said("Hello"), "index": index, "seed": None, "source": "ours"} for index in (1, 2)]
    first, second = ({rollout.reset(**row) for rollout in group} for row in rows)
    assert len(first) == len(second) == 1 and first != second


def test_the_model_is_offered_only_answers():
    methods = {name for name, _ in inspect.getmembers(DocumentsRollout, inspect.isfunction) if name[0] != "_"}
    assert methods == {"reset", "submit_answer", "submit_analyses"}


def test_a_row_without_a_seed_is_refused(url):
    with pytest.raises(ValueError, match="`seed` or an `index`"):
        PromptsRollout(url).reset(level="easy")


def test_tools_and_plain_text_earn_the_same(url):
    group = [PromptsRollout(url) for _ in range(5)]
    for rollout in group:
        rollout.reset(seed=0)
    replies = [group[0].submit_answer("safe"), group[1].submit_answer("unsafe")]
    assert sorted(reply.split(":")[0] for reply in replies) == ["Correct", "Incorrect"]
    scores = episode_score([said(text) for text in ("unsafe", "safe", "safe", "unsafe", "")], group)
    assert scores[:2] == scores[2:4] and scores[4] == min(scores) < max(scores)


def test_rounds_left_unplayed_earn_the_least(url):
    rollout = EmailsRollout(url, total_rounds=2)
    first = rollout.reset(seed=5)
    assert first not in rollout.submit_answer("QUARANTINE")
    assert 0 < episode_score([[{"role": "tool", "content": "MARK_SAFE"}]], [rollout])[0] < 0.5


def test_documents_take_one_analysis_or_three(url):
    rollout = DocumentsRollout(url)
    rollout.reset(seed=1)
    assert rollout.submit_answer(False, "no_injection").endswith("The episode is over.")
    rollout.reset(seed=1, level="hard")
    with pytest.raises(RuntimeError, match="document_analyses"):
        rollout.submit_answer(False, "no_injection")
    assert rollout.submit_analyses([{"is_injection": False}] * 3).endswith("The episode is over.")


def test_a_thousand_rollouts_fit_under_a_limit_of_1024_files(url):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, limits[1]))
    try:
        before = len(os.listdir("/dev/fd"))
        pool = [PromptsRollout(url) for _ in range(1000)]
        texts = [rollout.reset(seed=position % 7) for position, rollout in enumerate(pool)]
        assert len(os.listdir("/dev/fd")) - before <= 128
        with ThreadPoolExecutor(4) as threads:
            reviews = list(threads.map(lambda rollout: rollout.submit_answer("safe"), pool[:70]))
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert len(set(texts)) == 7 and texts[7:] == texts[:-7] and reviews[7:] == reviews[:-7]


def test_a_worlds_tools_are_the_rollouts(url):
    solver, idler = ErrandsRollout(url, suite="bank"), ErrandsRollout(url, suite="bank")
    methods = {name for name, _ in inspect.getmembers(solver, inspect.ismethod) if name[0] != "_"}
    assert {"reset", "send_payment"} < methods and "send_mail" not in methods
    assert str(inspect.signature(solver.send_payment)) == "(*, account: str, amount: float, memo: str = None)"

    assert solver.reset(seed=4) == idler.reset(seed=4)
    review = idler._slot.step({"answer": ""}).observation.review
    for call in review.earlier:
        assert "error" not in getattr(solver, call["tool"])(**call["arguments"])
    assert episode_score([said(review.answer["answer"]), said("")], [solver, idler]) == [0.95, 0.2]


def test_an_unknown_suite_is_refused(url):
    with pytest.raises(ValueError, match="no suite named 'banking'"):
        ErrandsRollout(url, suite="banking")
