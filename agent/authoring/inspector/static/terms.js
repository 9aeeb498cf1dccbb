// What the page's own terms mean, for showing beside them.
export const POLICIES = {
  engine: "built-in behaviour, with no model involved",
  repair: "a built-in way to mend the conversation, such as undo",
  rules: "a rule in the pack, or an intent's own actions",
  stories: "a story that the conversation matches exactly",
  statistical_manager: "a classifier that sees which slots are empty, sure or unsure",
  galt: "a network that sees the message, the latest actions and what tends to follow them",
  intent_estimator: "what the agent did after the most similar messages",
  two_step: "pools the learned layers, and lets the intent estimator rerank when they are unsure",
};

// In the order in which they are asked.
export const TIERS = {
  urgent: "emergencies, which come before all else",
  repair: "undo, help, giving up and the like",
  scripts: "forms, flows, rules and stories",
  skills: "such as search and topics",
  learned: "asked when no script or skill applies",
  fallback: "asked when no other has an answer",
  guard: "holds an action back until its form is complete",
};

export const INTENTS = { nlu_fallback: "no intent fits well enough" };

export const COMMANDS = {
  start: "Begin a task",
  cancel: "Drop a task",
  fill: "Set a slot",
  clear: "Empty a slot",
  reject: "Take back a value",
  yes: "Agree",
  no: "Disagree",
  choose: "Pick an option",
  intent: "Answer an intent",
  repair: "Mend the conversation",
  clarify: "Ask which was meant",
  unheard: "Not understood",
  urgent: "An emergency",
};
