import { isDeepStrictEqual } from 'node:util';

export interface Template {
  Metadata: { LawnsSettings?: string[]; LawnsVersion?: string };
  Resources: Record<string, { Type: string; Properties?: unknown }>;
  Outputs: Record<string, { Value: unknown }>;
}

/** A line for each resource that is added, changed or removed. It shows no values. */
export function listChanges(live: Template, next: Template): string[] {
  return Object.entries({ ...live.Resources, ...next.Resources }).flatMap(([id, { Type }]) => {
    const [before, after] = [live.Resources[id], next.Resources[id]];
    if (before && after && isDeepStrictEqual(before.Properties, after.Properties)) return [];
    const verb = !before ? 'add' : after ? 'change' : 'remove';
    return [`  ${verb.padEnd(6)} ${id.replace(/[\dA-F]{8}$/, '')} (${Type})`];
  });
}

export function listResources({ Resources }: Template): string[] {
  const types = Object.values(Resources).map(({ Type }) => Type);
  return [...new Set(types)]
    .sort()
    .map((type) => `  add ${types.filter((other) => other === type).length} ${type}`);
}

/** The changes that a host must agree to, as sentences. */
export function findRisks(live: Template, next: Template): string[] {
  const changes = (output: string) =>
    !isDeepStrictEqual(live.Outputs[output], next.Outputs[output]);
  const dropped = (live.Metadata.LawnsSettings ?? []).filter(
    (name) => !next.Metadata.LawnsSettings?.includes(name),
  );
  const risks = dropped.map((name) => `The live stack sets \`${name}\`, and this deploy drops it.`);
  const [from = '', to = ''] = [live.Metadata.LawnsVersion, next.Metadata.LawnsVersion];
  if (from.localeCompare(to, 'en', { numeric: true }) > 0) {
    risks.push(`This goes back from version ${from} to ${to}, which may not read newer games.`);
  }
  if (changes('TableName')) {
    risks.push('The table changes. The present one is kept, but its games will not be served.');
  }
  if (changes('Url')) {
    risks.push(
      'The address changes. Old links stop working, and everyone needs a new sign-in link.',
    );
  } else if (changes('DnsTarget')) {
    risks.push(
      'The address behind your domain changes. It is down until you update its DNS record.',
    );
  }
  return risks;
}
