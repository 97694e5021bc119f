import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { Strategy } from './strategy.ts';

function aStrategy(script) {
  const options = { timeoutMs: 60_000, env: process.env, stderr: new PassThrough() };
  const strategy = new Strategy(['sh', '-c', script], options);
  onTestFinished(() => strategy.close());
  return strategy;
}

test('one process answers question after question, whatever its line ends', async () => {
  const strategy = aStrategy(
    `while read q; do n=$((n+1)); printf '\\r\\n{"type":"%s"}\\r\\n' $n; done`,
  );
  expect([await strategy.ask({}), await strategy.ask({})]).toEqual([{ type: '1' }, { type: '2' }]);
});

test('one that exits after its answer is started again, and needs no last newline', async () => {
  const strategy = aStrategy('read q; printf null');
  expect([await strategy.ask({}), await strategy.ask({})]).toEqual([null, null]);
});

test('a surplus line is never taken as the next answer', async () => {
  const strategy = aStrategy(`while read q; do printf '{"type":"a"}\\n{"type":"b"}\\n'; done`);
  expect(await strategy.ask({})).toEqual({ type: 'a' });
  await expect(strategy.ask({})).rejects.toThrow('a second line');
  expect(await strategy.ask({})).toEqual({ type: 'a' });
});

test('one that exits without a word has failed', async () => {
  await expect(aStrategy('true').ask({})).rejects.toThrow('ended (exit code 0) without an answer');
});
