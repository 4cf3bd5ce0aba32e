"""The page on which an artist checks an ingested character: one file that works from disk, offline."""

from pipeline.report.page import render_report

__all__ = ["render_report"]
