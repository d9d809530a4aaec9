"""One module a file format: each turns a file into rows or a tree of cells."""
