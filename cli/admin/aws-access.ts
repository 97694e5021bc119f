import { CloudFormationClient } from '@aws-sdk/client-cloudformation';
import { defaultProvider } from '@aws-sdk/credential-provider-node';
import { silenceSdkNotice } from '../server/sdk-notice.ts';
import type { Environment } from '../terminal/terminal.ts';

/** Shared by every client of one command, so that all reach one account and MFA is asked once. */
export interface AwsAccess {
  profile?: string;
  region: string;
  credentials: ReturnType<typeof defaultProvider>;
}

/** Resolves to null if there is nobody to ask. */
type Ask = (question: string) => Promise<string | null>;

export class MfaCodeNeeded extends Error {}

/** Finds the profile, the Region and the credentials. Undefined if no Region is set. */
export async function findAwsAccess(
  env: Environment,
  ask: Ask,
  regionFlag?: string,
): Promise<AwsAccess | undefined> {
  silenceSdkNotice();
  // The SDK ignores AWS_DEFAULT_PROFILE, which the AWS CLI reads when it has no keys.
  const profile =
    env.AWS_PROFILE || (!env.AWS_ACCESS_KEY_ID && env.AWS_DEFAULT_PROFILE) || undefined;
  // The SDK would take an empty AWS_REGION for the Region, and never read the profile's.
  if (process.env.AWS_REGION === '') delete process.env.AWS_REGION;
  const fromProfile = () => new CloudFormationClient({ profile }).config.region().catch(() => '');
  const region = regionFlag || env.AWS_REGION || env.AWS_DEFAULT_REGION || (await fromProfile());
  if (!region) return undefined;

  async function mfaCodeProvider(device: string) {
    const code = (await ask(`MFA code for ${device}:`))?.replaceAll(' ', '');
    if (code) return code;
    throw new MfaCodeNeeded(
      `The profile ${profile ?? 'default'} needs an MFA code. Run this in a terminal, and type the code.`,
    );
  }
  const credentials = defaultProvider({ profile, mfaCodeProvider, clientConfig: { region } });
  return { profile, region, credentials };
}
