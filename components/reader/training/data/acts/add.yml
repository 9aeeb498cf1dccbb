# Model-written.
add: ['add {value}', 'add {value} too', 'also {value}', 'and {value}', 'and also {value}', 'plus {value}', '+ {value}',
  '{value} too', '{value} as well', '{value} also', 'oh and {value}', 'oh, {value} as well please', 'can you add {value}',
  'could you also put {value}', 'please include {value}', 'include {value} also', 'throw in {value}', 'chuck in {value}',
  'stick {value} on there too', 'put {value} on the list', 'put down {value} as well', 'tack on {value}', 'I also want
    {value}', 'i also need {value}', 'I''d like {value} in addition', 'additionally {value}', 'along with {value}', 'together
    with {value}', 'with {value} on top of that', 'one more: {value}', 'one more thing, {value}', 'another one, {value}',
  'I forgot {value}', 'forgot to mention {value}', 'nearly forgot, {value}', 'don''t forget {value}', 'don''t leave out
    {value}', 'you missed {value}', '{value} is missing', 'there''s also {value}', 'we''ll need {value} too', 'while you''re
    at it, {value}', 'keep that and add {value}', 'same plus {value}', 'yes and {value}', 'yes, add {value} to it', 'that
    and {value}', 'not only that, {value} too', 'add {value} to the {slot}', 'for {slot} also put {value}', 'another {slot}:
    {value}', 'can I have {value} with that', 'can i get {value} aswell', 'kindly add {value} also', 'pls add {value}',
  'is it too late to add {value}?', 'let''s have {value} too', 'count {value} in', 'append {value}', 'make sure {value}
    is on there as well', 'and maybe {value}', 'extra {value} please']
