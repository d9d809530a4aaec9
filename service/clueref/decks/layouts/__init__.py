"""Where the answers stand among the rows or in the tree that a file holds."""
