"""Import the tables that a GM already has, and export a ruleset to print or to play elsewhere."""

from rulewright.exchange.exporting.exporter import Exported, export
from rulewright.exchange.importing.importer import Imported, import_tables
from rulewright.exchange.importing.report import Found

__all__ = ["Exported", "Found", "Imported", "export", "import_tables"]
