"""Makes lexicon/tables/ from pinned upstream packages. Not shipped: see docs/lexicon.md."""
