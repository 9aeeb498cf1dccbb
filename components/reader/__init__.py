"""The pretrained reader: values and acts, from a pack's descriptions alone."""

from duologue.components.reader.component import Reader

__all__ = ["Reader"]
