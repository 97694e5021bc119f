/** The database is busy or out of reach. If this ended a write, the write may have been made. */
export class Unavailable extends Error {}

/** Errors that trying again cannot mend, since they are faults in the code or in the stack. */
const LASTING = new Set([
  'ConditionalCheckFailedException',
  'ValidationException',
  'AccessDeniedException',
  'ResourceNotFoundException',
]);

export const isConditionFailure = (error: unknown) =>
  error instanceof Error && error.name === 'ConditionalCheckFailedException';

export const classified = (error: unknown) =>
  error instanceof Error && LASTING.has(error.name)
    ? error
    : new Unavailable('A call to DynamoDB failed.', { cause: error });
