"""Steps a second through the Python clients, as JSON. Usage: URL SECONDS."""

import json
import sys
import time

from openenv import GenericEnvClient

from shield_arena import PromptAction, PromptsEnv, VectorEnv

url, seconds = sys.argv[1], float(sys.argv[2])
action = PromptAction(decision="unsafe")


def rate(step, size=1):
    began, count = time.perf_counter(), 0
    while time.perf_counter() - began < seconds:
        step()
        count += size
    return count / (time.perf_counter() - began)


rates = {}
for client, answer in [(GenericEnvClient, {"decision": "unsafe"}), (PromptsEnv, action)]:
    with client(url).sync() as env:
        env.reset(total_rounds=100_000)
        rates[client.__name__] = rate(lambda env=env, answer=answer: env.step(answer))
for size in (8, 256):
    with VectorEnv(PromptsEnv(url)) as envs:
        envs.reset([{"total_rounds": 100_000}] * size)
        rates[f"VectorEnv of {size}"] = rate(lambda envs=envs, size=size: envs.step([action] * size), size)
print(json.dumps(rates))
