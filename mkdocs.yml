site_name: palace-rules
site_description: The rules of the card game Palace (Shithead, Karma), as a Python library.

# Only what Zensical builds too: no hooks, and no plugins but these two.
plugins:
  - search:
      # A search word also matches as a prefix, so "a" would match every word that starts with an a.
      separator: '[\s\-]+|\b(?:an?|the|to|do|I)\b'
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            extensions: [docs/tools/constructors.py]
            merge_init_into_class: true
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            separate_signature: true
            show_signature_annotations: true
            show_attribute_values: false
            docstring_section_style: list
            members_order: source
            filters: ["!^_"]

theme:
  name: material
  font: false
  favicon: assets/logo.svg
  logo: assets/logo.svg
  features: [content.code.copy, navigation.sections, navigation.footer]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra_css: [assets/site.css, playground/page.css, playground/table.css]

markdown_extensions:
  - attr_list
  - md_in_html
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.snippets: { check_paths: true }

exclude_docs: |
  /tools/
  /requirements.txt
  __pycache__/
  node_modules/

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Quick start: index.md
  - Playground: playground/index.md
  - The game:
      - The rules: rules.md
      - Find your table's game: presets.md
      - Example tables: tables.md
      - Glossary: glossary.md
  - Guides:
      - Add a house rule: guides/house-rules.md
      - Write a plugin: guides/plugins.md
      - Plugin cookbook: guides/cookbook.md
      - Build an app: guides/apps.md
      - Opponents and hints: guides/opponents.md
      - Host a game: guides/hosting.md
      - The example server: guides/server.md
      - Write a bot: guides/bots.md
      - Train a bot: guides/learning.md
  - Reference:
      - API:
          - Overview: api/index.md
          - The game: api/game.md
          - Cards and moves: api/moves.md
          - Rules: api/rules.md
          - Hosting: api/hosting.md
          - Events: api/events.md
          - Words and pictures: api/wording.md
          - Bots: api/bots.md
          - Learning: api/learning.md
          - Testing: api/testing.md
      - Settings and powers: settings.md
      - Move notation: notation.md
      - The command: command.md
      - The JSON format: json.md
      - The encoding: encoding.md
      - Errors and limits: errors.md
      - Promises: promises.md
      - Performance: performance.md
  - Contributing: contributing.md
