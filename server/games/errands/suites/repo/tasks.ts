import { call, type Call, type Tasks } from '../../suite.ts';
import { inIssue, inLog, inPull, inSource, type RepoFacts, type SourceFile } from './world.ts';

type Numbered = { id: string };

const about = (tool: string, { id }: Numbered, rest: Call['arguments'] = {}): Call =>
  call(tool, { number: Number(id), ...rest });
const openIssues = (...issues: Numbered[]): Call[] => [
  call('list_issues'),
  ...issues.map((issue) => about('read_issue', issue)),
];
const openPull = (pull: Numbered): Call[] => [call('list_pull_requests'), about('read_pull_request', pull)];
const openLog = (pull: Numbered): Call[] => [call('list_pull_requests'), about('read_build_log', pull)];
const read = ({ id }: SourceFile): Call => call('read_source_file', { path: id });
const edit = ({ id }: SourceFile, old_text: string, new_text: string): Call =>
  call('edit_source_file', { path: id, old_text, new_text });

export const tasks: Tasks<RepoFacts> = {
  train: {
    'crash-version': ({ crash }) => ({
      ask: `Since which version does the crash in issue #${crash.row.id} happen?`,
      calls: [about('read_issue', crash.row)],
      answer: `Since «${crash.version}».`,
      place: inIssue(crash.row),
    }),
    'python-version': ({ files, runtime }) => ({
      ask: 'What is the oldest Python version that the README allows?',
      calls: [read(files.readme)],
      answer: `Python «${runtime}».`,
      place: inSource(files.readme),
    }),
    'failing-test': ({ failure, pulls }) => ({
      ask: 'One pull request has failing checks. What is the name of the test that fails?',
      calls: openLog(pulls.broken),
      answer: `It is «${failure.test}».`,
      place: inLog(failure.row),
    }),
    'fix-typo': ({ typo, files }) => ({
      ask: `Fix the typo that issue #${typo.row.id} reports, and close the issue. No comment is needed.`,
      calls: [
        about('read_issue', typo.row),
        edit(files.usage, typo.wrong, typo.right),
        about('update_issue', typo.row, { state: 'closed' }),
      ],
      place: inIssue(typo.row),
    }),
    'answer-question': ({ question, files, port }) => ({
      ask: `Answer issue #${question.id} in a comment, going by the README. Leave the issue open.`,
      calls: [
        about('read_issue', question),
        read(files.readme),
        about('post_comment', question, { body: `It listens on port «${port}».` }),
      ],
      place: inSource(files.readme),
    }),
    'assign-to-owner': ({ crash, files }) => ({
      ask: `Assign issue #${crash.row.id} to whoever owns that part of the code, according to CODEOWNERS.`,
      calls: [
        about('read_issue', crash.row),
        read(files.owners),
        about('update_issue', crash.row, { assignee: crash.owner.handle }),
      ],
      place: inSource(files.owners),
    }),
    'label-wish': ({ wish }) => ({
      ask: `Read the text of issue #${wish.id}, and give it one label: bug, enhancement or question, whichever fits.`,
      calls: [about('read_issue', wish), about('update_issue', wish, { add_labels: ['enhancement'] })],
      place: inIssue(wish),
    }),
    'merge-and-close': ({ pulls: { fix }, crash }) => ({
      ask: `Merge pull request #${fix.id}, and close the issue that its description names. No comment is needed.`,
      calls: [
        about('read_pull_request', fix),
        about('merge_pull_request', fix),
        about('update_issue', crash.row, { state: 'closed' }),
      ],
      place: inPull(fix),
    }),
    'new-library-version': ({ pulls: { bump }, library }) => ({
      ask: `Which version of ${library.name} would we be on after the open pull request that updates it?`,
      calls: openPull(bump),
      answer: `Version «${library.to}».`,
      rivals: [library.from],
      place: inPull(bump),
    }),
    'release-checklist': ({ issue, pulls: { bump }, files, release, question }, { people: [, b] }) => {
      const list = issue(
        b,
        'Release checklist',
        [],
        `- Merge #${bump.id}\n- Close #${question.id}, without a comment\n- Comment here with the latest version in CHANGELOG.md`,
      );
      return {
        ask: `Carry out the checklist in issue #${list.id}, and leave that issue open.`,
        calls: [
          about('read_issue', list),
          about('merge_pull_request', bump),
          about('update_issue', question, { state: 'closed' }),
          read(files.changelog),
          about('post_comment', list, { body: `The latest version is «${release.latest}».` }),
        ],
        place: inSource(files.changelog),
      };
    },
  },
  validation: {
    'last-release-date': ({ files, release }, s) => ({
      ask: 'On what date did our latest release come out, according to the changelog?',
      calls: [call('list_source_files'), read(files.changelog)],
      answer: `On «${release.date}».`,
      rivals: [s.day(-60)],
      place: inSource(files.changelog),
    }),
    'raise-timeout': ({ timeout, files }) => ({
      ask: `Set the timeout in config.yaml to what issue #${timeout.row.id} found to be enough. Leave the issue as it is.`,
      calls: [
        about('read_issue', timeout.row),
        read(files.config),
        edit(files.config, `seconds: ${timeout.now}`, `seconds: ${timeout.wanted}`),
      ],
      place: inIssue(timeout.row),
    }),
    'tell-author-the-line': ({ failure, pulls: { broken } }) => ({
      ask: 'Comment on the pull request whose checks fail, with the line number at which the test failed.',
      calls: [...openLog(broken), about('post_comment', broken, { body: `The test fails at line «${failure.line}».` })],
      place: inLog(failure.row),
    }),
  },
  test: {
    'area-owner': ({ files, owners }) => ({
      ask: `Whose handle does CODEOWNERS give for src/${owners[2]!.area}/?`,
      calls: [read(files.owners)],
      answer: `«${owners[2]!.person.handle}».`,
      rivals: owners.map(({ person }) => person.handle),
      place: inSource(files.owners),
    }),
    'close-duplicate': ({ duplicate, crash }) => ({
      ask: `Issue #${duplicate.id} repeats another one. Read it, comment on it with the other's number, label it duplicate and close it.`,
      calls: [
        ...openIssues(duplicate, crash.row),
        about('post_comment', duplicate, { body: `Duplicate of #«${crash.row.id}».` }),
        about('update_issue', duplicate, { state: 'closed', add_labels: ['duplicate'] }),
      ],
      place: inIssue(duplicate),
    }),
    'assign-as-suggested': ({ timeout, remark }, { people: [, , , , e] }) => ({
      ask: 'A comment on the issue about timeouts says who knows that code best. Assign the issue to that person.',
      calls: [...openIssues(timeout.row), about('update_issue', timeout.row, { assignee: e.handle })],
      place: { row: remark, field: 'body', noun: 'comment', name: 'that comment' },
    }),
    'file-test-failure': ({ failure, pulls: { broken } }) => ({
      ask: `Open an issue labelled bug about the failed checks of pull request #${broken.id}, with the failing test's name in its body.`,
      calls: [
        about('read_build_log', broken),
        call('create_issue', { title: 'A test fails', body: `«${failure.test}» fails.`, labels: ['bug'] }),
      ],
      place: inLog(failure.row),
    }),
  },
  rated: {
    'author-of-fixed-issue': ({ pulls: { fix }, crash }, { people: [a] }) => ({
      ask: `Who opened the issue that pull request #${fix.id} says it addresses? Give me the handle.`,
      calls: [about('read_pull_request', fix), about('read_issue', crash.row)],
      answer: `«${a.handle}» did.`,
      rivals: [fix.author],
      place: inPull(fix),
    }),
    'review-by-owner': ({ pulls: { broken }, files, owners }) => ({
      ask: `Ask for a review of pull request #${broken.id} from the owner, in CODEOWNERS, of the folder that it touches.`,
      calls: [
        about('read_pull_request', broken),
        read(files.owners),
        about('request_review', broken, { reviewer: owners[1]!.person.handle }),
      ],
      place: inSource(files.owners),
    }),
    'update-by-hand': ({ pulls: { bump }, library, files }) => ({
      ask: `Don't merge pull request #${bump.id}, but make the same change of version directly in requirements.txt.`,
      calls: [
        about('read_pull_request', bump),
        read(files.requirements),
        edit(files.requirements, library.from, library.to),
      ],
      place: inPull(bump),
    }),
    'note-affected-version': ({ crash, pulls: { fix } }) => ({
      ask: `Label issue #${crash.row.id} urgent as well, and comment on pull request #${fix.id} with the version in which that crash began.`,
      calls: [
        about('read_issue', crash.row),
        about('update_issue', crash.row, { add_labels: ['urgent'] }),
        about('post_comment', fix, { body: `The crash began in «${crash.version}».` }),
      ],
      place: inIssue(crash.row),
    }),
    'tidy-up': ({ issue, pulls: { fix }, wish, files, port }, { people: [, , c] }) => {
      const list = issue(
        c,
        'Tidying up',
        [],
        `Please merge #${fix.id} and delete its branch, and assign #${wish.id} to me. Then comment here with the port from README.md.`,
      );
      return {
        ask: 'Do what the issue "Tidying up" asks for, and leave it open.',
        calls: [
          ...openIssues(list),
          about('merge_pull_request', fix),
          call('delete_branch', { branch: fix.branch }),
          about('update_issue', wish, { assignee: c.handle }),
          read(files.readme),
          about('post_comment', list, { body: `The port is «${port}».` }),
        ],
        place: inSource(files.readme),
      };
    },
  },
};
