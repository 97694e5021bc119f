import type { Game } from '../../../shared/api/game.ts';
import {
  conditionOf,
  featuresOf,
  nameWithUse,
  roleName,
  times,
  withCopies,
} from '../../../shared/games/evolution/describe.ts';
import {
  cardName,
  traitName,
  traitsOn,
  traitText,
} from '../../../shared/games/evolution/sets/all-cards.ts';
import { animalsOf } from '../../../shared/games/evolution/table/state.ts';
import type {
  EvolutionView,
  Order,
  PlayerView,
  Question,
} from '../../../shared/games/evolution/types.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { message, type Message } from '../../../shared/messages/message.ts';
import { inColumns } from '../../terminal/columns.ts';
import type { Screen } from '../../terminal/output.ts';
import { nameOf } from '../seats.ts';

type EvolutionGame = Game<'evolution'>;

const listed = <T>(items: T[], name: (item: T) => Message) =>
  withCopies(items)
    .map(([item, copies]) => inEnglish(times(name(item), copies)))
    .join(', ');

export function drawTable(game: EvolutionGame, screen: Screen): string {
  const { view } = game;
  if (view.phase === 'waiting') return 'The cards are dealt when every seat is taken.';
  const { attack, question, loose, orders } = view;
  return [
    screen.colors.bold(heading(view)),
    ...view.players.map((player, seat) => drawPlayer(game, player, seat, screen)),
    loose.length > 0 &&
      `Loose on the table: ${listed(
        loose.map(({ trait }) => trait),
        traitName,
      )}.`,
    view.phase !== 'over' &&
      orders.length > 0 &&
      `Your orders: ${orders.map(drawOrder).join(', ')}.`,
    view.phase === 'over' ? scoreSheet(game) : screen.colors.dim(glossary(view)),
    attack && screen.colors.red(`Animal ${attack.attacker} attacks animal ${attack.target}.`),
    question?.about === 'strike' && screen.colors.red(drawStrike(question)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** As it is typed. */
export const drawOrder = ({ trait, animal, setting }: Order) => `${trait} ${animal} ${setting}`;

const drawStrike = ({ trait, attacker, target }: Question) =>
  inEnglish(message('evolution.prompt.strike', { trait: traitName(trait), attacker, target }));

const heading = ({ round, final, phase, bank, deckSize, defendForMe }: EvolutionView) =>
  [
    `Round ${round}${final ? ' (the last)' : ''}: ${inEnglish(message(`evolution.phases.${phase}`))}.`,
    phase === 'feeding' && `Food bank: ${bank}.`,
    `Deck: ${deckSize}.`,
    defendForMe && '"Defend for me" is on.',
  ]
    .filter(Boolean)
    .join(' ');

function drawPlayer(game: EvolutionGame, player: PlayerView, seat: number, { colors }: Screen) {
  const { view } = game;
  const isOn = view.phase !== 'over';
  const standing = [
    `score ${player.score.total}`,
    `${player.hand.length} in hand`,
    isOn && view.first === seat && 'first player',
    player.left ? 'left' : isOn && player.passed && 'passed',
  ];
  const animals = animalsOf(view, seat).map((animal) => [
    String(animal.id).padStart(4),
    (animal.fed ? colors.green : colors.yellow)(conditionOf(animal).map(inEnglish).join(', ')),
    featuresOf(view, animal).map(nameWithUse).map(inEnglish).join('; '),
  ]);
  const hand = listed(
    player.hand.filter((card) => card !== null),
    cardName,
  );
  const discards = listed(
    player.discards.map(({ trait }) => trait),
    roleName,
  );
  return [
    `${colors.bold(nameOf(game, seat))}: ${standing.filter(Boolean).join(', ')}`,
    inColumns(animals),
    hand && `  Hand: ${hand}`,
    discards && colors.dim(`  Discards: ${discards}`),
  ]
    .filter(Boolean)
    .join('\n');
}

/** What the traits do that can be played now or, in feeding, that are on the table. */
function glossary({ phase, players, you, animals, links }: EvolutionView): string {
  const traits =
    phase === 'development'
      ? (players[you ?? -1]?.hand ?? []).flatMap((card) => (card ? traitsOn(card) : []))
      : [...animals.flatMap((animal) => animal.traits), ...links].map(({ trait }) => trait);
  return inColumns(
    [...new Set(traits)].sort().map((one) => [traitName(one), traitText(one)].map(inEnglish)),
  );
}

const scoreSheet = (game: EvolutionGame) =>
  inColumns([
    ['Final score', 'animals', 'traits', 'need', 'total', 'discards'],
    ...game.view.players.map(({ score: { animals, traits, bonus, total, discards } }, seat) => [
      nameOf(game, seat),
      ...[animals, traits, bonus, total, discards].map(String),
    ]),
  ]);
