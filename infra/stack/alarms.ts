import { Aws, Duration } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { Alarm, MathExpression, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import type { IMetric } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { FilterPattern, MetricFilter } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import type { Settings } from '../settings.ts';

interface Watched {
  gateway: HttpApi;
  api: Lambda;
  worker: Lambda;
  table: ITable;
}

const period = Duration.minutes(5);
const sum = { period, statistic: 'Sum' };
const MAX_LAG_SECONDS = 600;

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

function errorsAlarm(scope: Construct, { gateway, worker }: Watched) {
  return new Alarm(scope, 'Errors', {
    alarmDescription: 'The API answered with a 5xx, or a run of the worker failed.',
    metric: total({ api: gateway.metricServerError(sum), worker: worker.metricErrors(sum) }),
    threshold: 1,
    evaluationPeriods: 1,
    treatMissingData: TreatMissingData.NOT_BREACHING,
  });
}

/** The gateway has no metric for its own 429s, so this watches for traffic near its limit. */
function throttlingAlarm(scope: Construct, { gateway, api, table }: Watched, rate: number) {
  const nearLimit = Math.ceil((rate * period.toSeconds()) / 2);
  return new Alarm(scope, 'Throttling', {
    alarmDescription: 'Lambda or the table refused work, or traffic is above half the throttle.',
    metric: new MathExpression({
      expression: `IF(FILL(requests, 0) >= ${nearLimit}, 1, 0) + refused`,
      usingMetrics: {
        requests: gateway.metricCount(sum),
        refused: total({
          invocations: api.metricThrottles(sum),
          reads: table.metric('ReadThrottleEvents', sum),
          writes: table.metric('WriteThrottleEvents', sum),
        }),
      },
      period,
    }),
    threshold: 1,
    evaluationPeriods: 1,
    treatMissingData: TreatMissingData.NOT_BREACHING,
  });
}

function workerAlarm(scope: Construct, { worker }: Watched) {
  const lag = new MetricFilter(scope, 'WorkerLag', {
    logGroup: worker.logGroup,
    filterPattern: FilterPattern.numberValue('$.lagSeconds', '>=', 0),
    metricNamespace: 'GameOfLawns',
    metricName: `${Aws.STACK_NAME}-WorkerLagSeconds`,
    metricValue: '$.lagSeconds',
  });
  return new Alarm(scope, 'WorkerBehind', {
    alarmDescription: 'Deadlines and notices are ten minutes late, or the worker is not running.',
    metric: lag.metric({ period, statistic: 'Maximum' }),
    threshold: MAX_LAG_SECONDS,
    evaluationPeriods: 3,
    treatMissingData: TreatMissingData.BREACHING,
  });
}

function total(usingMetrics: Record<string, IMetric>) {
  const terms = Object.keys(usingMetrics).map((name) => `FILL(${name}, 0)`);
  return new MathExpression({ expression: terms.join(' + '), usingMetrics, period });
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
