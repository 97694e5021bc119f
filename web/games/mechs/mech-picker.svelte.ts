import { mechOn, mechsOf } from '../../../shared/games/mechs/board.ts';
import type { Tile } from '../../../shared/games/mechs/map/tile.ts';
import type { MechsMove } from '../../../shared/games/mechs/types.ts';
import { t } from '../../language/t.ts';
import type { Input } from '../../ui/Grid.svelte';
import type { TableModel } from '../types.ts';

export type Command = Exclude<MechsMove, { type: 'end' }>;
export type Action = Command['type'];

/** Narrows the listed moves down to one: by mech, by action, by tile and by style. */
export class MechPicker {
  /** The player is being asked whether to end the turn with points unspent. */
  isAsking = $state(false);

  #table: () => TableModel<'mechs'>;
  #isPresent: () => boolean;
  #id = $state<number | null>(null);
  #action = $state<Action | null>(null);
  #aim = $state<Tile | null>(null);
  /** A refusal is on show, which the next choice must take down. */
  #hasRefused = false;

  readonly #listed = $derived.by(() => (this.#isPresent() && this.#table().game.moves) || []);
  readonly #commands = $derived(this.#listed.filter((move) => move.type !== 'end'));

  /** The one chosen, or else the first that has more to do than throw smoke. */
  readonly mech = $derived.by(() => {
    const { view, you } = this.#table().game;
    if (you === null || this.#listed.length === 0) return undefined;
    const id = this.#id ?? this.#commands.find(({ type }) => type !== 'smoke')?.mech;
    const own = mechsOf(view, you);
    return own.find((mech) => mech.id === id) ?? own[0];
  });

  readonly #own = $derived(this.#commands.filter(({ mech }) => mech === this.mech?.id));
  readonly action = $derived(
    [this.#action, 'strike' as const, 'move' as const].find((type) => type && this.can(type)),
  );
  readonly #options = $derived(this.#own.filter(({ type }) => type === this.action));

  /** The tiles and targets that the action allows. */
  readonly lit = $derived(
    this.#options
      .flatMap((move) => this.#tileOf(move) ?? [])
      .filter((tile, index, all) => all.indexOf(tile) === index),
  );
  readonly aim = $derived(
    this.lit.length === 1 ? this.lit[0] : this.lit.find((tile) => tile === this.#aim),
  );
  /** The moves that one more press would make. */
  readonly choices = $derived(this.#options.filter((move) => this.#tileOf(move) === this.aim));

  constructor(table: () => TableModel<'mechs'>, isPresent: () => boolean) {
    this.#table = table;
    this.#isPresent = isPresent;
  }

  /** Whether the player has begun on their next move. */
  get isEngaged() {
    return this.#action !== null || this.#aim !== null;
  }

  get hasPoints() {
    return this.#commands.length > 0;
  }

  /** False while a move is being sent, since that move may spend the points in question. */
  get canEnd() {
    return this.mech !== undefined && this.#table().canMove;
  }

  can(action: Action) {
    return this.#own.some(({ type }) => type === action);
  }

  select(id: number | null) {
    this.#withdrawRefusal();
    [this.#id, this.#action, this.#aim] = [id, null, null];
  }

  begin(action: Action) {
    this.#withdrawRefusal();
    if (this.can(action))
      [this.#id, this.#action, this.#aim] = [this.mech?.id ?? null, action, null];
  }

  /** On a touch screen, one tap aims and a second acts. */
  choose(tile: Tile, input: Input) {
    const { game } = this.#table();
    if (!this.mech) return;
    this.#withdrawRefusal();
    const other = mechOn(game.view, tile);
    if (!this.lit.includes(tile)) {
      if (other?.seat === game.you) return this.select(other.id);
      const type = other ? 'strike' : 'move';
      const isOpen = this.#own.some((move) => move.type === type && this.#tileOf(move) === tile);
      if (!isOpen)
        return this.#refuse(t('mechs.controls.cannotReach', { mech: this.mech.id, tile }));
      this.begin(type);
      this.#aim = tile;
      return;
    }
    const isSure = input !== 'touch' || this.#aim === tile;
    this.#aim = tile;
    const [only, ...others] = this.choices;
    if (only && others.length === 0 && isSure) void this.send(only);
  }

  async send(move: MechsMove) {
    const table = this.#table();
    if (!table.canMove || !(await table.move(move))) return;
    const id = move.type === 'end' ? null : move.mech;
    const hasMore = table.game.moves?.some(
      (next) => next.type !== 'end' && next.type !== 'smoke' && next.mech === id,
    );
    this.select(hasMore ? id : null);
  }

  end = () => {
    if (!this.canEnd) return;
    if (this.hasPoints) this.isAsking = true;
    else void this.send({ type: 'end' });
  };

  #refuse(reason: string) {
    this.#hasRefused = true;
    this.#table().say(reason);
  }

  #withdrawRefusal() {
    if (this.#hasRefused) this.#table().say('');
    this.#hasRefused = false;
  }

  #tileOf(move: Command): Tile | undefined {
    if (move.type === 'counter') return undefined;
    if (move.type !== 'strike') return move.type === 'smoke' ? move.at : move.to;
    return this.#table().game.view.mechs.find(({ id }) => id === move.target)?.tile;
  }
}
