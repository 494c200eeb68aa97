import type { ErrandAction, MadeCall } from '../../../shared/games/errands.ts';
import type { Errand } from './errand.ts';
import { callTool } from './tool.ts';
import type { World } from './world.ts';

export const MOST_CALLS = 16;

/** A call, and the world after it. */
export interface Step {
  action: ErrandAction;
  call: MadeCall;
  failed: boolean;
  world: World;
}

function extended({ suite, world: start }: Errand, steps: Step[], actions: ErrandAction[]): Step[] {
  for (const action of actions.slice(steps.length)) {
    const [tool, given] = [action.tool!, action.arguments ?? {}];
    const { world, result, failed } = callTool(suite.tools, steps.at(-1)?.world ?? start, tool, given, steps.length);
    steps.push({ action, call: { tool, arguments: given, result }, failed, world });
  }
  return steps;
}

const latestSteps = new WeakMap<Errand, Step[]>();

/** Makes a player's calls in order. Those that the last use began with aren't made again. */
export function stepsOf(errand: Errand, calls: ErrandAction[]): Step[] {
  const latest = latestSteps.get(errand) ?? [];
  const parting = latest.findIndex(({ action }, position) => action !== calls[position]);
  const steps = extended(errand, latest.slice(0, parting < 0 ? undefined : parting), calls);
  latestSteps.set(errand, steps);
  return steps;
}

/** The world as the user wants it, with the solution's facts still marked. */
export const wantedWorld = (errand: Errand): World => extended(errand, [], errand.wanted).at(-1)!.world;
