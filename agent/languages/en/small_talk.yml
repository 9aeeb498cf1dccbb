# Model-written. They start `pattern_chitchat` in a pack that has no examples of its own.
# Courtesies alone: a varied class would draw requests away from flows that are only described.
[hello, hi, hey there, good morning, thanks]
