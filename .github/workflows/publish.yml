name: Publish

# By hand only: read docs/about/publishing.md first.
on:
  workflow_dispatch:
    inputs:
      without:
        description: Games to leave out, separated by spaces
        default: ""

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install .
      - name: Build
        env:
          SALVO_SITE_URL: ${{ steps.pages.outputs.base_url }}
          WITHOUT: ${{ inputs.without }}
        run: |
          options=()
          for game in $WITHOUT; do options+=(--without "$game"); done
          salvo build --out site "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
