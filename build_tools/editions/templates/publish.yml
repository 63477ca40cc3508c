name: Publish

# By hand only: first read the site's page About > Publishing.
on: workflow_dispatch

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
          python-version: "3.15"
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install Salvo
        env:
          SALVO_SOURCE: ${{ vars.SALVO_SOURCE }}
        run: pip install "${SALVO_SOURCE:?Set this repository variable to a git URL or a wheel of Salvo}"
      - name: Build
        env:
          SALVO_SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: salvo build --out site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
