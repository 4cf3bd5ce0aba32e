"""The page on which an artist checks an ingested character: one file that works from disk, offline."""

from pipeline.report.page import write_report

__all__ = ["write_report"]
