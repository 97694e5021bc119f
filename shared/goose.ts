export const GOOSE_PLUMAGES = ['white', 'grey', 'brown', 'blue', 'pink', 'golden'] as const;
export const GOOSE_ACCESSORIES = ['none', 'cap', 'bow', 'scarf', 'flower', 'glasses'] as const;

/** A player's own picture. */
export interface Goose {
  plumage: (typeof GOOSE_PLUMAGES)[number];
  accessory: (typeof GOOSE_ACCESSORIES)[number];
}

/** How a player is shown beside their name. It is copied wherever the name is. */
export interface Looks {
  bot?: true;
  /** Only if they have chosen one. */
  goose?: Goose;
}

/** Has both keys, so that spreading it over an old copy also clears what was taken back. */
export const looksOf = ({ bot, goose }: { bot?: boolean; goose?: Goose }): Looks => ({
  bot: bot || undefined,
  goose,
});

export const haveSameLooks = (one: Looks, other: Looks) =>
  one.bot === other.bot &&
  one.goose?.plumage === other.goose?.plumage &&
  one.goose?.accessory === other.goose?.accessory;

/** The goose of a player who has not chosen one. Adding to the lists above must not change it. */
export function gooseFromId(id: string): Goose {
  const drawn = [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0);
  return {
    plumage: GOOSE_PLUMAGES[drawn % 6] ?? 'white',
    accessory: GOOSE_ACCESSORIES[Math.floor(drawn / 6) % 6] ?? 'none',
  };
}
