# Model-written.
tasks:
  port_number:
    labels: [bring my number over, keep my old phone number]
    slots: [keep_no, temp_no, network, pac]
    openers: [I want to keep my old number, 'port {keep_no} please', 'move {keep_no} onto {temp_no}', 'coming from {network},
        code is {pac}', everyone knows my old number and I don't want to lose it, number porting, 'replace {temp_no} with
        my {network} number {keep_no}', how to bring number from other sim]
  top_up:
    labels: [top up a phone, add calling credit]
    slots: [keep_no, credit]
    openers: [top up please, 'put {credit} on {keep_no}', 'recharge {credit}', I've run out of credit, 'can''t make calls,
        need to add some', 'recharge my mobile {keep_no}', 'add {credit} to my phone', need talk time]
  lost_phone:
    labels: [block a lost phone, bar my SIM]
    slots: [keep_no, pin]
    openers: [lost my phone, someone nicked my mobile, 'block {keep_no}', 'left it on the bus, stop anyone using it',
      'bar the sim, pin is {pin}', mobile missing pls block, my handset's been stolen, 'suspend {keep_no} right now']
slots:
  keep_no:
    kind: phone
    labels: [your number, the mobile number you want to use]
    questions: ['What''s your mobile number?', 'Which number is it?']
    answers: ['{keep_no} with {network}', '{keep_no} and pin {pin}', 'keep {keep_no}, the temporary one is {temp_no}']
    corrections: ['my number is {keep_no}', 'no, keep {keep_no}']
  temp_no:
    kind: phone
    labels: [temporary number, the number that came with the new SIM]
    questions: ['What number came with the new SIM?', 'And the temporary number?']
    answers: ['new sim is {temp_no}', '{temp_no} for now', '{temp_no}, to be replaced by {keep_no}']
    corrections: ['the temporary one is {temp_no}', 'no {temp_no}']
  network:
    kind: organisation
    labels: [old network, the carrier you are leaving]
    questions: ['Which network are you leaving?', 'Who''s your current carrier?']
    values: [Telvo, Skyline Mobile, zing, O-Tel, Beacon Wireless, chatr box, M9]
    answers: ['{network} at the moment', 'leaving {network}', '{network}, code {pac}']
    corrections: ['it''s {network}', 'no I''m on {network}']
  pac:
    kind: code
    labels: [switching code, the code your old network texted you]
    questions: ['What''s the switching code?', 'Do you have the porting code?']
    values: [ABC123456, tlv902211, ZNG 448120, KP77310, upc88213x, MNO004512]
    answers: ['they texted {pac}', 'code {pac}', '{pac} for {keep_no}']
    corrections: ['code is {pac}', 'sorry {pac}']
  credit:
    kind: money
    labels: [top-up amount, how much credit to add]
    questions: ['How much?', 'How much credit would you like?']
    answers: ['{credit} on {keep_no}', 'just {credit}', 'add {credit}']
    corrections: ['make it {credit}', '{credit} instead']
  pin:
    kind: digits
    labels: [PIN, four-digit security number]
    questions: ['What''s your security PIN?', 'Can you confirm the four digits?']
    values: ['0412', '7788', '1903', '5521', '9060', '3347', 8 2 1 6]
    answers: ['pin {pin}', '{pin} and number {keep_no}', 'I think I set it to {pin}']
    corrections: ['try {pin}', 'no the pin is {pin}']
