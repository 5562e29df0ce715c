# Tests dist/, and publishes it. In the repository's settings, set Pages → Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # The runner comes with Rust and Node, and the build gets everything else.
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # This builds dist/ and tests it. The data sets are not in the repository, so skips must be allowed.
      - run: env -u CI cargo xtask test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
