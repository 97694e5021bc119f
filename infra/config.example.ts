// Copy this file to infra/config.ts and keep the lines that you want: every setting is optional.
// docs/deploy.md explains each of them.
import type { Config } from './settings.ts';

export default {
  stackName: 'GameOfLawns',

  // Gets the alarms, and a warning when the account's bill nears the budget. Do set it.
  // email: 'you@example.com',
  // monthlyBudgetUsd: 5,

  throttle: {
    requestsPerSecond: 25,
    burst: 100,
    readUnitsPerSecond: 200,
    writeUnitsPerSecond: 100,
  },

  // Signing up needs this code or an invitation to a game.
  // friendsOnly: { code: 'choose a few words' },

  // A domain in Route 53 gets its certificate and its records from the stack.
  // domain: { name: 'lawns.example.com', hostedZoneId: 'Z0123456789ABCDEFGHIJ' },

  // Any other domain needs a certificate that you have requested.
  // domain: {
  //   name: 'lawns.example.com',
  //   certificateArn: 'arn:aws:acm:us-east-1:123456789012:certificate/...',
  // },

  // For an account that may not create a CloudFront distribution yet.
  // cloudFront: false,

  // After a restore, the table to use in place of the stack's own.
  // existingTable: 'lawns-restored',
} satisfies Config;
