# Model-written.
tasks:
  send_gift:
    labels: [send a gift card, give someone a voucher]
    slots: [giver, receiver, amount, message, send_on]
    openers: [I'd like to send a gift card, '{amount} voucher for {receiver}', 'send {receiver} {amount}', 'can you get
        a {amount} card to {receiver} on {send_on}', it's my niece's birthday and I've no idea what to buy, 'I wish to
        give a voucher to {receiver}.', 'from {giver} to {receiver}, {amount}', gift coupon want to send, 'give {amount}
        to my friend {receiver}']
  check_voucher:
    labels: [check a voucher, see what is left on a gift card]
    slots: [voucher]
    openers: [how much is on my gift card, 'check {voucher}', 'is {voucher} still valid', found an old voucher in a drawer,
      'anything left on this card?', voucher value pls, has my card expired, 'what''s {voucher} worth']
slots:
  giver:
    kind: person
    labels: [from, name of the person giving the gift]
    questions: ['Who is it from?', 'How shall I sign it?']
    answers: ['from {giver}', 'sign it {giver}', '{giver}, for {receiver}']
    corrections: ['sign it {giver} instead', 'no, from {giver}']
  receiver:
    kind: person
    labels: [to, name of the person getting the gift]
    questions: ['Who is it for?', 'Who''s the lucky person?']
    answers: ['to {receiver}', '{receiver}, {amount}', 'for my colleague {receiver}', '{receiver} from {giver}', 'give
        {receiver} {amount}']
    corrections: ['it''s for {receiver}', 'no, {receiver} and make it {amount}']
  amount:
    kind: money
    labels: [amount, value to load on the card]
    questions: ['How much would you like to give?', 'For what amount?']
    answers: ['{amount} to {receiver}', 'put {amount} on it', '{amount} on {send_on}']
    corrections: ['make it {amount}', 'no, {amount} to {receiver}']
  message:
    kind: free_text
    labels: [message, the greeting printed on the card]
    questions: ['What should the card say?', 'Any message?']
    values: ['Happy 40th, you old goat!', thank you for everything, Congratulations to you both. Love from all of us,
      sorry I can't be there on Friday, get well soon x, Don't spend it all at once, No peeking until the 25th]
    answers: ['{message}', 'write {message}', 'just put {message}']
    corrections: ['change it to {message}', 'make it say {message}']
  send_on:
    kind: date
    labels: [delivery date, when the gift should arrive]
    questions: ['When should it arrive?', 'On what day shall I send it?']
    answers: ['{send_on} morning', 'send it {send_on}', 'on {send_on}, that''s her birthday']
    corrections: ['send it {send_on} instead', 'no, {send_on}']
  voucher:
    kind: code
    labels: [voucher code, the code under the scratch panel]
    questions: ['What''s the code?', 'Can you type the voucher code?']
    values: [GIFT-88KD-2210, xk29pp, 7HQ2 99LM, bday2026, VC004417, a9-ttr-41]
    answers: ['code {voucher}', 'back says {voucher}', '{voucher} I think, it''s smudged']
    corrections: ['no {voucher}', 'it''s {voucher}']
