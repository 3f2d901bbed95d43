# Checks the course on every push, and publishes the default branch on GitHub Pages.
# Once: in the repository's Settings > Pages, set Source to "GitHub Actions".
# Whoever can read this repository can read its solutions and withheld cases.
name: Publish

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      # Always from an address: a package of this name on PyPI would be somebody else's.
      - name: Install Chalkcell
        env:
{% if source %}
          CHALKCELL_SOURCE: ${{ vars.CHALKCELL_SOURCE || '« source »' }}
{% else %}
          CHALKCELL_SOURCE: ${{ vars.CHALKCELL_SOURCE }}
{% endif %}
        run: |
          case "$CHALKCELL_SOURCE" in
            git+https://* | https://*) python -m pip install "chalkcell @ $CHALKCELL_SOURCE" ;;
            *)
              echo "::error::Set the repository variable CHALKCELL_SOURCE to where you got Chalkcell," \
                "as git+https://HOST/PATH. It is under Settings > Secrets and variables > Actions > Variables."
              exit 1
              ;;
          esac
      - run: chalkcell check .
      - run: chalkcell build . --out _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    if: github.ref_name == github.event.repository.default_branch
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
