"""The static site: Markdown generated from the rule sets, then built by MkDocs."""
