from argparse import ArgumentParser
from collections.abc import Callable


def add_commands(add_parser: Callable[..., ArgumentParser]) -> None:
    pass
