# How people pick from a list, and how they open a request. Patterns match lower-case text.
positions: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth]
last: last
pick: >-
  (?:the )?(?P<position>[a-z]+|\d(?=(?:st|nd|rd|th) o))(?:st|nd|rd|th)?(?: one| option)?(?:,? please)?|(?:number|option|#) ?(?P<number>\d\d?)
request: >-
  (?:(?:ok|okay|oh|wait|actually|sorry|also|and|but|first|btw|by the way|hang on|instead)\b[, ]*)*(?:(?:wh(?:at|en|ere|ich|o|y)|how|do|does|did|is|are|can|could|would|should|please|let'?s|tell me|show me)\b|i(?: want|'?d like| would like| need) to\b)|actually\b
