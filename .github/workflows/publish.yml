name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: node scripts/check-version.js "$GITHUB_REF_NAME"

  check:
    needs: version
    uses: ./.github/workflows/check.yml

  publish:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    environment: npm
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20.20.2
          package-manager-cache: false
      - run: npm run test:packages
      - name: Publish those that are not there yet
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          echo "${registry#https:}:_authToken=\${NPM_TOKEN}" >>~/.npmrc
          version=${GITHUB_REF_NAME#v}
          if [[ $version == *-* ]]; then tag=next; else tag=latest; fi
          for folder in sdk widget .; do
            name=$(node -p "require('./$folder/package.json').name")
            if [[ $(npm view "$name@$version" version 2>/dev/null) ]]; then continue; fi
            (cd "$folder" && npm publish --access public --tag "$tag")
          done
