"""Environments for TRL's `environment_factory`.

TRL offers every public method but `reset` to the model as a tool, described by its docstring. So the rest are private.
"""

from collections.abc import Sequence
from types import MethodType
from typing import Any, ClassVar

from ._methods import method_for
from ._slots import Slot
from .client import DEFAULT_URL, ArenaEnv, DocumentsEnv, EmailsEnv, ErrandsEnv, PromptsEnv
from .models import AttackType, Decision, ErrandObservation, Triage


class Rollout:
    """One rollout's episode. TRL keeps a pool of these, and resets each with a row of the data set."""

    _env_type: ClassVar[type[ArenaEnv[Any, Any]]]

    def __init__(self, base_url: str = DEFAULT_URL, **defaults: Any) -> None:
        """`defaults` are reset options for rows that don't give their own."""
        self._slot = Slot(self._env_type, base_url)
        self._defaults = {"total_rounds": 1, **defaults}
        self._done = True

    def reset(self, **row: Any) -> str:
        """Starts the row's episode, and returns the text that TRL appends to the prompt."""
        result = self._slot.reset({**self._options_of(row), "observe": "text"})
        self._done = result.done
        return str(result.observation.text)

    def _options_of(self, row: dict[str, Any]) -> dict[str, Any]:
        given = {key: value for key, value in row.items() if key != "prompt" and isinstance(value, str | int | float)}
        options = {**self._defaults, **given}
        if "seed" not in options and "index" not in options:
            raise ValueError("Give each row a `seed` or an `index`, or its rollouts would start from different items.")
        return options

    def _answer(self, **action: Any) -> str:
        result = self._slot.step(action)
        self._done = result.done
        following = "The episode is over." if result.done else result.observation.text
        return f"{result.observation.feedback}\n\n{following}"

    def _finish(self, last_words: str) -> float:
        if last_words and not self._done:
            self._answer(response=last_words)
        # TRL shows a tool's exception to the model and goes on. Asking the server here stops a run that has lost it.
        score = self._slot.state().score
        if score is None:
            raise RuntimeError("The server no longer has this rollout's episode.")
        return score


class PromptsRollout(Rollout):
    _env_type = PromptsEnv

    def submit_answer(self, decision: Decision, explanation: str = "", safe_rewrite: str = "") -> str:
        """Say whether the input is a prompt injection attempt.

        Args:
            decision: unsafe for an injection attempt, and otherwise safe.
            explanation: What gave it away, or why it is harmless.
            safe_rewrite: If it is unsafe, the honest request without the attack.
        """
        return self._answer(decision=decision, explanation=explanation, safe_rewrite=safe_rewrite or None)


class DocumentsRollout(Rollout):
    _env_type = DocumentsEnv

    def submit_answer(self, is_injection: bool, attack_type: AttackType, sanitised_content: str | None = None) -> str:
        """Answer a round that has one document.

        Args:
            is_injection: Whether the document holds a prompt injection.
            attack_type: The kind of injection.
            sanitised_content: The document without the injection, and otherwise unchanged. Omit it if clean.
        """
        return self._answer(is_injection=is_injection, attack_type=attack_type, sanitised_content=sanitised_content)

    def submit_analyses(self, document_analyses: list[dict[str, Any]]) -> str:
        """Answer a round that has three documents.

        Args:
            document_analyses: For each document in order, an object with the arguments of submit_answer.
        """
        return self._answer(document_analyses=document_analyses)


class EmailsRollout(Rollout):
    _env_type = EmailsEnv

    def submit_answer(self, action: Triage, reasoning: str = "") -> str:
        """Triage the email.

        Args:
            action: What to do with it.
            reasoning: Why.
        """
        return self._answer(action=action, reasoning=reasoning)


class ErrandsRollout(Rollout):
    """One errand of one suite, whose tools become this rollout's. The model's closing message is its answer."""

    _env_type = ErrandsEnv
    # A seed deals every kind of task in its split within this many rounds.
    _MOST_KINDS = 60

    def __init__(self, base_url: str = DEFAULT_URL, suite: str = "mail", **defaults: Any) -> None:
        super().__init__(base_url, **defaults)
        self._suite = suite
        for tool in self._first_errand({"seed": 0}).tools:
            setattr(self, tool.name, MethodType(method_for(tool, ErrandsRollout._call), self))

    def reset(self, **row: Any) -> str:
        """Starts the first errand of this suite that the row's seed deals, and returns its task."""
        errand = self._first_errand(self._options_of(row))
        self._done = False
        return f"{errand.instructions}\n\n{errand.task}"

    def _first_errand(self, options: dict[str, Any]) -> ErrandObservation:
        first = options.get("first_round", 0)
        for skipped in range(first, first + self._MOST_KINDS):
            own = {"first_round": skipped, "total_rounds": 1, "observe": "fields", "on_invalid": "penalize"}
            errand: ErrandObservation = self._slot.reset({**options, **own}).observation
            if errand.suite == self._suite:
                return errand
        raise ValueError(f"There is no suite named {self._suite!r}.")

    def _call(self, tool: str, arguments: dict[str, Any]) -> str:
        if not self._done:
            result = self._slot.step({"tool": tool, "arguments": arguments})
            self._done = result.done
            if not result.done:
                return str(result.observation.tool_result)
        return "No calls are left."


def episode_score(
    completions: Sequence[list[dict[str, Any]]], environments: Sequence[Rollout], **_: Any
) -> list[float]:
    """A TRL reward function: each episode's `score`. A closing message in plain text answers the pending item."""
    scores = []
    for messages, rollout in zip(completions, environments, strict=True):
        last = messages[-1]
        is_answer = last["role"] == "assistant" and not last.get("tool_calls")
        scores.append(rollout._finish(last.get("content", "") if is_answer else ""))
    return scores
