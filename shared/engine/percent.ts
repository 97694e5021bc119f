/** Never 0% or 100% for what is only nearly so. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}
