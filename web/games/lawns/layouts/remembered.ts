import type { Size, Variant } from '../../../../shared/games/lawns/variant.ts';
import {
  inOrder,
  lawnName,
  lawnNamed,
  type Lawn,
} from '../../../../shared/games/lawns/yard/lawn.ts';
import { faultsOf } from '../../../../shared/games/lawns/yard/layout-faults.ts';
import { stored } from '../../../app/stored.ts';

/** For one set of rules. Those that were kept under other rules do not count. */
export const MOST_LAYOUTS = 4;

export interface Remembered extends Size {
  lawns: string[];
}

type Layout = Size & { lawns: Lawn[] };

export interface Version {
  /** Clockwise, after any mirroring. */
  quarterTurns: number;
  isMirrored: boolean;
  lawns: Lawn[];
}

/** They stay in this browser, under the player's id, and signing out removes them. */
export const layoutsOf = (playerId: string) => stored<Remembered[]>(`layouts:${playerId}`);

export const spelling = (lawns: Lawn[]) => inOrder(lawns).map(lawnName).join(' ');

const mirrored = ({ width, height, lawns }: Layout): Layout => ({
  width,
  height,
  lawns: lawns.map((lawn) => ({
    ...lawn,
    column: width - lawn.column - (lawn.down ? 1 : lawn.length),
  })),
});

const turned = ({ width, height, lawns }: Layout): Layout =>
  mirrored({
    width: height,
    height: width,
    lawns: lawns.map(({ column, row, length, down }) => ({
      column: row,
      row: column,
      length,
      down: length > 1 && !down,
    })),
  });

/** The different ways to turn and mirror a layout that are legal under these rules. */
export function versionsOf(remembered: Remembered, variant: Variant): Version[] {
  const original = { ...remembered, lawns: remembered.lawns.map(lawnNamed) };
  const versions = new Map<string, Version>();
  for (const isMirrored of [false, true]) {
    let layout = isMirrored ? mirrored(original) : original;
    for (let quarterTurns = 0; quarterTurns < 4; quarterTurns++, layout = turned(layout)) {
      const lawns = inOrder(layout.lawns);
      const isSameSize = layout.width === variant.width && layout.height === variant.height;
      if (!isSameSize || versions.has(spelling(lawns))) continue;
      if (faultsOf(lawns, variant).length > 0) continue;
      versions.set(spelling(lawns), { quarterTurns, isMirrored, lawns });
    }
  }
  return [...versions.values()];
}
