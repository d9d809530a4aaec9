"""python -m compiler: rebuilds the index of a checkout after a change to the tables."""

from compiler.build import build

build()
