// Two ways to run a CloudFront Function's code on a viewer's request.
import { execFileSync, spawnSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';

const call = (request) => `JSON.stringify(handler(${JSON.stringify({ request })}))`;

export const inNode = (code, request) => JSON.parse(runInNewContext(`${code}; ${call(request)}`));

export const hasNjs = () => spawnSync('njs', ['-v']).status === 0;

/** CloudFront's runtime is close to njs, which lacks much of today's JavaScript. */
export function inNjs(code, request) {
  const input = `${code}; console.log(${call(request)})`;
  return JSON.parse(execFileSync('njs', ['-q', '-'], { input }));
}
