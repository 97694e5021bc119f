import type { Figure, Target } from './benchmark.ts';

export const meetsTarget = ({ value, target }: Figure) =>
  !target || (value >= (target.atLeast ?? -Infinity) && value <= (target.atMost ?? Infinity));

export function lineFor(figure: Figure): string {
  const { name, value, unit = '', digits = 1, standardError, target } = figure;
  const error = standardError === undefined ? '' : ` ± ${standardError.toFixed(digits)}`;
  const measured = `${value.toFixed(digits).padStart(9)}${error} ${unit}`;
  const verdict =
    target && `${boundsOf(target).padEnd(14)} ${meetsTarget(figure) ? 'met' : 'MISSED'}`;
  return `  ${name.padEnd(56)} ${measured.padEnd(22)} ${verdict ?? ''}`.trimEnd();
}

function boundsOf({ atLeast, atMost }: Target): string {
  if (atLeast === undefined) return `≤ ${atMost}`;
  return atMost === undefined ? `≥ ${atLeast}` : `${atLeast} to ${atMost}`;
}
