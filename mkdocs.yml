site_name: Salvo
site_description: Missile rules and calculators for tabletop games, at the table and offline.
site_url: !ENV [SALVO_SITE_URL, null]

# The hook supplies the navigation, the Markdown extensions and every page, from tables/ and docs/.
hooks:
  - docs/theme/hook.py
watch:
  - tables
exclude_docs: |
  /theme/
  /assets/js/
  /assets/css/single-file.css
  /assets/css/house.css
  /assets/css/sharing.css
  /assets/css/fight/
  /assets/screenshot.png

theme:
  name: material
  custom_dir: docs/theme
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features:
    - navigation.instant
    - navigation.footer
    - navigation.prune
    - navigation.sections
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

extra_css:
  - assets/css/content.css
  - assets/css/widget.css
  - assets/css/cards.css
  - assets/css/home.css
  - assets/css/fight.css
  - assets/css/offline.css
  - assets/css/search.css
  - assets/css/material.css

# Search is our own, so Material's is left out.
plugins: []

validation:
  anchors: warn
  unrecognized_links: warn
