# Model-written.
tasks:
  order_stock:
    labels: [order stock, place a trade order]
    slots: [goods, quantity, buyer, supplier, po, limit]
    openers: [need to restock, '{quantity} of the {goods}', 'order {quantity} {goods} from {supplier}', 'this is {buyer},
        po {po}', shelves are nearly bare, 'bulk order, max {limit}', '{buyer} would like to order from {supplier}', want
        to purchase wholesale]
  chase_order:
    labels: [chase an order, ask when stock will arrive]
    slots: [po, supplier]
    openers: [where's our order, 'chasing {po}', '{supplier} still hasn''t delivered', we were promised it last week,
      'eta on po {po} from {supplier}', material not received, any word on the pallets, order status]
slots:
  goods:
    kind: product
    labels: [product, what to order]
    questions: ['Which product?', 'What do you need?']
    answers: ['{goods} x {quantity}', '{quantity} {goods}', 'the {goods} from {supplier}']
    corrections: ['the {goods} instead', 'no, {goods}']
  quantity:
    kind: count
    labels: [quantity, number of units]
    questions: ['How many?', 'How many units?']
    values: ['12', '48', '200', '1,000', sixty, two dozen, '350', '5']
    answers: ['{quantity} units', '{quantity} pcs', '{quantity}, under {limit}']
    corrections: ['up it to {quantity}', 'no, {quantity}']
  buyer:
    kind: organisation
    labels: [your company, the business placing the order]
    questions: ['Which company are you?', 'Who is ordering?']
    answers: ['we''re {buyer}', '{buyer}, buying from {supplier}', '{buyer} po {po}']
    corrections: ['we trade as {buyer}', 'no, we are {buyer}']
  supplier:
    kind: organisation
    labels: [supplier, the business that provides the goods]
    questions: ['Which supplier?', 'Who from?']
    answers: ['from {supplier}', '{supplier} as usual', '{supplier}, for {buyer}']
    corrections: ['use {supplier} instead', 'no, from {supplier}']
  po:
    kind: code
    labels: [PO number, purchase order reference]
    questions: ['PO number?', 'What''s the purchase order?']
    values: [PO-20931, po4471, 2027/0042, WH-88-A, '45001982', ord_7731]
    answers: ['po {po}', '{po} with {supplier}', 'it''s {po}']
    corrections: ['it''s {po}', 'no, {po}']
  limit:
    kind: money
    labels: [spending limit, the most this order may cost]
    questions: ['What''s the limit?', 'Maximum spend?']
    answers: ['{limit} before tax', 'keep it under {limit}', '{limit} for {quantity}']
    corrections: ['limit is {limit}', 'raise to {limit}']
