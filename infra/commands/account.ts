import { CloudFormationClient } from '@aws-sdk/client-cloudformation';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import { messageOf } from '../../cli/errors.ts';
import { silenceSdkNotice } from '../../cli/server/sdk-notice.ts';
import { Stop } from '../host-error.ts';

export interface Account {
  id: string;
  region: string;
  cloudFormation: CloudFormationClient;
  dynamoDb: DynamoDBClient;
}

const PATIENCE = {
  maxAttempts: 3,
  requestHandler: { requestTimeout: 20_000, throwOnRequestTimeout: true },
};

/** Finds the Region and the credentials where the AWS CLI would, and tries them. */
export async function signIn(): Promise<Account> {
  silenceSdkNotice();
  const region = await findRegion();
  const config = { ...PATIENCE, region };
  const identity = await new STSClient(config)
    .send(new GetCallerIdentityCommand())
    .catch((error: unknown) => {
      throw new Stop(`${adviceOn(error, region)}\n(${messageOf(error)})`);
    });
  return {
    id: identity.Account ?? '',
    region,
    cloudFormation: new CloudFormationClient(config),
    dynamoDb: new DynamoDBClient(config),
  };
}

async function findRegion() {
  const { AWS_REGION, AWS_DEFAULT_REGION } = process.env;
  const fromProfile = () => new STSClient().config.region().catch(() => '');
  const region = AWS_REGION || AWS_DEFAULT_REGION || (await fromProfile());
  if (/^[a-z]+(-[a-z]+)+-\d+$/.test(region)) return region;
  throw new Stop(
    `${region ? `"${region}" is not the code of an AWS Region` : 'No AWS Region is set'}. Choose one near your players: set AWS_REGION=eu-west-1, say, or run \`aws configure\`.`,
  );
}

function adviceOn(error: unknown, region: string) {
  const name = error instanceof Error ? error.name : '';
  if (/expired/i.test(name + messageOf(error))) {
    return 'Your AWS session has expired. Sign in again with `aws login` or `aws sso login`.';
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
