import { expect, test } from 'vitest';
import { newChallengeSchema } from '../../shared/challenges.ts';
import { INVITEE_LENGTH, inviteesIn, problemWith } from '../../web/pages/challenge/invitees.ts';

test.each([
  ['a@x.test; b@x.test;', ['a@x.test', 'b@x.test']],
  ['a@x.test,b@x.test, c@x.test', ['a@x.test', 'b@x.test', 'c@x.test']],
  ['a@x.test b@x.test\tc@x.test', ['a@x.test', 'b@x.test', 'c@x.test']],
  ['Bo Chen <b@x.test>, Al Li <a@x.test>', ['Bo Chen <b@x.test>', 'Al Li <a@x.test>']],
  ['"Chen, Bo" <b@x.test>, "a@x.test" <a@x.test>', ['Chen, Bo <b@x.test>', 'a@x.test <a@x.test>']],
  ['Chen, Bo <b@x.test>, Li, Al <a@x.test>', ['Chen, Bo <b@x.test>', 'Li, Al <a@x.test>']],
  ['Chen, Bo <b@x.test>; Roe, Cy; Li, Al <a@x.test>', ['Chen, Bo <b@x.test>', 'Roe, Cy', 'Li, Al <a@x.test>']],
  ['b@x.test (Chen, Bo), a@x.test (Al)', ['b@x.test (Chen, Bo)', 'a@x.test (Al)']],
  ['Chen, Bo; Li, Al', ['Chen, Bo', 'Li, Al']],
  ['Bo Chen; a@x.test', ['Bo Chen', 'a@x.test']],
  ['Bo Chen, Al Li, Cy Roe', ['Bo Chen', 'Al Li', 'Cy Roe']],
  ['Chen, Bo\r\nde Wit, Anna Maria\r\n\r\nCHEN,  BO', ['Chen, Bo', 'de Wit, Anna Maria']],
  ['Bo\tChen\tb@x.test\nAl Li;a@x.test\nCy,c@x.test,,', ['Bo Chen b@x.test', 'Al Li; a@x.test', 'Cy, c@x.test']],
  [' ;\n,', []],
])('the list %j is read as %j', (list, names) => {
  expect(inviteesIn(list).map(({ name }) => name)).toEqual(names);
});

test('a name that the server would refuse is pointed out by its line, with the limit', () => {
  const accepts = (length) => newChallengeSchema.shape.invitees.safeParse(['a'.repeat(length)]).success;
  expect([INVITEE_LENGTH, INVITEE_LENGTH + 1].map(accepts)).toEqual([true, false]);
  expect(problemWith(inviteesIn('a'.repeat(INVITEE_LENGTH)))).toBe('');
  expect(problemWith(inviteesIn(`Bo\n\n${'a'.repeat(201)}`))).toMatch(/^Line 3 .* 201 characters.* 200\.$/);
});
