name: Check

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    # .ci/run needs Debian and root.
    container:
      image: node:20.20.2-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          TEST_DATABASES: both
      - name: Bundle what was tested
        run: deploy/bundle /tmp/bundle && tar -czf askshelf.tgz -C /tmp/bundle .
      - uses: actions/upload-artifact@v7
        with:
          name: bundle
          path: askshelf.tgz
          retention-days: 14

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Start compose.yaml, and ask a question through it
        run: |
          printf 'ASKSHELF_DOMAIN=localhost\nPOSTGRES_PASSWORD=%s\n' "$(openssl rand -hex 24)" >.env
          docker compose up --build --wait
          docker compose exec -T askshelf askshelf shop add acme --origin https://acme.example
          docker compose exec -T askshelf askshelf verify
          curl --fail --insecure --retry 10 --retry-all-errors https://localhost/readyz
      - if: failure()
        run: docker compose logs
