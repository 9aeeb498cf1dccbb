"""Intents with calibrated confidence, and out-of-scope detection."""

from duologue.components.intents.classifier import IntentClassifier

__all__ = ["IntentClassifier"]
