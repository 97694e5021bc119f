/** The processor's time and not the clock's, so that a busy machine does not count against it. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function msSpentOn(work: () => unknown): number {
  const start = processorMs();
  work();
  return processorMs() - start;
}
