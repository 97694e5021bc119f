/** A standing order for one trait of one animal: whether to use it out of turn. */
export const SETTINGS = ['ask', 'always', 'never'] as const;

type Setting = (typeof SETTINGS)[number];

/** What a trait is, as data. What else it does is a `TraitRule`. Its words are in the catalogue. */
export interface TraitFacts {
  /** Added to its animal's need, and to the card's one point. A link adds it to both animals. */
  need?: number;
  /** How much fat the card holds. */
  stores?: number;
  /** Where it is played, if not on your own animal. `ground` is face down, as a new animal. */
  playedOn?: 'opponent' | 'ground';
  /** It joins two animals of one player. */
  isLink?: boolean;
  /** An animal may have it several times. */
  stacks?: boolean;
  /** A trait that the same animal cannot also have. */
  excludes?: string;
  /** How often it can be used. */
  once?: 'round' | 'turn' | 'attack';
  /** A link that feeds the partner: a red token after a red one, or a blue token after any. */
  shares?: 'red' | 'blue';
  /** A link whose `partner` cannot be attacked, and eats only while its `animal` is fed. */
  guards?: boolean;
  /** Its animal may attack. */
  hunts?: boolean;
  /** Using it is the turn's main action. */
  isMainAction?: boolean;
  /** Using it lets an attack ignore one trait of the target. */
  ignoresTrait?: boolean;
  /** Its animal wakes if it loses the trait. */
  sleeps?: boolean;
  /** Once it is used, its animal cannot eat for the rest of the round. */
  hides?: boolean;
  /** Its animal cannot give it up. */
  isPermanent?: boolean;
  /** When its animal dies, it stays on the table for anyone to claim. */
  outlasts?: boolean;
  /** The standing orders that it takes. The first holds until another is given. */
  settings?: readonly [Setting, ...Setting[]];
}
