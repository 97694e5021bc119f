import { Duration } from 'aws-cdk-lib';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Schedule, ScheduleExpression } from 'aws-cdk-lib/aws-scheduler';
import { LambdaInvoke } from 'aws-cdk-lib/aws-scheduler-targets';
import type { Construct } from 'constructs';
import { acknowledge } from './constructs.ts';

/** A failed run is not retried: the next one finds the same work still due. */
export function runEachMinute(scope: Construct, worker: Lambda) {
  const minute = Duration.minutes(1);
  const noRetries = { retryAttempts: 0, maxEventAge: minute };
  worker.configureAsyncInvoke(noRetries);
  new Schedule(scope, 'EachMinute', {
    schedule: ScheduleExpression.rate(minute),
    target: new LambdaInvoke(worker, noRetries),
  });
  for (const role of scope.node.children) {
    if (!role.node.id.startsWith('SchedulerRoleForTarget')) continue;
    acknowledge(role, { 'AwsSolutions-IAM5': "The wildcard covers the worker's own versions." });
  }
}
