/** The viewer's seat before the others, as where "You" must begin a sentence. */
export const youFirst = <S extends number>(seats: readonly S[], you: number | null) =>
  seats.toSorted((a, b) => Number(b === you) - Number(a === you));
