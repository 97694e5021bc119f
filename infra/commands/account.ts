import { CloudFormationClient } from '@aws-sdk/client-cloudformation';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import { findAwsAccess, MfaCodeNeeded, type AwsAccess } from '../../cli/admin/aws-access.ts';
import { messageOf } from '../../cli/errors.ts';
import { Stop } from '../host-error.ts';
import type { Host } from './host.ts';

export interface Account extends AwsAccess {
  id: string;
  /** For any other client that is to work in this account. */
  clientConfig: AwsAccess & typeof PATIENCE;
  cloudFormation: CloudFormationClient;
  dynamoDb: DynamoDBClient;
}

const PATIENCE = {
  maxAttempts: 3,
  requestHandler: { requestTimeout: 20_000, throwOnRequestTimeout: true },
};

/** Finds the Region and the credentials, and asks AWS whose they are. */
export async function signIn(host: Host): Promise<Account> {
  const access = await findAwsAccess(process.env, host.ask);
  if (!access || !/^[a-z]+(-[a-z]+)+-\d+$/.test(access.region)) {
    throw new Stop(
      `${access ? `"${access.region}" is not the code of an AWS Region` : 'No AWS Region is set'}. Choose one near your players: set AWS_REGION=eu-west-1, say, or run \`aws configure\`.`,
    );
  }
  const clientConfig = { ...PATIENCE, ...access };
  const identity = await new STSClient(clientConfig)
    .send(new GetCallerIdentityCommand())
    .catch((error: unknown) => {
      if (error instanceof MfaCodeNeeded) throw new Stop(error.message);
      throw new Stop(`${adviceOn(error, access)}\n(${messageOf(error)})`);
    });
  return {
    ...access,
    id: identity.Account ?? '',
    clientConfig,
    cloudFormation: new CloudFormationClient(clientConfig),
    dynamoDb: new DynamoDBClient(clientConfig),
  };
}

function adviceOn(error: unknown, { profile, region }: AwsAccess) {
  const name = error instanceof Error ? error.name : '';
  if (/MultiFactorAuthentication|tokenCode/i.test(messageOf(error))) {
    return 'AWS refused the MFA code. Wait for the next one, and try again.';
  }
  if (/expired/i.test(name + messageOf(error))) {
    return 'Your AWS session has expired. Sign in again with `aws login` or `aws sso login`.';
  }
  if (name === 'CredentialsProviderError' && profile) {
    return `No AWS credentials were found for the profile ${profile}. Check its spelling, or run \`aws login --profile ${profile}\`.`;
  }
  if (name === 'CredentialsProviderError') {
    return 'No AWS credentials were found. Run `aws login` or `aws configure`, or set AWS_PROFILE.';
  }
  if (/InvalidClientTokenId|SignatureDoesNotMatch|AccessDenied/.test(name)) {
    return `AWS refused your credentials. Check them, and that ${region} is enabled for the account.`;
  }
  return `AWS cannot be reached in ${region}. Check your connection and the Region's spelling.`;
}

/** For a call that AWS may refuse: `send(…).catch(refused('read the stack'))`. */
export const refused = (task: string) => (error: unknown) => {
  throw new Stop(`Could not ${task}: ${messageOf(error)}`);
};
