import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newContext } from '../../../../functions/context.ts';
import { startTestServer } from '../../../../test/support/local-server.ts';
import { aUser } from '../../../testing/user.ts';

/** A host and their data folder, which nothing has open. */
export function aFolder(name = 'data') {
  const host = aUser();
  const path = (host.env.LAWNS_DATA = join(host.home, name));
  const warnings = [];
  const start = (options) =>
    startTestServer({
      dataDir: path,
      settings: { publicOrigin: 'https://lawns.example.com' },
      warn: (sentence) => warnings.push(sentence),
      ...options,
    });
  return {
    host,
    path,
    warnings,
    start,

    /** Runs a server for as long as `act` takes. */
    async serve(act = () => {}, options) {
      const server = await start(options);
      try {
        return await act(server, newContext(server.services).table);
      } finally {
        await server.close();
      }
    },

    /** The path of the last file in table/ whose name matches. */
    file(pattern) {
      const table = join(path, 'table');
      return join(
        table,
        readdirSync(table)
          .sort()
          .findLast((name) => name.match(pattern)),
      );
    },

    backups: () => readdirSync(join(path, 'backups')).sort(),

    names: async () => (await host.json('admin players')).players.map(({ name }) => name),

    /** Every file's bytes, by its path. */
    contents: () =>
      readdirSync(path, { recursive: true })
        .sort()
        .map((name) => join(path, name))
        .map((file) => [file, statSync(file).isFile() && readFileSync(file, 'base64')]),

    copy() {
      const copy = aFolder();
      cpSync(path, copy.path, { recursive: true });
      return copy;
    },

    /** Takes out what version 0.1.0 did not write. */
    makeOld() {
      for (const name of ['checkpoint.json', 'backups']) {
        rmSync(join(path, name), { recursive: true, force: true });
      }
    },
  };
}

export const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file)));

export const withBitFlipped = (bytes, at, bit = 0) =>
  Buffer.from(bytes.with(at, bytes[at] ^ (1 << bit)));
