import { Aws, Duration } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { Alarm, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import type { Settings } from '../settings.ts';

interface Watched {
  gateway: HttpApi;
  worker: Lambda;
}

const period = Duration.minutes(5);
const sum = { period, statistic: 'Sum' };

/** One of AWS's own metrics each: alarms are billed by the metric, and are most of an idle month. */
export function createAlarms(stack: Construct, settings: Settings, watched: Watched) {
  const scope = new Construct(stack, 'Alarms');
  const alarms = [
    errorsAlarm(scope, watched),
    throttlingAlarm(scope, watched, settings.throttle.requestsPerSecond),
    workerAlarm(scope, watched),
  ];
  if (!settings.email) return;
  const action = new SnsAction(createTopic(scope, settings.email));
  for (const alarm of alarms) alarm.addAlarmAction(action);
}

function errorsAlarm(scope: Construct, { gateway }: Watched) {
  return new Alarm(scope, 'Errors', {
    alarmDescription: 'The API answered with a 5xx: it failed, or Lambda or the table refused it.',
    metric: gateway.metricServerError(sum),
    threshold: 1,
    evaluationPeriods: 1,
    treatMissingData: TreatMissingData.NOT_BREACHING,
  });
}

/** The gateway has no metric for its own 429s, so this watches for traffic near its limit. */
function throttlingAlarm(scope: Construct, { gateway }: Watched, rate: number) {
  return new Alarm(scope, 'Throttling', {
    alarmDescription: "Traffic is above half of the gateway's throttle.",
    metric: gateway.metricCount(sum),
    threshold: Math.ceil((rate * period.toSeconds()) / 2),
    evaluationPeriods: 1,
    treatMissingData: TreatMissingData.NOT_BREACHING,
  });
}

/**
 * Each run reports 0 or 1 errors, so missing data is a fault too. Overdue work fails a run on
 * purpose.
 */
function workerAlarm(scope: Construct, { worker }: Watched) {
  return new Alarm(scope, 'WorkerBehind', {
    alarmDescription: 'Deadlines and notices are ten minutes late, or the worker is not running.',
    metric: worker.metricErrors(sum),
    threshold: 1,
    evaluationPeriods: 3,
    treatMissingData: TreatMissingData.BREACHING,
  });
}

function createTopic(scope: Construct, email: string) {
  const topic = new Topic(scope, 'Topic', { enforceSSL: true });
  topic.addSubscription(new EmailSubscription(email));
  // `enforceSSL` replaces the topic's default policy, which is what let alarms publish.
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
      actions: ['sns:Publish'],
      resources: [topic.topicArn],
      conditions: { StringEquals: { 'aws:SourceAccount': Aws.ACCOUNT_ID } },
    }),
  );
  return topic;
}
