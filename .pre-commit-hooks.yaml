- id: clueref-lint
  name: clueref lint
  description: Find duplicates and other faults in word-game decks.
  entry: clueref lint
  language: python
  files: (^|/)decks/.*\.(txt|csv|tsv|json|jsonl|ya?ml|xlsx)$
  # One run for all the files, so that duplicates across decks show.
  require_serial: true
