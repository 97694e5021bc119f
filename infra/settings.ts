import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import { messageOf } from '../cli/errors.ts';
import { normalizeSignUpCode } from '../functions/players/sign-up-code.ts';
import { Stop } from './host-error.ts';

export const DEFAULT_BUDGET_USD = 5;
export const CLOUDFRONT_CERTIFICATE_REGION = 'us-east-1';

const perSecond = (fallback: number, least = 1) => z.int().min(least).max(10_000).default(fallback);

const fields = z.strictObject({
  // Short, because CloudFront's names hold it and the Region in 64 characters.
  stackName: z
    .string()
    .regex(/^[a-z][a-z\d-]{0,31}$/i, 'Use up to 32 letters, digits and hyphens, a letter first.')
    .default('GameOfLawns'),
  email: z.string().trim().pipe(z.email()).optional(),
  monthlyBudgetUsd: z.number().positive().optional(),
  throttle: z
    .strictObject({
      requestsPerSecond: perSecond(25),
      burst: perSecond(100),
      readUnitsPerSecond: perSecond(200, 25),
      writeUnitsPerSecond: perSecond(100, 25),
    })
    .prefault({}),
  friendsOnly: z
    .strictObject({
      code: z
        .string()
        .refine((code) => normalizeSignUpCode(code).length >= 8, 'Use 8 characters or more.'),
    })
    .optional(),
  domain: z
    .strictObject({
      name: z
        .string()
        .trim()
        .toLowerCase()
        .regex(z.regexes.domain, 'Give a bare host name, such as lawns.example.com.'),
      certificateArn: z
        .string()
        .trim()
        .regex(/^arn:[\w-]+:acm:[\w-]+:\d{12}:certificate\/[\w-]+$/, "Give the certificate's ARN.")
        .optional(),
      hostedZoneId: z
        .string()
        .trim()
        .regex(/^Z[A-Z\d]{1,31}$/, "Give the zone's id, such as Z0123456789ABCDEFGHIJ.")
        .optional(),
    })
    .refine(
      ({ certificateArn, hostedZoneId }) => certificateArn ?? hostedZoneId,
      'A domain needs `hostedZoneId`, if it is in Route 53, or else `certificateArn`.',
    )
    .optional(),
  cloudFront: z.boolean().default(true),
  existingTable: z
    .string()
    .regex(/^[\w.-]{3,255}$/, "Give the table's name, not its ARN.")
    .optional(),
});

const schema = fields
  .refine(({ email, monthlyBudgetUsd }) => email || !monthlyBudgetUsd, {
    path: ['monthlyBudgetUsd'],
    error: 'A budget needs `email`, to send its warning to.',
  })
  .refine(
    ({ cloudFront, domain }) =>
      !cloudFront ||
      !domain?.certificateArn ||
      regionOf(domain.certificateArn) === CLOUDFRONT_CERTIFICATE_REGION,
    {
      path: ['domain', 'certificateArn'],
      error: "CloudFront takes only certificates from us-east-1, whatever the stack's Region.",
    },
  );

/** What a host writes in infra/config.ts. */
export type Config = z.input<typeof schema>;
export type Settings = z.output<typeof schema>;

export const regionOf = (arn: string) => arn.split(':')[3];

export function parseSettings(config: unknown, source = 'The settings'): Settings {
  const { data, error } = schema.safeParse(config);
  if (error) throw new Stop(`${source} cannot be used:\n${z.prettifyError(error)}`);
  return data;
}

/**
 * Reads the committed config.json, then the private config.ts, then LAWNS_DEPLOY_SETTINGS. A later
 * one replaces a whole setting. A file named by LAWNS_DEPLOY_CONFIG takes the place of both files.
 */
export async function loadSettings(
  named = process.env.LAWNS_DEPLOY_CONFIG,
  folder = import.meta.dirname,
): Promise<Settings> {
  if (named && !existsSync(named)) {
    throw new Stop(`LAWNS_DEPLOY_CONFIG names ${resolve(named)}, which does not exist.`);
  }
  const committed = join(folder, 'config.json');
  const files = named ? [resolve(named)] : [committed, join(folder, 'config.ts')];
  const sources = new Map<string, unknown>();
  for (const file of files.filter(existsSync)) {
    sources.set(file, await (file === committed ? readCommitted(file) : importConfig(file)));
  }
  const passed = process.env.LAWNS_DEPLOY_SETTINGS?.trim();
  if (passed) sources.set('LAWNS_DEPLOY_SETTINGS', parseJson(passed, 'LAWNS_DEPLOY_SETTINGS'));

  const config = {};
  for (const [source, part] of sources) {
    const { data } = z.looseObject({}).safeParse(part);
    if (!data) throw new Stop(`${source} must hold an object of settings.`);
    Object.assign(config, data);
  }
  return parseSettings(config, [...sources.keys()].join(' with '));
}

async function importConfig(file: string): Promise<unknown> {
  const module = await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new Stop(`${file} cannot be read: ${messageOf(error)}`);
  });
  if (!module.default) throw new Stop(`${file} must \`export default\` its settings.`);
  return module.default;
}

async function readCommitted(file: string) {
  const config = parseJson(await readFile(file, 'utf8'), file);
  if (config instanceof Object && 'friendsOnly' in config) {
    throw new Stop(
      `${file} is for committing, so it must not hold the sign-up code. Put \`friendsOnly\` in LAWNS_DEPLOY_SETTINGS or infra/config.ts.`,
    );
  }
  return config;
}

function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may hold the sign-up code.
    throw new Stop(`${source} is not valid JSON. Names and text need double quotes.`);
  }
}

/** The names of the settings that differ from their defaults. Never their values. */
export function chosenSettings({ throttle, ...settings }: Settings): string[] {
  const differing = (chosen: object, defaults: Record<string, unknown>) =>
    Object.entries(chosen)
      .filter(([name, value]) => value !== defaults[name])
      .map(([name]) => name);
  const defaults = parseSettings({});
  return [
    ...differing(settings, defaults),
    ...(settings.domain?.hostedZoneId ? ['domain.hostedZoneId'] : []),
    ...differing(throttle, defaults.throttle).map((name) => `throttle.${name}`),
  ];
}
