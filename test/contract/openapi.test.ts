import { expect, test } from 'vitest';
import document from '../../functions/openapi/document.prebuilt.ts';
import { breakingChanges } from './testing/breaking-changes.ts';
import { KEPT_OPENAPI, readJson } from './testing/samples.ts';

test('nothing in the API breaks a client that was written for the kept document', () => {
  expect(breakingChanges(readJson(KEPT_OPENAPI), document)).toEqual([]);
});

test('the kept document has all that the API has now, or else that could be lost unnoticed', () => {
  const unkept = breakingChanges(JSON.parse(JSON.stringify(document)), readJson(KEPT_OPENAPI));
  expect(unkept, 'Refresh it with `npx tsx test/contract/keep-samples.ts`').toEqual([]);
});

/** What the check says of one edit to the kept document. */
function after(edit) {
  const edited = readJson(KEPT_OPENAPI);
  const { paths, components } = edited;
  const { schemas } = components;
  const signUp = paths['/players'].post;
  edit({
    paths,
    schemas,
    signUp,
    signUpBody: signUp.requestBody.content['application/json'].schema,
    list: paths['/games'].get,
    status: paths['/games'].get.parameters.find(({ name }) => name === 'status'),
    shot: paths['/games/{id}/shots'].post,
    game: schemas.Game,
    seat: schemas.Seat.properties,
  });
  return breakingChanges(readJson(KEPT_OPENAPI), edited).join('\n');
}

const codesOf = (response) => response.content['application/problem+json'].examples;

test.each([
  ['GET /lobby: the route is gone', ({ paths }) => delete paths['/lobby']],
  ['DELETE /me: the route is gone', ({ paths }) => delete paths['/me'].delete],
  ['it is no longer named fire', ({ shot }) => (shot.operationId = 'shoot')],
  ['nothing no longer gets a caller in', ({ signUp }) => (signUp.security = [{ token: [] }])],
  ['link no longer gets a caller in', ({ paths }) => paths['/games/{id}'].get.security.pop()],

  ['answer 409 is gone', ({ shot }) => delete shot.responses[409]],
  ['code already-shot is gone', ({ shot }) => delete codesOf(shot.responses[409])['already-shot']],
  ['header ETag is gone', ({ shot }) => delete shot.responses[200].headers.ETag],
  ['answer 200.winners is gone', ({ game }) => delete game.properties.winners],
  ['.view.yards is gone', ({ schemas }) => delete schemas.LawnsView.properties.yards],
  ['answer 200.id may now be missing', ({ game }) => game.required.shift()],
  ['.status has lost the value "cancelled"', ({ game }) => game.properties.status.enum.pop()],
  ['.events[](revealed) is gone', ({ schemas }) => schemas.LawnsEvent.oneOf.pop()],
  ['.seats[].left is no longer boolean', ({ seat }) => (seat.left = { type: 'string' })],
  ['.seats[].left may now be null', ({ seat }) => (seat.left = { type: ['boolean', 'null'] })],
  ['.createdAt is no longer a date-time', ({ game }) => delete game.properties.createdAt.format],

  ['body.code is gone', ({ signUpBody }) => delete signUpBody.properties.code],
  ['body.code is now required', ({ signUpBody }) => signUpBody.required.push('code')],
  ['stricter maxLength', ({ signUpBody }) => signUpBody.properties.name.maxLength--],
  ['stricter minLength', ({ signUpBody }) => signUpBody.properties.name.minLength++],
  ['stricter pattern', ({ signUpBody }) => (signUpBody.properties.name.pattern = '^a')],
  ['stricter enum', ({ signUpBody }) => (signUpBody.properties.name.enum = ['Ann'])],
  ['name is no longer string', ({ signUpBody }) => (signUpBody.properties.name.type = 'integer')],
  ['body(salvo) is gone', ({ schemas }) => schemas.LawnsMoveInput.oneOf.pop()],
  ['body is now required', ({ paths }) => (paths['/games'].post.requestBody.required = true)],
  ['query status is gone', ({ list }) => list.parameters.shift()],
  ['query status is now required', ({ status }) => (status.required = true)],
  ['query status has lost the value "ended"', ({ status }) => status.schema.enum.pop()],
])('the check catches: %s', (fault, edit) => {
  expect(after(edit)).toContain(fault);
});

test('additions, and looser requests, pass the check', () => {
  const additions = ({ paths, schemas, signUpBody, status, shot, game }) => {
    paths['/medals'] = paths['/lobby'];
    game.properties.medal = { type: 'string' };
    game.required.push('medal');
    game.properties.status.enum.push('paused');
    schemas.View.anyOf.push({ type: 'object', properties: { board: { type: 'string' } } });
    codesOf(shot.responses[409])['too-soon'] = {};
    signUpBody.properties.colour = { type: 'string' };
    signUpBody.properties.name.maxLength++;
    signUpBody.required = [];
    status.schema.enum.push('paused');
  };
  expect(after(additions)).toBe('');
});
