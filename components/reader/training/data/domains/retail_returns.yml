# Model-written.
tasks:
  return_item:
    labels: [return an item, send something back]
    slots: [order_no, item, why_back]
    openers: [I want to return something, 'the {item} has to go back', 'return order {order_no}', '{item} from order {order_no},
        {why_back}', this isn't what I ordered at all, how do i send this back, want return product, 'I don''t want the
        {item} any more']
  exchange_item:
    labels: [exchange an item, swap for something else]
    slots: [order_no, item, wanted]
    openers: [can I swap this, 'exchange the {item} for a {wanted}', 'I''d like a {wanted} in place of the {item}', 'got
        a {item}, needed a {wanted}', 'it''s the wrong size, can I get another', 'exchange on {order_no}', replacement
        pls, could I trade it for a different one]
slots:
  order_no:
    kind: digits
    labels: [order number, the number on your delivery note]
    questions: ['What''s the order number?', 'Which order was it?']
    values: ['100482', '7731', 55-20918, 204 881 37, '9918273645', '31007']
    answers: ['order {order_no}', '#{order_no}, the {item}', '{order_no} and my email is {email}']
    corrections: ['wrong order, {order_no}', 'it''s {order_no}']
  item:
    kind: product
    labels: [item, the product you are sending back]
    questions: ['Which item?', 'What are you returning?']
    answers: ['the {item}', 'the {item} from {order_no}', '{item}, I want the {wanted}']
    corrections: ['no the {item}', 'I''m returning the {item}']
  wanted:
    kind: product
    labels: [replacement, the product you want in its place]
    questions: ['What would you like instead?', 'What should we send?']
    answers: ['a {wanted}', 'send the {wanted}', '{wanted} for the {item}']
    corrections: ['make it the {wanted}', 'no send a {wanted}']
  why_back:
    kind: free_text
    labels: [reason, why you are returning it]
    questions: ['Why are you returning it?', 'What was wrong?']
    values: [too small, it arrived with a crack down the side, colour is nothing like the photo, I changed my mind, ordered
        two by mistake, no instructions and 3 screws missing, found it cheaper elsewhere]
    answers: ['{why_back}', 'because {why_back}', '{why_back} sadly']
    corrections: ['actually {why_back}', 'put that {why_back}']
  email:
    kind: email
    labels: [email, where to send the return label]
    questions: ['Where shall I email the label?', 'Your email?']
    answers: ['{email} please', 'send to {email}', '{email}, order {order_no}']
    corrections: ['use {email}', 'typo, {email}']
