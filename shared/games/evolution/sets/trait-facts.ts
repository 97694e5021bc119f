/** What a trait is, as data. What else it does is a `TraitRule`. Its words are in the catalogue. */
export interface TraitFacts {
  /** Added to its animal's need, and to the card's one point. */
  need?: number;
  /** How much fat the card holds. */
  stores?: number;
  /** Where it is played, if not on one animal of your own. */
  playedOn?: 'opponent' | 'pair';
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
}
