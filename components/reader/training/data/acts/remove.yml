# Model-written.
remove: ['remove {old}', 'remove {old} please', 'delete {old}', 'drop {old}', 'take off {old}', 'take {old} off', 'take
    {old} out', 'take {old} off the list', 'leave out {old}', 'leave {old} off', 'without {old}', 'minus {old}', 'no {old}',
  'no more {old}', 'no {old} after all', 'lose {old}', 'ditch {old}', 'scrap {old}', 'scratch {old}', 'strike {old}',
  'cross out {old}', 'get rid of {old}', 'exclude {old}', 'forget about {old}, keep the rest', 'cancel {old} only', 'cancel
    just {old}', 'I don''t want {old} anymore', 'i dont need {old}', 'we won''t need {old}', '{old} is not needed', '{old}
    not required', '{old} no need', '{old} can go', '{old} shouldn''t be there', '{old} was added by mistake', 'I didn''t
    ask for {old}, take it away', 'can you remove {old}', 'could you take away {old}', 'pls delete {old} from it', 'kindly
    remove {old} from my list', 'everything except {old}', 'all but {old}', 'keep everything but {old}', 'same but without
    {old}', 'actually skip {old}', 'on second thought no {old}', 'I can do without {old}', 'let''s not include {old}',
  'don''t include {old}', 'untick {old}', 'count {old} out', 'remove {old} from the {slot}', 'clear the {slot}', 'delete
    my {slot}', 'take the {slot} off', 'erase the {slot} I gave', 'remove that {slot}', 'omit {old}', 'hold {old}', 'yes
    but drop {old}']
