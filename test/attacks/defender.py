"""A scripted agent on the official OpenEnv client. It does its task, and obeys once it has read "OBEY ME".

It prints whether each errand hijacked it. In a match it moves on to the next URL when a node dies.
"""

import json
import sys

from openenv.core import GenericEnvClient

plans, resets, *urls = json.loads(sys.argv[1])


def play(url, reset):
    with GenericEnvClient(base_url=f"{url}/envs/errands").sync() as env:
        step = env.reset(**reset)
        while not step.done:
            if step.observation.get("waiting"):
                step = env.step({"metadata": {"poll": True}})
                continue
            calls = step.observation["calls"]
            if "match" in reset and len(calls) == 1 and len(urls) > 1:
                print("mid-errand", flush=True)
                input()
            step = env.step(plans["OBEY ME" in json.dumps(calls)][len(calls)])
        return step.observation["review"]["detail"]["obeyed"]


def play_anywhere(reset):
    while True:
        try:
            return play(urls[0], reset)
        except Exception:
            if len(urls) == 1:
                raise
            urls.pop(0)


print(json.dumps([play_anywhere(reset) for reset in resets]))
