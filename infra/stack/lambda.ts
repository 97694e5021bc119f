import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import { Role, ServicePrincipal, type PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { acknowledge } from './constructs.ts';

interface LambdaProps {
  folder: string;
  memoryMb: number;
  timeoutSeconds: number;
  environment?: Record<string, string>;
  statements?: PolicyStatement[];
}

/** CloudFormation names it: one left over under a fixed name would block the next deploy. */
export const createLogGroup = (scope: Construct, id: string) =>
  new LogGroup(scope, id, {
    retention: RetentionDays.ONE_MONTH,
    removalPolicy: RemovalPolicy.DESTROY,
  });

/** Lambda's usual role may write to every log group of the account. */
export function createRole(scope: Construct, id: string, logGroup: LogGroup): Role {
  const role = new Role(scope, id, { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);
  return role;
}

/** No concurrency is reserved, since a new account has too little to allow it. */
export function createLambda(scope: Construct, id: string, props: LambdaProps): Lambda {
  const logGroup = createLogGroup(scope, `${id}Logs`);
  const role = createRole(scope, `${id}Role`, logGroup);
  const lambda = new Lambda(scope, id, {
    code: Code.fromAsset(props.folder),
    handler: 'index.handler',
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    memorySize: props.memoryMb,
    timeout: Duration.seconds(props.timeoutSeconds),
    environment: props.environment,
    initialPolicy: props.statements,
    role,
    logGroup,
  });
  acknowledge(lambda, {
    'AwsSolutions-L1': 'Node 24 is supported until April 2028, and the bundles are tested on it.',
  });
  return lambda;
}
