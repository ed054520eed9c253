"""The dashboard: a static site drawn from a release's metric views."""

from staylake.report.site import write_report

__all__ = ["write_report"]
