# Model-written.
correct: ['no, {value}', 'no {value}', 'no it''s {value}', 'nope, {value}', 'actually {value}', 'actually it''s {value}',
  'sorry, {value}', 'sorry i meant {value}', 'I meant {value}', 'i mean {value}', 'oops, {value}', '*{value}', '{value}*',
  '{value}, sorry', '{value} actually', '{value} instead', '{value} rather', 'or rather {value}', 'make it {value}', 'make
    that {value}', 'no, make it {value} please', 'better make it {value}', 'can you make it {value}', 'change it to {value}',
  'change to {value}', 'pls change that to {value}', 'switch it to {value}', 'update it to {value}', 'it should be {value}',
  'should say {value}', 'that ought to be {value}', 'it''s supposed to be {value}', 'I said {value}', 'i told you {value}',
  'I typed it wrong, it''s {value}', 'typo, {value}', 'my bad, {value}', 'my mistake it is {value}', 'correction: {value}',
  'wait, {value}', 'hang on, it''s {value}', 'scratch that, {value}', 'on second thoughts {value}', 'I''ve changed my
    mind, {value}', 'let''s go with {value} instead', 'could we do {value} instead', 'I''d rather have {value}', 'come
    to think of it {value} is better', 'just checked and it''s really {value}', 'turns out it''s {value}', 'I was looking
    at the wrong one, {value}', 'autocorrect, sorry. {value}', 'by mistake i gave wrong one, correct is {value}', 'the
    right one is {value}', 'not {old}, {value}', 'not {old} but {value}', '{value} not {old}', '{value}, not {old}', 'it''s
    {value}, not {old}', 'no not {old} its {value}', '{value} instead of {old}', 'instead of {old} put {value}', '{value}
    rather than {old}', 'change {old} to {value}', 'swap {old} for {value}', 'replace {old} with {value}', 'change it
    from {old} to {value}', 'I said {old} but I meant {value}', 'i said {value} not {old}', '{old} is wrong, it''s {value}',
  '{old} was a mistake, use {value}', 'forget {old}, {value}', '{old} won''t work after all, can we do {value}', 'you
    put {old}, should be {value}', 'why does it say {old}? it''s {value}', '{old} is the old one, now it is {value}',
  'it isn''t {old}, it''s {value}', 'the {slot} is {value} actually', 'no the {slot} is {value}', 'change the {slot} to
    {value}', 'change my {slot} to {value} pls', '{slot} should be {value}', '{slot} is wrong, it''s {value}', 'wrong
    {slot}, {value}', 'sorry my {slot} is {value}', 'can I change the {slot} to {value}?', 'make the {slot} {value}',
  'set {slot} to {value} instead', 'update {slot}: {value}', 'the {slot} should be {value}, not {old}', 'all good except
    the {slot}, that''s {value}', 'yes but the {slot} is {value}', 'yes but make it {value}', 'ok but change it to {value}',
  'almost, it''s {value}', 'close, {value}', 'everything''s right apart from {old}, which should be {value}', 'going back
    to the {slot}, it''s really {value}', 'I gave you the wrong {slot} earlier, it''s {value}', 'kindly correct the {slot}
    as {value}', 'please modify {slot} into {value}', 'the {slot} is wrong', 'wrong {slot}', 'you got my {slot} wrong',
  'I need to change the {slot}', 'can i fix my {slot}', 'change {slot}', 'edit the {slot}', 'that''s not my {slot}', 'I
    made a mistake with the {slot}', 'I want a different {slot}', 'can we go back to the {slot}, I mistyped it', 'there''s
    a typo in the {slot}', 'no, the {slot}', 'not {old}', 'it''s not {old}', 'I didn''t say {old}', '{old} is wrong',
  '{old} isn''t right', I need to change something, can I correct one thing, i entered something wrong, let me amend an
    answer]
