"""The stages that turn a project into dist/."""
