import { Aws } from 'aws-cdk-lib';
import {
  DomainName,
  HttpApi,
  HttpMethod,
  HttpRoute,
  HttpRouteKey,
  HttpStage,
} from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { ApiGatewayv2DomainProperties } from 'aws-cdk-lib/aws-route53-targets';
import { Construct } from 'constructs';
import type { Settings } from '../settings.ts';
import { acknowledge, pinId } from './constructs.ts';
import { certificateFor } from './domain.ts';

/** The HTTP API. Without CloudFront it is also the public address, and carries the domain. */
export class Gateway extends Construct {
  readonly api: HttpApi;
  readonly host: string;
  /** Where a custom domain must point, if the gateway has one. */
  readonly dnsTarget?: string;
  readonly alias?: ApiGatewayv2DomainProperties;

  constructor(scope: Construct, { stackName, throttle, domain, cloudFront }: Settings) {
    super(scope, 'Gateway');
    this.api = pinId(
      new HttpApi(this, 'HttpApi', { apiName: stackName, createDefaultStage: false }),
    );
    this.host = `${this.api.apiId}.execute-api.${Aws.REGION}.${Aws.URL_SUFFIX}`;

    const domainName =
      domain && !cloudFront
        ? new DomainName(this, 'Domain', {
            domainName: domain.name,
            certificate: certificateFor(this, domain, 'gateway'),
          })
        : undefined;
    this.dnsTarget = domainName?.regionalDomainName;
    this.alias =
      domainName &&
      new ApiGatewayv2DomainProperties(
        domainName.regionalDomainName,
        domainName.regionalHostedZoneId,
      );

    new HttpStage(this, 'Stage', {
      httpApi: this.api,
      autoDeploy: true,
      throttle: { rateLimit: throttle.requestsPerSecond, burstLimit: throttle.burst },
      domainMapping: domainName && { domainName },
    });
    acknowledge(this, {
      'AwsSolutions-APIG1':
        'The API logs each request itself. Access logs would let refused requests add to the bill.',
      'AwsSolutions-APIG4': 'The API checks its own tokens; signing up and the page are public.',
    });
  }

  routeApiTo(lambda: IFunction) {
    this.route('ApiRoute', HttpRouteKey.with('/api/{proxy+}', HttpMethod.ANY), lambda);
  }

  routeTheRestTo(lambda: IFunction) {
    this.route('PageRoute', HttpRouteKey.DEFAULT, lambda);
  }

  private route(id: string, routeKey: HttpRouteKey, lambda: IFunction) {
    const integration = new HttpLambdaIntegration('Lambda', lambda);
    new HttpRoute(this, id, { httpApi: this.api, routeKey, integration });
  }
}
