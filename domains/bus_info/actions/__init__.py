"""The pack's rasa-sdk actions, and the timetable code behind them."""
