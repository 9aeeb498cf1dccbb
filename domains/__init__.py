"""The bundled packs."""
