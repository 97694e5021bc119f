/** Making, listing and using passkeys. */
export const passkeys = {
  title: 'Passkeys',
  about:
    'A passkey gets you back to your games with your fingerprint, face or screen lock. There is nothing to type or remember.',
  offer: 'Make a passkey to keep your games',
  make: 'Make a passkey',
  made: 'Your passkey is ready. Choose it whenever you need to sign in.',
  signIn: 'Sign in with a passkey',
  notHere: 'Passkeys do not work in this browser or at this address. Use a sign-in link or code.',
  onLocalhost: 'On this computer, they work at {address}.',
  // `ago` is such as "3 days ago".
  row: {
    made: 'Made {ago}',
    used: 'Last used {ago}',
    elsewhere: 'Made for {domain}, so it does not work here.',
  },
  revoke: {
    question: 'Revoke {name}?',
    button: 'Revoke',
    consequence:
      'It can sign nobody in again. Browsers that are signed in stay so, until you revoke them under Tokens.',
    no: 'Keep it',
  },
  failures: {
    alreadyHere: 'This device already has a passkey for your account.',
    notMade: 'No passkey was made. Try again, or use a sign-in link.',
    notChosen: 'No passkey was chosen. Try again, or use a sign-in link or code.',
  },
  problems: {
    notAdded: 'This passkey could not be checked, or took too long. Make another.',
    notSignedIn: 'This passkey could not be checked, or took too long. Try again.',
    unknown:
      'This passkey has been revoked, or its account is gone. Use another, or a sign-in link or code.',
    noSuchPasskey: 'You have no such passkey. It may have been revoked.',
    tooMany:
      'You have {most, plural, one {# passkey} other {# passkeys}}, which is the limit. Revoke one first.',
    tooOften: 'Passkeys have been tried too often.',
  },
} as const;
