import type { CfnResource } from 'aws-cdk-lib';
import * as acm from 'aws-cdk-lib/aws-certificatemanager';
import * as route53 from 'aws-cdk-lib/aws-route53';
import type { Construct } from 'constructs';
import { CLOUDFRONT_CERTIFICATE_REGION, type Settings } from '../settings.ts';
import { acknowledge } from './constructs.ts';
import { createLogGroup } from './lambda.ts';

type Domain = NonNullable<Settings['domain']>;

/** The CDK uses a zone's name only to complete the names of records, so the domain serves. */
const zoneOf = (scope: Construct, name: string, hostedZoneId: string) =>
  route53.HostedZone.fromHostedZoneAttributes(scope, 'Zone', { hostedZoneId, zoneName: name });

/** The host's own certificate, or else one that the stack requests and proves in their zone. */
export function certificateFor(
  scope: Construct,
  { name, certificateArn, hostedZoneId = '' }: Domain,
  user: 'cloudFront' | 'gateway',
): acm.ICertificate {
  if (certificateArn)
    return acm.Certificate.fromCertificateArn(scope, 'Certificate', certificateArn);
  const zone = zoneOf(scope, name, hostedZoneId);
  if (user === 'cloudFront') return requestForCloudFront(scope, name, zone);
  const validation = acm.CertificateValidation.fromDns(zone);
  return new acm.Certificate(scope, 'Certificate', { domainName: name, validation });
}

/**
 * CloudFormation makes a certificate only in the stack's own Region. This construct is deprecated
 * in favour of a second stack in us-east-1, but that stack would need its own bootstrap, and could
 * not replace a certificate that the distribution still uses.
 */
function requestForCloudFront(scope: Construct, domainName: string, zone: route53.IHostedZone) {
  // A host can do nothing about the CDK's warning.
  process.env.JSII_DEPRECATED ??= 'quiet';
  const certificate = new acm.DnsValidatedCertificate(scope, 'Certificate', {
    domainName,
    hostedZone: zone,
    region: CLOUDFRONT_CERTIFICATE_REGION,
  });
  const requester = certificate.node.findChild('CertificateRequestorFunction');
  // Left alone, it would log to a group that never expires and outlives the stack.
  (requester.node.defaultChild as CfnResource).addPropertyOverride(
    'LoggingConfig.LogGroup',
    createLogGroup(scope, 'CertificateLogs').logGroupName,
  );
  acknowledge(requester, {
    'AwsSolutions-IAM4': "The CDK's requester writes its logs through Lambda's basic policy.",
    'AwsSolutions-IAM5': 'A certificate has no ARN to name until it has been requested.',
    'AwsSolutions-L1': 'The CDK chooses the runtime of its requester.',
  });
  return certificate;
}

/** Points the domain at the server, if its zone is in Route 53. */
export function createRecords(
  scope: Construct,
  { domain, cloudFront }: Settings,
  alias: route53.IAliasRecordTarget | undefined,
) {
  if (!domain?.hostedZoneId || !alias) return;
  const zone = zoneOf(scope, domain.name, domain.hostedZoneId);
  const record = { zone, target: route53.RecordTarget.fromAlias(alias) };
  new route53.ARecord(scope, 'Ipv4Record', record);
  // The gateway's domain has no IPv6 address.
  if (cloudFront) new route53.AaaaRecord(scope, 'Ipv6Record', record);
}
