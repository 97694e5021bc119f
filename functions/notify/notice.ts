/** Something that one player should hear of. It holds nothing that they could not read anyway. */
export interface Notice {
  /** The same each time that this notice is sent. */
  id: string;
  type: 'turn' | 'joined' | 'challenge' | 'ended' | 'reminder';
  playerId: string;
  at: number;
  game: {
    id: string;
    kind: string;
    title: string;
    /** The names of the others at the table. */
    opponents: string[];
    /** This player's, if their clock runs. */
    deadline: number | null;
    /** Once the game is over. */
    result: 'won' | 'lost' | 'drawn' | 'cancelled' | null;
  };
}
