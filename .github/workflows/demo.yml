# Publishes the demo on GitHub Pages. docs/offline.md says how to turn it on.
name: Demo

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: demo
  cancel-in-progress: false

jobs:
  build:
    # A push is skipped in a repository that has not asked for the demo, such as a new fork.
    if: vars.PUBLISH_DEMO == 'true' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm run build:demo
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/demo

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
