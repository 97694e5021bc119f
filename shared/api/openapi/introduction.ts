import { meaningOf, type KnownProblem } from './problems.ts';

const TOPICS: Record<string, string> = {
  Players: 'Signing up and signing in, with no password.',
  Tokens: "A player's scripts and browsers, each of which can be revoked.",
  Games: 'What every kind of game has in common.',
  Lawns: 'The moves of Lawns, each with a route of its own.',
  Profiles: 'Finding players, and seeing how they have done.',
  Notices: 'Hearing that it is your turn.',
  Service: 'The server itself.',
};

export const tagFor = (name: string) => ({
  name,
  description: TOPICS[name] ?? `The routes for ${name.toLowerCase()}.`,
});

export const introduction = (problems: KnownProblem[]) => `\
Everything that the page does, a script can do. Get a token from \`POST /players\`, start a game
with \`POST /games\`, place your lawns, and fire.

- **Retries are safe.** Send an \`Idempotency-Key\` with a write, and repeat it as often as you
  need: it acts once.
- **Poll with \`If-None-Match\`.** It is your turn when \`waitingFor\` has one of \`yourSeats\`.
- **Expect additions.** Later servers add fields, kinds of game, events, reasons and error codes.
  Pass over those that you do not know.
- **Errors** are RFC 9457 problem documents with a stable \`code\`. A refusal changes nothing. A
  gateway in front of the server may answer 429 or 5xx with any body.

<details><summary>Every error code</summary>

| status | code | meaning |
|---|---|---|
${problems
  .toSorted((a, b) => a.status - b.status)
  .map((problem) => `| ${problem.status} | \`${problem.code}\` | ${meaningOf(problem)} |`)
  .join('\n')}

</details>`;
