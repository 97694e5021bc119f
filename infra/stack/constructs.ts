import { Validations, type CfnResource } from 'aws-cdk-lib';
import type { IConstruct } from 'constructs';

/** With another logical id, CloudFormation would replace the resource: new data, new address. */
export function pinId<T extends IConstruct>(construct: T): T {
  (construct.node.defaultChild as CfnResource).overrideLogicalId(construct.node.id);
  return construct;
}

/** Says why each of these checks does not apply to the construct. */
export function acknowledge(construct: IConstruct, reasons: Record<string, string>) {
  for (const [id, reason] of Object.entries(reasons)) {
    Validations.of(construct).acknowledge({ id, reason });
  }
}
