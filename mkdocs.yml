site_name: total10
site_description: An exact solver, coach and referee for the card games Total 10 and Chinese Ten

theme:
  name: readthedocs

exclude_docs: |
  images/*.py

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
  - Rules: rules.md
  - Hands:
      - Typing cards: cards.md
      - The solver: solver.md
      - Sums and number puzzles: arithmetic.md
      - Advice: advice.md
      - Strategy: strategy.md
  - Games:
      - Total 10: game.md
      - Chinese Ten: chinese-ten.md
      - Tournaments: tournaments.md
      - Records: records.md
  - In a terminal:
      - The command line: command-line.md
      - Playing: play.md
  - Embedding:
      - Batches: batch.md
      - PettingZoo: pettingzoo.md
      - Notebooks: notebooks.md
      - Other languages: serve.md
      - The C library: c-library.md
      - Cython and C extensions: extensions.md
      - Testing your own game: testing.md
  - Reference:
      - API: api.md
      - Performance: performance.md
      - Platforms: platforms.md
      - Map of the code: code-map.md
