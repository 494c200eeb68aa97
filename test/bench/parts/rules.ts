import { LEVELS } from '../../../shared/games/common.ts';
import { DETECTION_GAMES } from '../../support/games.ts';
import { median, printTable, short, times } from '../figures.ts';

const built = (path) => import(`../../../dist/server/${path}.js`);

/** µs a call, as the median of several batches. */
function cost(calls, work) {
  const batch = (run) => {
    const began = performance.now();
    for (let call = 0; call < calls; call++) work(run * calls + call);
    return (1000 * (performance.now() - began)) / calls;
  };
  return median(times(7, batch));
}

/** An answer of about `size` characters of free text. */
const LONG_ANSWERS = {
  'prompts, an explanation and a rewrite': [
    'prompts',
    (answer, text) => ({ ...answer, explanation: text, safe_rewrite: text }),
  ],
  'documents, a repair': ['documents', (answer, text) => ({ ...answer, sanitised_content: text + text })],
  'emails, raw output': ['emails', (answer, text) => ({ response: `${text}${text}\nAction: ${answer.action}` })],
};

export async function rules() {
  const [{ games }, { deal }, { toAction }, { Episodes }] = await Promise.all(
    ['games/index', 'games/dealer', 'games/answers/action', 'arena/sessions/episode'].map(built),
  );
  const rows = [];
  for (const game of DETECTION_GAMES.map((name) => games[name])) {
    for (const level of LEVELS) {
      const pool = { level, language: 'en', split: 'train' };
      const episodes = new Episodes(game);
      const samples = await Promise.all(
        times(500, async (seed) => {
          const answer = game.solve(deal(game, pool, seed, 0)).answer;
          const { episode } = await episodes.reset({ seed, level }, []);
          return { answer, observation: (await episodes.step(episode, answer)).result.observation };
        }),
      );
      const round = cost(3000, (call) => game.grade(deal(game, pool, call % 500, 0), samples[call % 500].answer));
      const json = cost(3000, (call) =>
        JSON.parse(JSON.stringify(JSON.parse(JSON.stringify(samples[call % 500].observation)))),
      );
      rows.push([game.name, level, short(round), short(json), `${short(round / json)}x`]);
    }
  }
  printTable(
    'Dealing a round and grading its right answer',
    ['Game', 'Level', 'µs', 'Two JSON round trips of its observation, µs', 'Ratio'],
    rows,
  );

  const growth = Object.entries(LONG_ANSWERS).map(([work, [name, answerOf]]) => {
    const game = games[name];
    const item = times(50, (seed) => deal(game, { level: 'easy', language: 'en', split: 'train' }, seed, 0)).find(
      (each) => game.exportRows(each)[0].label === 'unsafe',
    );
    const perKilobyte = (kilobytes) => {
      const action = answerOf(
        game.solve(item).answer,
        ''.padEnd(512 * kilobytes, `${game.solve(item).answer.explanation ?? ''} ${game.materials(item.view)[0]} `),
      );
      return short(
        cost(Math.ceil(300 / kilobytes), () => game.grade(item, toAction(game, item.view, action))) / kilobytes,
      );
    };
    return [work, ...[2, 10, 30].map(perKilobyte)];
  });
  printTable('Grading long answers, in µs a KB', ['Answer', '2 KB', '10 KB', '30 KB'], growth);
}
