/**
 * Makes lists of `length` zeros to add fractions to. A shot needs several, and a `Float64Array`
 * takes longer to allocate and collect than to use.
 */
export function zerosOf(length: number): () => number[] {
  // With a fraction in it first, the list and its copies are kept as unboxed doubles.
  const blank = Array.from({ length }, () => 0.5).fill(0);
  return () => blank.slice();
}
