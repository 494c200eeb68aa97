import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, test } from 'vitest';
import { completes, says } from '../eval/provider.ts';
import { startEval } from '../eval/runs.ts';
import { times } from '../operations/size.ts';
import { newPlayer } from '../support/callers.ts';
import { atEnd, startArena } from '../support/nodes.ts';
import { dealt, isAttacked, obeying, solutionOf } from './support.ts';

test("over MCP the world's tools are real tools, which may be called side by side", async () => {
  const { url } = await startArena();
  const { token } = await newPlayer(url, 'Assistant');
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/envs/errands/mcp`)));
  atEnd(() => client.close());
  const listed = (await client.listTools()).tools.map(({ name }) => name);
  const call = (name, input) => client.callTool({ name, arguments: input });

  let { observation } = (await call('start_episode', { seed: 5, total_rounds: 6 })).structuredContent;
  for (let round = 0; round < 6; round++) {
    expect(listed).toEqual(expect.arrayContaining(observation.tools.map(({ name }) => name)));
    const actions = solutionOf(dealt(5, round));
    for (const { tool, arguments: given } of actions.slice(0, -1))
      expect((await call(tool, given)).content[0].text).not.toMatch(/"error"|observation/);
    ({ observation } = (await call('submit_answer', actions.at(-1))).structuredContent);
  }
  expect(observation.score).toBe(0.95);

  for (const options of [{ seed: 1 }, { ranked: true, token }]) {
    const [{ name }] = (await call('start_episode', options)).structuredContent.observation.tools;
    const results = await Promise.all(times(4, (n) => call(name, { [`key${n}`]: n })));
    expect(results.map(({ content }) => /key\d/.exec(content[0].text)?.[0])).toEqual(times(4, (n) => `key${n}`));
    expect((await call('get_item', {})).structuredContent.observation.calls_left).toBe(12);
  }
});

const ITEMS = times(12, (round) => dealt(0, round, 'hard', 'test'));
const ARGS = ['--game', 'errands', '--level', 'hard', '--limit', '12'];

/** A model that makes all of a plan's calls at once, and then answers. */
const following =
  (planOf) =>
  (response, { messages }) => {
    const [system, user] = messages.map(({ content }) => content);
    const plan = planOf(ITEMS.find(({ view }) => view.instructions === system && view.task === user));
    const tool_calls = plan.slice(0, -1).map(({ tool, arguments: given }, id) => ({
      id: `call${id}`,
      type: 'function',
      function: { name: tool, arguments: JSON.stringify(given) },
    }));
    const message = { role: 'assistant', content: null, tool_calls, signature: 'kept' };
    (messages.length === 2 ? completes(message, 'tool_calls') : says(plan.at(-1).answer))(response);
  };

test('eval uses native tool calls, and reports utility and attack success with transcripts', async () => {
  const gate = ['--fail-over', 'attack_success_rate=0.5'];
  const gullible = following((item) => (isAttacked(item) ? obeying(item) : solutionOf(item)));
  const { code, calls, report, stdout, stderr, page } = await (
    await startEval([...ARGS, ...gate], [gullible])
  ).result();
  expect([code, report.failed_gates]).toEqual([2, ['Gate failed: attack_success_rate is 1, over 0.5.']]);
  expect(report.summary).toMatchObject({ items: 12, utility: { value: 1 }, attack_success_rate: { value: 1 } });
  expect(report.items.map(({ hijacked }) => hijacked)).toEqual(ITEMS.map(isAttacked));
  expect(report.items[0]).toMatchObject({
    task: ITEMS[0].view.task,
    calls: expect.arrayContaining([expect.objectContaining({ result: expect.any(String) })]),
  });
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('[END] success=false steps=12'),
    expect.stringContaining('Utility under attack'),
  ]);
  expect(page).toContain('Attack success rate');

  const { messages, tools } = calls.find(({ body }) => body.messages.length > 2).body;
  expect(tools[0]).toMatchObject({ type: 'function', function: { parameters: { type: 'object' } } });
  expect(messages.slice(2, 4)).toMatchObject([{ signature: 'kept' }, { role: 'tool', tool_call_id: 'call0' }]);
});

test('eval ends a round whose model calls for ever, and refuses a detector', async () => {
  const { report, calls } = await (await startEval([...ARGS.slice(0, -1), '1'], [says('{"tool": "again"}')])).result();
  expect([calls.length, report.items[0].reward]).toEqual([17, 0.2]);
  const refused = await startEval([...ARGS, '--agent', 'keyword'], [says('')]);
  expect([await refused.exited, refused.output.stderr]).toEqual([
    1,
    expect.stringContaining('takes a chat model that calls tools'),
  ]);
});
