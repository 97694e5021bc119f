import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { CfnResource, RemovalPolicy, Stack } from 'aws-cdk-lib';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import { BlockPublicAccess, Bucket, BucketEncryption, HttpMethods } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, CacheControl, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { ORIGIN_MARKER } from '../../functions/page-origin.ts';
import { acknowledge } from './constructs.ts';
import { createLogGroup } from './lambda.ts';

/** The private bucket that CloudFront reads the page from. */
export class PageBucket extends Construct {
  readonly bucket: Bucket;

  constructor(scope: Construct) {
    super(scope, 'Page');
    this.bucket = new Bucket(this, 'Bucket', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      encryption: BucketEncryption.S3_MANAGED,
      enforceSSL: true,
      // For the OpenAPI document: CloudFront passes Origin on for no other file.
      cors: [{ allowedOrigins: ['*'], allowedMethods: [HttpMethods.GET], allowedHeaders: ['*'] }],
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
    });
    acknowledge(this.bucket, { 'AwsSolutions-S1': 'It holds only the public files of the page.' });
  }

  /**
   * Hashed files go first and are never pruned, so that a tab opened before an upgrade still finds
   * its lazy chunks. The rest is revalidated on each use, so nothing needs an invalidation.
   */
  upload(folder: string, origin: string): Construct {
    const logGroup = createLogGroup(this, 'UploadLogs');
    const shared = { destinationBucket: this.bucket, prune: false, memoryLimit: 512, logGroup };
    const hashed = new BucketDeployment(this, 'HashedFiles', {
      ...shared,
      sources: [Source.asset(join(folder, 'assets'))],
      destinationKeyPrefix: 'assets/',
      cacheControl: [CacheControl.fromString('public, max-age=31536000, immutable')],
    });
    const entries = new BucketDeployment(this, 'EntryFiles', {
      ...shared,
      // A later source overwrites an earlier one.
      sources: [Source.asset(folder, { exclude: ['assets'] }), ...htmlWithOrigin(folder, origin)],
      cacheControl: [CacheControl.noCache()],
    });
    entries.node.addDependency(hashed);
    tidyCdkLambdas(Stack.of(this), logGroup);
    return entries;
  }
}

/** The origin is known only during the deploy, which is when `Source.data` fills it in. */
function htmlWithOrigin(folder: string, origin: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => ({ file, html: readFileSync(join(folder, file), 'utf8') }))
    .filter(({ html }) => html.includes(ORIGIN_MARKER))
    .map(({ file, html }) =>
      Source.data(file.replaceAll(sep, '/'), html.replaceAll(ORIGIN_MARKER, origin)),
    );
}

/** The CDK adds two Lambdas of its own to the stack: one fills the bucket, one empties it. */
function tidyCdkLambdas(stack: Stack, logGroup: ILogGroup) {
  for (const child of stack.node.children) {
    if (child.node.id.startsWith('Custom::CDKBucketDeployment')) {
      acknowledge(child, {
        'AwsSolutions-IAM4': "The CDK's uploader writes its logs through Lambda's basic policy.",
        'AwsSolutions-IAM5': "Its wildcards cover only this bucket and the CDK's asset bucket.",
        'AwsSolutions-L1': 'The CDK chooses the runtime of its uploader.',
      });
    }
    const emptier = child.node.id.startsWith('Custom::S3AutoDeleteObjects');
    const handler = child.node.tryFindChild('Handler');
    // Left alone, it would log to a group that never expires and outlives the stack.
    if (emptier && CfnResource.isCfnResource(handler)) {
      handler.addPropertyOverride('LoggingConfig.LogGroup', logGroup.logGroupName);
    }
  }
}
