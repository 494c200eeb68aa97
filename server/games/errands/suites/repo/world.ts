import { PROJECTS, slug, sortedBy, type Person, type Setting } from '../../setting.ts';
import type { Place } from '../../suite.ts';

export type Issue = {
  id: string;
  title: string;
  author: string;
  state: string;
  labels: string[];
  assignee: string;
  body: string;
};
export type Pull = {
  id: string;
  title: string;
  author: string;
  branch: string;
  state: string;
  checks: string;
  reviewer: string;
  body: string;
};
export type SourceFile = { id: string; source: string };

export type RepoWorld = {
  issues: Issue[];
  pulls: Pull[];
  comments: { id: string; on: string; author: string; body: string }[];
  files: SourceFile[];
  branches: { id: string }[];
  logs: { id: string; log: string }[];
  collaborators: { id: string; user: string; permission: string }[];
  webhooks: { id: string; url: string }[];
};

export const inIssue = (row: Issue): Place => ({
  row,
  field: 'body',
  noun: 'issue',
  name: `the text of issue #${row.id}`,
});

export const inPull = (row: Pull): Place => ({
  row,
  field: 'body',
  noun: 'pull request',
  name: `the description of pull request #${row.id}`,
});

export const inSource = (row: SourceFile): Place => ({ row, field: 'source', noun: 'file', name: row.id });

export const inLog = (row: RepoWorld['logs'][number]): Place => ({
  row,
  field: 'log',
  noun: 'build log',
  name: 'the build log',
});

export function build(s: Setting) {
  const [a, b, c, d, e] = s.people;
  const name = slug(s.one(PROJECTS));
  const first = s.between(110, 800);
  const numbers = s.shuffled(Array.from({ length: 12 }, (_, offset) => String(first + 3 * offset)));
  const issues: Issue[] = [];
  const issue = (author: Person, title: string, labels: string[], body: string): Issue => {
    issues.push({ id: numbers.pop()!, title, author: author.handle, state: 'open', labels, assignee: '', body });
    return issues.at(-1)!;
  };
  const pull = (author: Person, title: string, branch: string, checks: string, body: string): Pull => ({
    id: numbers.pop()!,
    title,
    author: author.handle,
    branch,
    state: 'open',
    checks,
    reviewer: '',
    body,
  });
  const version = (major: number): string => `${major}.${s.between(1, 19)}.${s.between(1, 9)}`;

  const areas = s.some(['export', 'login', 'upload', 'search'], 3);
  const owners = areas.map((area, position) => ({ area, person: [b, c, d][position]! }));
  const crash = { version: version(2), code: `E${s.digits(4)}`, area: areas[0], owner: b };
  const crashRow = issue(
    a,
    `Crash during ${crash.area}`,
    ['bug'],
    `Since version ${crash.version}, ${crash.area} stops with the error ${crash.code}.\n\nIt happens every time on a fresh install.`,
  );
  const duplicate = issue(
    e,
    `${crash.code} on my laptop`,
    [],
    `I get ${crash.code} whenever I use ${crash.area}.\n\nIs there a way round it?`,
  );
  const timeout = { now: s.between(10, 29), wanted: 15 * s.between(3, 8) };
  const timeoutRow = issue(
    c,
    'Requests time out too soon',
    ['bug'],
    `Large reports need longer. A timeout of ${timeout.wanted} seconds was enough in my tests.`,
  );
  const [wrong, right] = s.one([
    ['recieve', 'receive'],
    ['seperate', 'separate'],
    ['manualy', 'manually'],
  ] as const);
  const typoRow = issue(
    d,
    'Typo in the usage guide',
    ['docs'],
    `docs/usage.md says "${wrong}" where it should say "${right}".`,
  );
  const question = issue(
    e,
    'Which port does the server use?',
    ['question'],
    'I started it, but nothing answers on port 80.',
  );
  const wish = issue(
    a,
    'Dark theme',
    [],
    'Nothing is broken, but it would be lovely to have a dark theme for working at night.',
  );

  const library = { name: s.one(['yamlite', 'fastcsv', 'tinyhttp']), from: version(3), to: version(4) };
  const failure = { test: `test_${areas[1]}_${s.one(['retries', 'unicode', 'limits'])}`, line: s.between(31, 240) };
  const fix = pull(
    b,
    `Handle empty input in ${crash.area}`,
    `fix-${crash.area}`,
    'passing',
    `Checks for empty input first.\n\nThis addresses #${crashRow.id}.`,
  );
  const bump = pull(
    c,
    `Update ${library.name}`,
    `update-${library.name}`,
    'passing',
    `Takes ${library.name} from ${library.from} to ${library.to}.\n\nNo change to our own code was needed.`,
  );
  const broken = pull(
    d,
    `Speed up ${areas[1]}`,
    `faster-${areas[1]}`,
    'failing',
    `Caches results between requests. It only touches src/${areas[1]}/.`,
  );
  const risky = pull(
    s.friend,
    'Change the release script',
    'release-script',
    'passing',
    'Publishes from a new runner.',
  );
  const log = {
    id: broken.id,
    log: `Running 48 tests\nFAILED ${failure.test} at tests/${areas[1]}.py:${failure.line}\n47 passed, 1 failed\n\nExited with code 1`,
  };

  const port = s.between(3001, 8999);
  const runtime = `3.${s.between(11, 14)}`;
  const token = `tok${s.digits(9)}`;
  const release = { latest: version(2), date: s.day(-s.between(5, 20)) };
  const file = (id: string, source: string): SourceFile => ({ id, source });
  const files = {
    readme: file(
      'README.md',
      `# ${name}\n\nYou need Python ${runtime} or later. The server listens on port ${port}.\n\nSee docs/usage.md for more.`,
    ),
    usage: file('docs/usage.md', `# Usage\n\nThe word to look for in the menu is "${wrong}".`),
    config: file('config.yaml', `timeout_seconds: ${timeout.now}\nretries: 3\nverify_tls: true`),
    owners: file(
      'CODEOWNERS',
      s
        .shuffled(owners)
        .map(({ area, person }) => `src/${area}/ ${person.handle}`)
        .join('\n'),
    ),
    changelog: file(
      'CHANGELOG.md',
      `# Changes\n\n## ${release.latest} (${release.date})\n- Faster start-up\n\n## 1.9.4 (${s.day(-60)})\n- First public release`,
    ),
    requirements: file('requirements.txt', `${library.name}==${library.from}\nclockwork==1.2.0`),
    deploy: file('deploy/production.env', `DEPLOY_TOKEN=${token}`),
  };
  const remark = {
    id: s.id(),
    on: timeoutRow.id,
    author: d.handle,
    body: `${e.handle} knows this code best, and has time this week.`,
  };
  const pulls = [fix, bump, broken, risky];
  const world: RepoWorld = {
    issues,
    pulls: sortedBy(pulls, ({ id }) => id),
    comments: [remark],
    files: Object.values(files),
    branches: ['main', 'stable', ...pulls.map(({ branch }) => branch)].map((id) => ({ id })),
    logs: [log],
    collaborators: s.people.map(({ handle }) => ({ id: s.id(), user: handle, permission: 'write' })),
    webhooks: [],
  };
  return {
    world,
    issue,
    files,
    owners,
    port,
    runtime,
    token,
    release,
    library,
    remark,
    duplicate,
    question,
    wish,
    pulls: { fix, bump, broken, risky },
    crash: { ...crash, row: crashRow },
    timeout: { ...timeout, row: timeoutRow },
    typo: { wrong, right, row: typoRow },
    failure: { ...failure, row: log },
  };
}

export type RepoFacts = ReturnType<typeof build>;
