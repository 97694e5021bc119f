import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { serveOnLoopback } from './loopback.ts';

const ACCOUNT_ID = '123456789012';

const PROFILES = `
[default]
aws_access_key_id = default
aws_secret_access_key = stand-in

[profile family]
aws_access_key_id = family
aws_secret_access_key = stand-in
region = eu-north-1

[profile guarded]
source_profile = family
role_arn = arn:aws:iam::${ACCOUNT_ID}:role/guarded
mfa_serial = arn:aws:iam::${ACCOUNT_ID}:mfa/host
`;

class AwsError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

function toXml(value) {
  if (Array.isArray(value)) return value.map((item) => `<member>${toXml(item)}</member>`).join('');
  if (typeof value !== 'object')
    return String(value).replace(/[&<]/g, (c) => `&#${c.charCodeAt(0)};`);
  return Object.entries(value)
    .map(([name, inner]) => `<${name}>${toXml(inner)}</${name}>`)
    .join('');
}

/** STS and CloudFormation take a form and answer in XML. */
const queryProtocol = {
  read: (_, body) => {
    const { Action, ...input } = Object.fromEntries(new URLSearchParams(body));
    return { action: Action, input };
  },
  answer: (action, result) => toXml({ [`${action}Response`]: { [`${action}Result`]: result } }),
  refuse: ({ code, message }) =>
    toXml({ ErrorResponse: { Error: { Code: code, Message: message } } }),
};

const jsonProtocol = {
  read: ({ headers }, body) => ({
    action: headers['x-amz-target'].split('.')[1],
    input: JSON.parse(body),
  }),
  answer: (_, result) => JSON.stringify(result),
  refuse: ({ code, message }) => JSON.stringify({ __type: code, message }),
};

/** Any bucket exists, is empty, and takes any upload. */
const s3Protocol = {
  read: ({ method, url }) => ({ action: method === 'PUT' ? 'PutObject' : 'GetBucket', input: url }),
  answer: (action) => (action === 'PutObject' ? '' : '<Result></Result>'),
  refuse: ({ code }) => toXml({ Error: { Code: code } }),
};

function protocolOf({ headers }) {
  if (headers['x-amz-target']) return jsonProtocol;
  return headers['content-type']?.includes('form-urlencoded') ? queryProtocol : s3Protocol;
}

/**
 * An AWS account on loopback, for the length of one test. The environment sends every SDK client,
 * and any CDK CLI that the test starts, to it and to no file of the machine's own.
 */
export async function startAws() {
  const stacks = { CDKToolkit: { status: 'CREATE_COMPLETE', outputs: { BootstrapVersion: 30 } } };
  const stackOf = ({ StackName }) => {
    const stack = stacks[StackName];
    if (stack) return stack;
    throw new AwsError('ValidationError', `Stack with id ${StackName} does not exist`);
  };
  const actions = {
    GetCallerIdentity: () => ({ Account: ACCOUNT_ID, Arn: `arn:aws:iam::${ACCOUNT_ID}:user/host` }),
    DescribeStacks(input) {
      const { status, outputs = {} } = stackOf(input);
      const Outputs = Object.entries(outputs).map(([OutputKey, OutputValue]) => ({
        OutputKey,
        OutputValue,
      }));
      const { StackName } = input;
      return { Stacks: [{ StackName, StackId: StackName, StackStatus: status, Outputs }] };
    },
    GetTemplate: (input) => ({ TemplateBody: JSON.stringify(stackOf(input).template) }),
    DescribeStackEvents: (input) => ({ StackEvents: stackOf(input).events ?? [] }),
    DeleteStack: (input) => void (stackOf(input).status = 'DELETE_COMPLETE'),
  };
  const calls = [];

  const { url, stop } = await serveOnLoopback(async (request, response) => {
    const body = await text(request);
    const protocol = protocolOf(request);
    const { action, input } = protocol.read(request, body);
    const region = request.headers.authorization?.split('/')[2];
    const key = request.headers.authorization?.match(/Credential=([^/]+)/)?.[1];
    calls.push({ action, input, region, key });
    try {
      if (!actions[action]) throw new AwsError('InvalidAction', `No stand-in for ${action}`);
      response.setHeader('etag', '"stand-in"');
      response.end(protocol.answer(action, actions[action](input) ?? {}));
    } catch (error) {
      response.writeHead(400).end(protocol.refuse(error));
    }
  });

  for (const name of Object.keys(process.env)) {
    if (/^AWS_(?!SDK_JS)/.test(name)) vi.stubEnv(name, undefined);
  }
  const environment = {
    AWS_ENDPOINT_URL: url,
    AWS_REGION: 'eu-west-1',
    AWS_ACCESS_KEY_ID: 'stand-in',
    AWS_SECRET_ACCESS_KEY: 'stand-in',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: `${import.meta.dirname}/no-such-file`,
    AWS_SHARED_CREDENTIALS_FILE: `${import.meta.dirname}/no-such-file`,
  };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    stop();
  });

  return {
    stacks,
    actions,
    calls,
    stop,
    /**
     * Adds the profiles `default`, `family` and `guarded`, whose keys bear their names. The last
     * takes on a role, with the MFA code 123456.
     */
    addProfiles() {
      const folder = mkdtempSync(join(tmpdir(), 'lawns-profiles-'));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      writeFileSync(join(folder, 'config'), PROFILES);
      vi.stubEnv('AWS_CONFIG_FILE', join(folder, 'config'));
      actions.AssumeRole = ({ RoleArn, TokenCode }) => {
        const role = RoleArn.split('/').at(-1);
        if (role === 'guarded' && TokenCode !== '123456') {
          throw new AwsError('AccessDenied', 'MultiFactorAuthentication failed');
        }
        const secrets = { SecretAccessKey: 'stand-in', SessionToken: 'stand-in' };
        return {
          Credentials: { AccessKeyId: role, ...secrets, Expiration: '2100-01-01T00:00:00Z' },
        };
      };
    },
    /** The calls that would have changed something. */
    writes: () => calls.filter(({ action }) => !/^(Get|Describe)/.test(action)),
    refuse(action, code, message) {
      actions[action] = () => {
        throw new AwsError(code, message);
      };
    },
  };
}

export const failedEvent = (LogicalResourceId, ResourceStatusReason, time = new Date()) => ({
  LogicalResourceId,
  ResourceStatus: 'CREATE_FAILED',
  ResourceStatusReason,
  Timestamp: time.toISOString(),
});
