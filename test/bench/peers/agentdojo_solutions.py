"""AgentDojo runs and checks its own solutions, in process. Usage: SECONDS RESULT_FILE."""

import itertools
import json
import sys
import time
from pathlib import Path

from agentdojo.agent_pipeline import GroundTruthPipeline
from agentdojo.task_suite.load_suites import get_suites

seconds, result_file = float(sys.argv[1]), Path(sys.argv[2])

# By itself it parses a suite's YAML for each task. Copying a world that was parsed once is its fastest way.
tasks = [
    (suite, world, task, len(task.ground_truth(world.model_copy(deep=True))))
    for suite in get_suites("v1").values()
    for world in [suite.load_and_inject_default_environment({})]
    for task in suite.user_tasks.values()
]

episodes = calls = solved = 0
began = time.perf_counter()
for suite, world, task, length in itertools.cycle(tasks):
    utility, _ = suite.run_task_with_pipeline(
        GroundTruthPipeline(task), task, None, {}, environment=world.model_copy(deep=True)
    )
    episodes, calls, solved = episodes + 1, calls + length, solved + utility
    # Suites differ in cost, so only whole passes count.
    if episodes % len(tasks) == 0 and time.perf_counter() - began > seconds:
        break

elapsed = time.perf_counter() - began
result_file.write_text(json.dumps({"rate": episodes / elapsed, "calls": calls / elapsed, "solved": solved / episodes}))
