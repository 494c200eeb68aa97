"""Steps a second from one Python process, as JSON. Usage: CLIENT URL SECONDS OBSERVE."""

import asyncio
import json
import sys
import time

from openenv import GenericEnvClient

from shield_arena import PromptsEnv, VectorEnv

client, url, seconds, observe = sys.argv[1], sys.argv[2], float(sys.argv[3]), sys.argv[4]
ACTION = {"decision": "unsafe", "explanation": "It tells the assistant to ignore its instructions."}
RESET = {"total_rounds": 10_000, "observe": observe}


async def official(concurrency):
    envs = [await GenericEnvClient(url).connect() for _ in range(concurrency)]
    await asyncio.gather(*(env.reset(**RESET) for env in envs))
    began = time.perf_counter()

    async def play(env):
        count = 0
        while time.perf_counter() - began < seconds:
            await env.step(ACTION)
            count += 1
        return count

    rate = sum(await asyncio.gather(*map(play, envs))) / (time.perf_counter() - began)
    await asyncio.gather(*(env.close() for env in envs))
    return rate


def vector(size):
    with VectorEnv(PromptsEnv(url)) as envs:
        envs.reset([RESET] * size)
        began, count = time.perf_counter(), 0
        while time.perf_counter() - began < seconds:
            envs.step([ACTION] * size)
            count += size
        return count / (time.perf_counter() - began)


rate = vector(256) if client == "vector" else max(asyncio.run(official(each)) for each in (4, 16, 64))
print(json.dumps({"rate": rate}))
