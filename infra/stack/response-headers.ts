import { Duration } from 'aws-cdk-lib';
import { ResponseHeadersPolicy } from 'aws-cdk-lib/aws-cloudfront';
import type { HeadersFrameOption, HeadersReferrerPolicy } from 'aws-cdk-lib/aws-cloudfront';
import type { Construct } from 'constructs';
import { SECURITY_HEADERS } from '../../shared/security-headers.ts';

/** CloudFront refuses the headers that it knows as custom ones: each has a field of its own. */
export function createHeadersPolicy(scope: Construct, name: string) {
  const {
    'content-security-policy': contentSecurityPolicy,
    'x-content-type-options': noSniff,
    'x-frame-options': frameOption,
    'referrer-policy': referrerPolicy,
    'strict-transport-security': transportSecurity,
    ...others
  } = SECURITY_HEADERS;
  const override = true;

  return new ResponseHeadersPolicy(scope, 'Headers', {
    responseHeadersPolicyName: name,
    securityHeadersBehavior: {
      contentSecurityPolicy: { contentSecurityPolicy, override },
      contentTypeOptions: noSniff && { override },
      frameOptions: { frameOption: frameOption as HeadersFrameOption, override },
      referrerPolicy: { referrerPolicy: referrerPolicy as HeadersReferrerPolicy, override },
      strictTransportSecurity: {
        accessControlMaxAge: Duration.seconds(Number(transportSecurity.replace('max-age=', ''))),
        override,
      },
    },
    customHeadersBehavior: {
      customHeaders: Object.entries(others).map(([header, value]) => ({ header, value, override })),
    },
  });
}
