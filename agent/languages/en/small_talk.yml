# Model-written. They start `pattern_chitchat` in a pack that has no examples of its own.
[
  hello, hi, hey there, good morning, good evening, hiya, "hello, anyone there?", how are you,
  "how's it going", "what's up", nice to meet you, are you a robot, who made you, "what's your name",
  do you have feelings, tell me a joke, "you're funny", haha, lovely weather today, "I'm bored",
  "what's your favourite colour", do you like your job, "you're great", how was your weekend,
]
