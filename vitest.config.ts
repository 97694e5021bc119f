import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    exclude: ['node_modules', 'dist', 'cdk.out', 'e2e'],
    // By default a core is left idle, which on two cores is half of them.
    maxWorkers: '100%',
    // Generous, because speed is judged by the benchmark and never by a test.
    testTimeout: 300_000,
    hookTimeout: 180_000,
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      CDK_DISABLE_CLI_TELEMETRY: 'true',
      REDOCLY_TELEMETRY: 'off',
    },
  },
});
