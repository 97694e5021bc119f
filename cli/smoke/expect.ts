/** The server answered, but not as it should. */
export function expectThat(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}
