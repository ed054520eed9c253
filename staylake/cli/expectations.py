"""`staylake expectations`"""

import argparse

from staylake.pipeline import expectations


def main(args: argparse.Namespace) -> int:
    expectations.install_suites()
    print(f"Installed in {expectations.get_packages_directory()}. Every build now runs the suites.")
    return 0
