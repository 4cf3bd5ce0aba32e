"""The artist's local web app. It adds nothing to the pipeline: its jobs are ingest's attempt and commit."""
