import type { FieldView } from '../../../shared/games/shapes/types.ts';
import type { TableModel } from '../types.ts';

/** These pauses are part of the rules, so reduced motion does not shorten them. */
const BLANK_MS = 500;
const BETWEEN_LEVELS_MS = 1200;

const stageOf = (field: FieldView | null) => field && `${field.level}:${field.figures.length}`;

/** Sends a player's picks and hints, and keeps the field blank while a figure arrives. */
export class Picker {
  #table: () => TableModel<'shapes'>;
  #isPicking = $state(false);
  /** The stage of the run that the player has been shown. */
  #uncovered = $state<string | null>(null);

  readonly #field = $derived.by(() => {
    const { view, you } = this.#table().game;
    return view.runs[you ?? -1]?.field ?? null;
  });
  readonly #stage = $derived(stageOf(this.#field));
  readonly opensLevel = $derived(this.#field?.figures.length === 1);

  /** Derived, not set by an effect, so that no frame can show a new figure among the old. */
  readonly hasArrival = $derived.by(() => {
    const { game, canMove, busy } = this.#table();
    const isRunning = game.waitingFor.includes(game.you ?? -1) && (canMove || busy);
    return isRunning && this.#stage !== this.#uncovered;
  });
  readonly isBlank = $derived(this.#isPicking || this.hasArrival);

  readonly #canAct = $derived.by(() => this.#table().canMove && !this.isBlank);
  readonly canHint = $derived.by(
    () => this.#canAct && Boolean(this.#table().game.moves?.some(({ type }) => type === 'hint')),
  );

  constructor(table: () => TableModel<'shapes'>) {
    this.#table = table;
    this.#uncovered = this.#stage;
    $effect(() => {
      const stage = this.#stage;
      const ms = this.opensLevel ? BETWEEN_LEVELS_MS : BLANK_MS;
      const timer = setTimeout(() => (this.#uncovered = stage), ms);
      return () => clearTimeout(timer);
    });
  }

  pick = async (slot: number) => {
    const table = this.#table();
    const move = table.game.moves?.find((move) => move.type === 'pick' && move.slot === slot);
    if (!this.#canAct || !move) return;
    this.#isPicking = true;
    await table.move(move);
    this.#isPicking = false;
  };

  hint = () => {
    if (this.canHint) void this.#table().move({ type: 'hint' });
  };
}
