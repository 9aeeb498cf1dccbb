# Model-written.
tasks:
  meter_reading:
    labels: [submit a meter reading, give my latest reading]
    slots: [customer_no, meter_no, reading, holder]
    openers: [I want to give a meter reading, 'meter says {reading}', 'reading for meter {meter_no} is {reading}', 'your
        estimate is way off, I''ve got the real figure', 'customer {customer_no}, reading {reading}', 'hi its {holder}
        with this months numbers', need update my units, can I send in what the dial shows]
  switch_supplier:
    labels: [switch my energy supply, move over from another supplier]
    slots: [holder, old_supplier, postcode]
    openers: [i want to switch to you, 'leaving {old_supplier}, can you take me on', 'I''m with {old_supplier} and fed
        up', 'do you supply {postcode}? want to join', my current lot keep putting prices up, '{holder} here, I''d like
        to become a customer', new electric connection please, 'sign me up at {postcode}']
  report_outage:
    labels: [report a power cut, tell you the electricity is off]
    slots: [postcode, customer_no]
    openers: [power's out, 'no electricity in {postcode}', whole street has gone dark, lights went off an hour ago and
        still nothing, current is not coming, 'blackout here, customer number {customer_no}', 'is there an outage near
        {postcode}', I'd like to report a loss of supply]
slots:
  customer_no:
    kind: digits
    labels: [customer number, the number at the top of your energy statement]
    questions: ['May I have the customer number?', 'What''s your customer number?']
    values: ['4471', '90233817', 5582 1190, '300417', 12-884-02, '7765001234', 0928]
    answers: ['customer no {customer_no}', '{customer_no} and the meter is {meter_no}', '{holder} {customer_no}', 'my
        number is {customer_no} and name {holder}']
    corrections: ['customer number is {customer_no}, {meter_no} is the meter', 'no it''s {customer_no}']
  meter_no:
    kind: digits
    labels: [meter serial, serial number printed on the meter]
    questions: ['What is the meter''s serial number?', 'Which meter is it?']
    values: ['6620', '18830472', 550 913, '74419', 2093 4471, '881203']
    answers: ['serial {meter_no}', 'meter {meter_no} reading {reading}', '{meter_no}, customer number {customer_no}']
    corrections: ['wrong meter, {meter_no}', 'the serial is {meter_no}']
  reading:
    kind: digits
    labels: [reading, the figure the meter shows now]
    questions: ['What does the meter show?', 'What''s the reading?']
    values: ['04512', '23890', '7731', '119004', '56002', '980']
    answers: ['it shows {reading}', '{reading} kwh', '{reading} units on meter {meter_no}']
    corrections: ['reading is {reading} sorry', 'looked again, {reading}']
  holder:
    kind: person
    labels: [name, bill payer, full name of the person on the contract]
    questions: ['May I have your name?', 'Whose name is on the bill?']
    answers: ['i am {holder}', '{holder} {customer_no}', '{holder}, postcode {postcode}', 'its in my wife''s name, {holder}']
    corrections: ['the name is {holder}', 'no it''s under {holder}']
  old_supplier:
    kind: organisation
    labels: [current supplier, the company that supplies you now]
    questions: ['Who supplies you at the moment?', 'Which company are you leaving?']
    values: [Voltway, Northern Spark, bluefen energy, Ampora, Greenline Power, EKW, Tidal & Co]
    answers: ['with {old_supplier}', '{old_supplier} unfortunately', '{old_supplier} at {postcode}']
    corrections: ['no we''re with {old_supplier}', 'it''s {old_supplier} now, they got bought']
  postcode:
    kind: code
    labels: [postcode, zip, postal code of the property]
    questions: ['What''s the postcode?', 'And your zip code?']
    values: [LS6 2QT, '90412', m14 5rb, '600042', K2P 1L4, '3051', eh89yl]
    answers: ['zip {postcode}', 'we''re in {postcode}', 'pin code {postcode} name {holder}']
    corrections: ['postcode is {postcode}', 'no, {postcode}']
