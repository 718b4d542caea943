site_name: total10
site_description: An exact solver, coach and referee for the card games Total 10 and Chinese Ten

theme:
  name: readthedocs

exclude_docs: |
  *.py
  __pycache__/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - toc:
      permalink: true

nav:
  - Quick start: index.md
  - rules.md
  - hands.md
  - advice.md
  - house-rules.md
  - your-own-game.md
  - exercises.md
  - games.md
  - rollouts.md
  - online.md
  - seeds.md
  - command-line.md
  - batches.md
  - testing.md
  - browser.md
  - embedding.md
  - api.md
  - internals.md
