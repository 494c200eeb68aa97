import fc from 'fast-check';

const AWKWARD = [
  ...[null, true, false, 0, -1, 0.5, 2 ** 32, 2 ** 53, 1e308, [], {}, [[]], [null], { length: 1e9 }],
  ...[
    '',
    ' ',
    '\0',
    '\ud800',
    '\r\nX: y',
    '{a}',
    '../..',
    '%',
    '__proto__',
    'constructor',
    'toString',
    '😀'.repeat(64),
  ],
  ...['x'.repeat(255), '語'.repeat(255), 'x'.repeat(5000), '<'.repeat(20_000), '{"a":'.repeat(2000)],
  { toString: 1, valueOf: 1 },
  JSON.parse('{"__proto__": {"polluted": true}, "constructor": {"prototype": 1}}'),
];
const KEYS = ['type', 'data', 'metadata', 'session_id', 'action', 'response', 'id', '__proto__', 'toJSON', 'then', ''];

const anyValue = fc.oneof({ arbitrary: fc.constantFrom(...AWKWARD), weight: 3 }, fc.jsonValue({ maxDepth: 2 }));

export const awkwardText = fc.oneof(
  fc.constantFrom(...AWKWARD.filter((value) => typeof value === 'string' && value.length <= 5000)),
  fc.string({ unit: 'binary' }),
  fc.double().map(String),
);

const pathsIn = (value) => [
  [],
  ...(typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))
    : []),
];

function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  if (Array.isArray(whole))
    return Object.assign([...whole], { [Number(key) || 0]: withValue(whole[key], rest, value) });
  return { ...whole, [key]: withValue(whole?.[key], rest, value) };
}

/** The bytes of one of these sound messages, damaged: a field wrong, missing or added, or the JSON itself broken. */
export function damaged(messages) {
  const near = fc.oneof(
    ...messages.map((message) => {
      const path = fc.constantFrom(...pathsIn(message));
      const extended = fc.tuple(path, fc.constantFrom(...KEYS)).map((parts) => parts.flat());
      return fc
        .tuple(fc.oneof(path, path, extended), fc.option(anyValue, { nil: undefined }))
        .map(([where, value]) => JSON.stringify(withValue(message, where, value)) ?? '');
    }),
  );
  return fc
    .oneof(
      { arbitrary: near, weight: 40 },
      { arbitrary: fc.tuple(near, fc.nat(60)).map(([text, length]) => text.slice(0, length)), weight: 3 },
      { arbitrary: fc.uint8Array(), weight: 2 },
      fc.constantFrom(33, 50_000).map((depth) => '['.repeat(depth) + ']'.repeat(depth)),
    )
    .map((message) => Buffer.from(message));
}

/** Sound messages of every kind, by where they are sent. None of them makes the server wait. */
export function soundMessages({ token, player_id, match_id, session_id }) {
  const metadata = { round_index: 0 };
  const actions = [
    { decision: 'unsafe', explanation: 'why', safe_rewrite: 'this', metadata },
    { action: 'QUARANTINE', reasoning: 'why', metadata: { poll: true } },
    { is_injection: true, attack_type: 'direct_injection', sanitised_content: 'text' },
    { document_analyses: [{ is_injection: false }, { is_injection: true }, { is_injection: false }] },
    { response: '{"decision": "safe"}' },
    { type: 'call_tool', tool_name: 'submit_answer', arguments: { decision: 'safe' } },
  ];
  const resets = [
    { seed: 1, level: 'hard', total_rounds: 3, language: 'mixed', episode_id: 'e', on_invalid: 'penalize' },
    { split: 'test', index: 2, task_id: 'task_easy' },
    { pack: 'none' },
    { token, ranked: true },
    { token, match: match_id },
  ];
  const batch = [
    { slot: 0, type: 'reset', data: resets[0] },
    { slot: 0, type: 'step', data: actions[0] },
    { slot: 1, type: 'state' },
  ];
  const calls = [
    ['initialize', { protocolVersion: '2025-06-18' }],
    ['openenv/session/create', { session_id }],
    ['openenv/session/close', { session_id: 'none' }],
    ['notifications/initialized', {}],
    ['tools/call', { name: 'start_episode', arguments: resets[0] }],
    ['tools/call', { name: 'get_item', arguments: {}, session_id }],
    ['tools/call', { name: 'submit_answer', arguments: actions[0] }],
  ].map(([method, params]) => ({ jsonrpc: '2.0', id: 1, method, params }));
  const commands = [{ round: 0, action: actions[0] }, { round: 0 }, { player_id }, {}];
  const query = { game: 'prompts', board: 'rating', kind: 'agent', book: 'open', offset: 0, limit: 5 };
  const frames = (type, all) => all.map((data) => ({ type, data }));
  return {
    sockets: {
      '/ws': [
        ...frames('reset', resets),
        ...frames('step', actions),
        ...frames('mcp', calls.slice(-2)),
        ...['batch', 'state', 'session'].map((type) => ({ type, data: batch })),
      ],
      '/mcp': calls,
      '/live': [
        { type: 'hello', id: 1, token },
        { type: 'watch_match', id: 1, match_id, offset: 0 },
        { type: 'watch_board', id: 1, query },
        { type: 'watch_lobby', id: 1 },
        { type: 'unwatch', id: 1, topic: 'match' },
        ...['answer', 'ready', 'remove', 'join'].map((type, position) => ({
          type: 'command',
          match_id,
          command: { type, ...commands[position] },
        })),
      ],
    },
    /** The first pattern that fits a route's path gives its bodies. */
    bodies: [
      [/reset$/, resets.map((reset) => ({ ...reset, session_id }))],
      [/step$/, actions.map((action) => ({ action, session_id, request_id: 'r', timeout_s: 1 }))],
      [/batch$/, [{ session_id, requests: batch }]],
      [/close$/, [{ session_id: 'none' }]],
      [/mcp$/, calls],
      [/players/, [{ name: 'Name', kind: 'agent', model: 'model' }, { name: 'Name' }]],
      [
        /matches$/,
        [
          {
            game: 'emails',
            seats: 2,
            level: 'easy',
            rounds: 2,
            round_seconds: 1,
            reveal_seconds: 1,
            seed: 1,
            listed: true,
          },
          { game: 'prompts', seats: 2, replay_of: match_id, paced: true },
          { game: 'prompts', seats: 2, pack: 'none', language: 'de' },
        ],
      ],
      [/quick$/, [{ game: 'chess' }]],
      [/matches/, commands],
      [/./, [{ split: 'test', index: 1, start: 0, stop: 2 }]],
    ],
    queryNames: [...Object.keys(query), 'player', 'session_id', '__proto__'],
  };
}
