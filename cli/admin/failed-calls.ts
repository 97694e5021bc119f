import { Unavailable } from '../../functions/store/unavailable.ts';
import { CliError, messageOf } from '../errors.ts';

const NO_ENTRY = /Credentials|Token|AccessDenied|UnrecognizedClient|Signature/;

/** Puts a failed call to AWS, or to the local database, in a sentence. Other errors pass. */
export function awsFailure(siteName: string, error: unknown): unknown {
  const cause = error instanceof Unavailable ? (error.cause ?? error) : error;
  if (!(cause instanceof Error)) return error;
  const reason = `(${messageOf(cause)})`;
  if (NO_ENTRY.test(cause.name)) {
    const detail = `Your AWS credentials are missing, have expired or do not reach ${siteName} ${reason}. Run \`aws login\`, or set AWS_PROFILE.`;
    return new CliError('signedOut', 'no-access', detail);
  }
  if (!('$metadata' in cause || error instanceof Unavailable)) return error;
  const detail = `Could not work on ${siteName} ${reason}. It is safe to run the same command again.`;
  return new CliError('unavailable', 'unavailable', detail);
}
