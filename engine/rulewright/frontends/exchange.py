"""Another name for `rulewright.exchange`, which programs may import."""

from rulewright.exchange import Exported, Found, Imported, export, import_tables

__all__ = ["Exported", "Found", "Imported", "export", "import_tables"]
