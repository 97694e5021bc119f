import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import { messageOf } from '../cli/errors.ts';
import { normalizeSignUpCode } from '../functions/players/sign-up-code.ts';
import { Stop } from './host-error.ts';

export const DEFAULT_BUDGET_USD = 5;
const CONFIG_FILE = join(import.meta.dirname, 'config.ts');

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
        .regex(/^arn:[\w-]+:acm:[\w-]+:\d{12}:certificate\/[\w-]+$/, "Give the certificate's ARN."),
    })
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
      !cloudFront || !domain || regionOf(domain.certificateArn) === 'us-east-1',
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

/** From the file that LAWNS_DEPLOY_CONFIG names, or else from infra/config.ts if there is one. */
export async function loadSettings(named = process.env.LAWNS_DEPLOY_CONFIG): Promise<Settings> {
  const file = named ? resolve(named) : CONFIG_FILE;
  if (!existsSync(file)) {
    if (named) throw new Stop(`LAWNS_DEPLOY_CONFIG names ${file}, which does not exist.`);
    return parseSettings({});
  }
  const module = await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new Stop(`${file} cannot be read: ${messageOf(error)}`);
  });
  if (!module.default) throw new Stop(`${file} must \`export default\` its settings.`);
  return parseSettings(module.default, file);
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
    ...differing(throttle, defaults.throttle).map((name) => `throttle.${name}`),
  ];
}
