name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

# One at a time and in order. Of the merges that wait, only the newest is released.
concurrency: release

jobs:
  check:
    uses: ./.github/workflows/check.yml

  release:
    needs: check
    if: vars.DEPLOY_HOST != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    environment: production
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          sparse-checkout: deploy
      - uses: actions/download-artifact@v8
        with:
          name: bundle
      - run: deploy/send askshelf.tgz
        env:
          DEPLOY_HOST: ${{ vars.DEPLOY_HOST }}
          DEPLOY_PORT: ${{ vars.DEPLOY_PORT }}
          DEPLOY_HOST_KEY: ${{ vars.DEPLOY_HOST_KEY }}
          DEPLOY_KEY: ${{ secrets.DEPLOY_KEY }}
