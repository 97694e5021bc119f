name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - name: Get the Lambdas' version of Node
        uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: echo "LAMBDA_NODE=$(command -v node)" >> "$GITHUB_ENV"
      - name: Get the oldest version that the project supports
        uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      # The runner comes with Chrome, Firefox and geckodriver. The script installs WebKit.
      - run: bash .ci/run
