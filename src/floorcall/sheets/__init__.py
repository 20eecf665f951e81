"""Printed sheets: the rule sets as data, set as PDFs by Typst."""
