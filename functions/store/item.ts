/** The version of everything in the table. To raise it, teach `upgrade` the step from the last. */
export const FORMAT = 1;

export interface Key {
  pk: string;
  sk: string;
}

export interface Item extends Key {
  [attribute: string]: unknown;
}

/** Every item read passes through here, so the rest of the code knows only today's format. */
export function upgrade(item: Record<string, unknown>): Item {
  if (item.format === FORMAT) return item as Item;
  throw new Error(`An item has format ${String(item.format)}, and this version reads ${FORMAT}.`);
}
