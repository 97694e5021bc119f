# Deploys main to your own AWS account. docs/deploy-from-github.md says how to turn it on.
name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One deploy at a time, and none is cut short.
concurrency:
  group: deploy
  cancel-in-progress: false

jobs:
  deploy:
    # Skipped in a repository that has no role, such as a new fork.
    if: vars.AWS_DEPLOY_ROLE != '' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 55
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: node scripts/install.js
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_DEPLOY_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - run: npm run deploy -- --unattended
        env:
          LAWNS_DEPLOY_SETTINGS: ${{ secrets.LAWNS_DEPLOY_SETTINGS }}
