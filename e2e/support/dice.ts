import { seeded } from '../../shared/engine/random.ts';
import { test as base } from './fixtures.ts';

interface Fixtures {
  /** Starts the server's dice and deals afresh from a seed. Every test begins with the seed 1. */
  seedDice(seed: number): void;
}

/** The usual `test`, on a server whose luck is the same in every run. */
export const test = base.extend<Fixtures>({
  seedDice: [
    async ({ server: { services } }, use) => {
      const { random } = services;
      services.random = seeded(1);
      await use((seed) => (services.random = seeded(seed)));
      services.random = random;
    },
    { auto: true },
  ],
});
