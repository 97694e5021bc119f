import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { at, range } from '../../shared/engine/core/lists.ts';
import { pick, type Random } from '../../shared/engine/core/random.ts';
import type { ServerSetUp } from './server.ts';

/** A placeholder for links and the clients' settings. Each request goes to one of the real servers. */
export const FLEET_URL = 'http://127.0.0.1:1';

interface Member {
  child: ChildProcess;
  url: string;
}

export type Fleet = Awaited<ReturnType<typeof startFleet>>;

/** Several server processes, and a `fetch` that spreads requests over them. */
export async function startFleet(entry: string, size: number, setUp: ServerSetUp, random: Random) {
  const serverErrors: string[] = [];

  async function start(): Promise<Member> {
    const child = fork(entry, [JSON.stringify(setUp)], { execArgv: [] });
    child.on('message', ({ fault }: { fault?: string }) => fault && serverErrors.push(fault));
    const [{ port }] = (await once(child, 'message')) as [{ port: number }];
    return { child, url: `http://127.0.0.1:${port}` };
  }

  const members = await Promise.all(range(size).map(start));
  let replacing = Promise.resolve();
  let kills = 0;
  const send: typeof fetch = (url, init) =>
    fetch((url as string).replace(FLEET_URL, pick(members, random).url), init);

  return {
    serverErrors,
    fetch: send,
    /** Has one server run its worker now, and waits until it has done so or has died. */
    work() {
      const { child } = pick(members, random);
      return new Promise<void>((resolve) => {
        const onMessage = ({ worked }: { worked?: boolean }) => worked && done();
        function done() {
          child.off('message', onMessage).off('exit', done);
          resolve();
        }
        child.on('message', onMessage).on('exit', done);
        child.send('work', (error) => error && done());
      });
    },
    /** Requests are still sent to the dead server until its replacement is up. One dies at a time. */
    killOne: () =>
      (replacing = replacing.then(async () => {
        const index = random.below(size);
        at(members, index).child.kill('SIGKILL');
        kills++;
        members[index] = await start();
      })),
    kills: () => kills,
    stop: () => members.forEach(({ child }) => child.kill('SIGKILL')),
  };
}
