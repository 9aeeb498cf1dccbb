"""The pack's rasa-sdk actions, and the directory behind them."""
