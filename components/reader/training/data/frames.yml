# Model-written.
answers:
  any: ['{value}', '{value}.', '{value}!', '{value} please', '{value} pls', '{value} thanks', '{value}, thank you', '{value}
      sir', '{value} i think', '{value}, I believe', '{value} if possible', '{value} if that''s ok', '{value} I guess',
    '{value} :)', '{value} is the one', '{value} it is', '{value} only', '{value}, as I said', '{value}. do you need anything
      else?', '{value}, sorry for the wait', '{value} - hope that helps', '{value}, is that enough?', 'it''s {value}',
    'its {value}', 'it is {value}', 'It''s {value}, thanks.', 'that''s {value}', 'that would be {value}', 'that''ll be
      {value}', 'it should be {value}', 'should be {value}', 'is {value}', 'yes {value}', 'yes it''s {value}', 'yeah {value}',
    'yes sure {value}', 'ya its {value}', 'sure, {value}', 'sure it is {value}', 'Of course, it''s {value}.', 'ok {value}',
    'okay its {value}', 'ok sir {value}', 'no problem, {value}', 'right, {value}', 'oh {value}', 'oh sorry, {value}',
    'um {value}', 'hmm, {value}', 'uh, {value} I think', 'well, {value}', 'so {value}', 'let me see... {value}', 'let
      me check. ok it''s {value}', 'one sec... {value}', 'found it: {value}', 'here it is {value}', 'here you go: {value}',
    'I think {value}', 'i think its {value}', 'probably {value}', 'maybe {value}', 'pretty sure it''s {value}', 'if I
      remember right, {value}', 'it says {value}', 'it says {value} here', 'the email says {value}', 'I have {value} written
      down', 'just {value}', 'put {value}', 'put down {value}', 'you can put {value}', 'use {value}', 'please use {value}',
    'try {value}', 'go with {value}', 'let''s say {value}', 'please note {value}', 'kindly note it is {value}', 'I already
      told you, {value}', 'like I said, {value}', 'again, {value}', 'hi, {value}', 'mine is {value}', '{slot} {value}',
    '{slot}: {value}', '{slot} - {value}', '{slot} is {value}', '{slot}={value}', 'my {slot} is {value}', 'my {slot} {value}',
    'My {slot} is {value}.', 'the {slot} is {value}', 'the {slot} would be {value}', 'our {slot} is {value}', 'yes my
      {slot} is {value}', 'ok the {slot} is {value}', 'sure, my {slot} is {value} thanks', 'and my {slot} is {value}',
    '{value} is my {slot}', '{value} is the {slot}', '{value} this is my {slot}', '{value} for the {slot}', 'for {slot}
      put {value}', 'as for the {slot}, {value}', 'this is my {slot} {value}', 'here is the {slot} {value}', 'my {slot}
      was {value}', 'my {slot} its {value}', '{slot}? {value}', 'sorry I''m on the bus, {value}', 'took me a while to
      find but it''s {value}', '{value} and please be quick', '{value}, same as last time']
  person: ['i am {value}', 'I''m {value}', 'im {value}', 'iam {value}', 'this is {value}', '{value} here', '{value} speaking',
    'my name is {value}', 'my name {value}', 'name is {value}', 'name {value}', 'name''s {value}', 'my names {value}',
    'myself {value}', 'me {value}', 'call me {value}', 'you can call me {value}', 'everyone calls me {value}', 'I go by
      {value}', 'hi I''m {value}', 'hello this is {value}, nice to meet you', 'good morning, {value} here', 'yes i am
      {value}', '{value} is my name', 'my full name is {value}', 'my good name is {value}', 'under {value}', 'it''s under
      {value}', 'put it under {value}', 'in the name of {value}', 'it''s for {value}', 'for {value}', 'to {value}', 'her
      name is {value}', 'his name''s {value}', 'she''s called {value}', 'they''re called {value}', 'my friend {value}',
    'my sister, {value}', 'my son {value}', 'a colleague, {value}', 'ask for {value}', '{value}, my neighbour', '{value},
      spelled how it sounds', 'you''re talking to {value}']
  organisation: ['with {value}', 'I''m with {value}', 'we''re with {value}', 'we use {value}', 'from {value}', 'at {value}',
    'I work at {value}', 'i work for {value}', 'it''s called {value}', 'a company called {value}', 'the company is {value}',
    'a place called {value}', 'they''re called {value}', 'through {value}', 'it was {value}', 'on behalf of {value}',
    'we are {value}', 'some firm named {value}', '{value}, the one in town', 'been with {value} for years', 'currently
      {value}', '{value}, you may not have heard of them']
  product: ['the {value}', 'a {value}', 'my {value}', 'it''s a {value}', 'its the {value}', 'I have a {value}', 'i have
      the {value}', 'I''ve got a {value}', 'I bought the {value}', 'we own a {value}', 'i am using {value}', 'I want the
      {value}', 'i need {value}', 'I''d like a {value} please', 'I''ll take the {value}', 'get me the {value}', 'looking
      for {value}', 'the box says {value}', 'it''s called {value}', 'the model is {value}', 'about my {value}', 'an old
      {value}', 'the {value} I got last month', 'one of those {value} things', 'the {value} one']
  place: ['in {value}', 'to {value}', 'from {value}', 'at {value}', 'near {value}', 'around {value}', 'I''m in {value}',
    'i live in {value}', 'i am from {value}', 'we''re based in {value}', 'staying in {value}', 'i stay at {value}', 'over
      in {value}', 'just outside {value}', 'somewhere in {value}', '{value} area', 'the {value} one', 'the one in {value}',
    'city {value}', 'city is {value}', 'going to {value}', 'heading to {value}', 'leaving from {value}', 'it was in {value}',
    'a little town called {value}', '{value} is closest', '{value} would be handiest', 'right now I''m at {value}', 'my
      location {value}']
  address: ['I live at {value}', 'i live on {value}', 'we''re at {value}', 'at {value}', 'to {value}', 'send it to {value}',
    'deliver to {value}', 'come to {value}', 'address {value}', 'my address is {value}', 'addr: {value}', 'my place, {value}',
    'home, which is {value}', 'the house is {value}', 'it''s at {value}', 'you''ll find us at {value}', 'i am staying
      in {value}', '{value}, the one with the red door', '{value}, ring the bell', '{value}, round the back', 'my office
      at {value}', 'we just moved to {value}']
  digits: ['number {value}', 'no {value}', 'no. {value}', '#{value}', 'num {value}', 'the number is {value}', 'my number
      is {value}', 'number is {value}', 'my no is {value}', 'id {value}', 'the digits are {value}', 'it ends in {value}',
    'ending {value}', 'last digits {value}', 'it reads {value}', 'the card says {value}', 'on the letter it''s {value}',
    '{value} is the number', '{value}, that''s the one at the top', 'yes the number {value}', 'I''ve got {value} here',
    'it shows {value}']
  code: ['ref {value}', 'ref: {value}', 'reference {value}', 'code {value}', 'the code is {value}', '#{value}', 'id is
      {value}', 'my id {value}', 'number {value}', 'no {value}', 'the label says {value}', 'the sticker has {value} on
      it', 'I was given {value}', 'you sent me {value}', 'confirmation says {value}', 'copying it now: {value}', '{value},
      all capitals', '{value} is what''s printed', 'looks like {value}', 'it''s marked {value}']
  money: ['about {value}', 'around {value}', 'roughly {value}', 'approx {value}', 'exactly {value}', 'up to {value}',
    'no more than {value}', '{value} max', '{value} tops', '{value} or so', '{value} in total', '{value} altogether',
    '{value} each', 'amount {value}', 'amount is {value}', 'it was {value}', 'it cost {value}', 'I paid {value}', 'it
      came to {value}', 'they charged {value}', 'worth {value}', 'it''s worth about {value}', 'make it {value}', 'let''s
      do {value}', 'I can do {value}', 'i want to give {value}', 'I can stretch to {value}', 'my budget is {value}', 'put
      {value} on it', '{value} should cover it', '{value} is enough', 'for {value}', 'only {value} for now']
  count: ['{value} of us', 'there are {value} of us', 'we are {value}', 'we''re {value}', 'there will be {value}', 'for
      {value}', '{value} people', '{value} persons', '{value} in total', '{value} altogether', '{value} of them', '{value}
      nos', 'just {value}', 'only {value}', 'about {value}', 'I need {value}', 'i want {value}', 'I''ll take {value}',
    'give me {value}', 'make it {value}', 'I have {value}', 'we''ve got {value}', '{value} including me', '{value} should
      do', '{value} is plenty', 'x {value}', 'a group of {value}', 'I count {value}', '{value} at most']
  date: ['on {value}', 'for {value}', 'by {value}', 'from {value}', 'starting {value}', 'until {value}', 'how about {value}',
    'what about {value}?', 'can you do {value}', 'is {value} possible', 'is {value} free?', '{value} works', '{value}
      works for me', '{value} would be best', '{value} suits me', '{value} ideally', 'preferably {value}', 'I''m free
      {value}', 'I was thinking {value}', 'let''s do {value}', 'it was {value}', 'it happened {value}', 'that was on {value}',
    'back on {value}', 'date {value}', 'date is {value}', 'i want it on {value}', '{value}, I''m off work then', 'book
      it for {value}', 'any chance of {value}']
  time: ['at {value}', 'around {value}', 'about {value}', 'by {value}', 'for {value}', 'from {value}', 'say {value}',
    '{value} sharp', '{value} or so', '{value} ish', '{value} works', '{value} is good', '{value} would be perfect', '{value}
      at the latest', 'how about {value}', 'can we do {value}?', 'is {value} available', 'I can be there at {value}',
    'I''ll be home at {value}', 'it was about {value}', 'time {value}', 'timing is {value}', 'ideally {value}', 'let''s
      aim for {value}', '{value}, after the school run', 'got anything at {value}']
  phone: ['call me on {value}', 'call me at {value}', 'ring {value}', 'text {value}', 'you can reach me on {value}', 'reach
      me at {value}', 'my number is {value}', 'my mobile is {value}', 'mobile {value}', 'mob {value}', 'cell {value}',
    'ph {value}', 'ph no {value}', 'tel: {value}', 'contact no {value}', 'phone number {value}', 'I''m on {value}', 'best
      number is {value}', '{value}, that''s my mobile', '{value} is my work phone', 'whatsapp {value}', '{value}, evenings
      are best', '{value} but leave a message']
  email: ['email me at {value}', 'send it to {value}', 'mail {value}', 'mail id {value}', 'my mail id is {value}', 'my
      email is {value}', 'email: {value}', 'write to {value}', 'you can reach me at {value}', 'use my work one, {value}',
    '{value}, all lower case', '{value} is best', 'to {value} please', 'I signed up with {value}', 'it''s registered to
      {value}', 'drop a line to {value}']
  choice: ['I''ll take {value}', 'I''ll have {value}', 'i want {value}', 'i need {value}', 'I''d like {value}', 'I prefer
      {value}', 'i like {value}', 'I choose {value}', 'i will go for {value}', 'I''ll go with {value}', 'let''s do {value}',
    'give me {value}', 'make it {value}', '{value} sounds good', '{value} is fine', '{value} works', '{value} would be
      great', '{value} for me', '{value}, definitely', '{value} obviously', '{value} I suppose', 'definitely {value}',
    'has to be {value}', 'probably {value} is best', 'can I get {value}', 'could we do {value}?', 'I''m leaning towards
      {value}', 'tough one, {value}', 'I''d say {value}', '{value} this time', 'i am interested in {value}', 'select {value}']
  free_text: ['{value}', '{value}.', 'well {value}', 'so {value}', 'basically {value}', 'ok so {value}', 'um, {value}',
    'the problem is {value}', 'the thing is, {value}', 'the issue is that {value}', 'what happened is {value}', 'it''s
      because {value}', 'because {value}', 'just that {value}', 'just say {value}', 'please write {value}', 'put this:
      {value}', 'tell them {value}', 'note that {value}', 'long story short, {value}', '{value}, that''s all', '{value}.
      thanks']
corrections:
  any: ['no, {value}', 'no {value}', 'no it''s {value}', 'no its {value} sorry', 'nope {value}', 'wrong, {value}', 'actually
      {value}', 'actually it''s {value}', 'sorry, {value}', 'sorry I meant {value}', 'i mean {value}', 'oops {value}',
    '*{value}', 'make it {value}', 'make that {value}', 'no, make it {value}', 'change it to {value}', 'can you change
      that to {value}', 'it should be {value}', 'I said {value}', '{value} instead', '{value} actually', 'wait, it''s
      {value}', 'my mistake, {value}', 'typo: {value}', 'scratch that, {value}', 'almost, {value}', 'yes but {value} instead',
    'not {old}, {value}', 'not {old} but {value}', '{value} not {old}', 'it''s {value}, not {old}', '{value} instead of
      {old}', 'instead of {old}, {value}', 'change {old} to {value}', 'from {old} to {value} please, I got it wrong',
    'I said {old} but it''s {value}', '{old} is wrong, it is {value}', '{old}, no wait, {value}', '{old} sorry {value}',
    '{old}... I mean {value}', 'replace {old} with {value}', 'no the {slot} is {value}', 'the {slot} should be {value}',
    'change the {slot} to {value}', 'change my {slot} to {value}', 'wrong {slot}, it''s {value}', 'sorry my {slot} is
      {value}', 'actually the {slot} is {value}', '{slot} is {value} not {old}', '{slot} is not {old} it is {value}',
    'all fine but the {slot} is {value}', 'please correct {slot} as {value}', 'I gave the wrong {slot}, the right one
      is {value}', 'update the {slot} from {old} to {value}']
  person: ['no my name is {value}', 'it''s spelled {value}', 'no, I''m {value}', 'I''m not {old}, I''m {value}', 'you
      spelt it wrong, {value}', 'put it under {value} instead', 'it''s for {value}, not {old}', '{old} is my brother,
      I''m {value}', 'who is {old}? I said {value}', 'use my full name, {value}']
  organisation: ['no we''re with {value}', 'we left {old}, it''s {value} now', 'wrong company, {value}', 'they''re called
      {value} now', 'it was {value}, not {old}']
  product: ['no it''s the {value}', 'not the {old}, the {value}', 'wrong model, I have the {value}', 'I''ll take the {value}
      instead', 'swap the {old} for a {value}', 'the {value}, sorry, I read the wrong box']
  place: ['no, in {value}', 'not in {old}, in {value}', 'to {value} instead', 'from {value} actually', 'I moved, it''s
      {value} now', 'wrong town, {value}', '{value} is closer, use that', 'I''m not in {old} anymore, I''m in {value}']
  address: ['no send it to {value}', '{old} is my old address, use {value}', 'wrong house, it''s {value}', 'we live at
      {value} now', 'come to {value} instead', 'use my work address instead, {value}']
  digits: ['I missed a digit, {value}', 'got the numbers swapped, it''s {value}', 'wrong number, {value}', 'no the number
      is {value}', 'I misread it, {value}', '{old} was the old number, new one is {value}']
  code: ['wrong code, {value}', 'I misread it, it''s {value}', 'that was last year''s, use {value}', 'one letter off:
      {value}', 'no the reference is {value}', '{old} is for the other one, this is {value}']
  money: ['make it {value} rather', 'too much, {value}', 'lower it to {value}', 'bump it up to {value}', 'only {value},
      not {old}', 'it came to {value} in fact', 'wrong amount, {value}', '{old} is too much, do {value}', 'increase to
      {value}']
  count: ['we''re {value} now', 'one dropped out so {value}', 'there''ll be {value} of us after all', 'only {value}, not
      {old}', 'I miscounted, {value}', 'better make it {value} of them', 'up it to {value}', 'down to {value} please']
  date: ['move it to {value}', 'can we do {value} instead', 'I can''t do {old}, how about {value}', '{old} is no good,
      {value}', 'push it to {value}', 'bring it forward to {value}', 'wrong day, {value}', 'no, on {value}', 'I mixed
      up the dates, it was {value}']
  time: ['a bit later, {value}', 'earlier please, {value}', '{old} is too early, {value}', '{old} is too late, make it
      {value}', 'shift it to {value}', 'no, at {value}', 'can it be {value} instead', 'wrong time, {value}']
  phone: ['call {value} instead', 'that''s my old number, use {value}', 'wrong number, it''s {value}', 'don''t ring {old},
      ring {value}', 'use my mobile instead {value}']
  email: ['send it to {value} instead', 'typo in the email, it''s {value}', 'I don''t use {old} anymore, it''s {value}',
    'use my other address {value}']
  choice: ['I''d rather have {value}', 'switch to {value}', 'go with {value} after all', 'I don''t want {old}, I want
      {value}', 'changed my mind, {value}', '{value} is better actually', 'forget {old}, I''ll take {value}']
  free_text: ['no, what I meant is {value}', 'let me rephrase: {value}', 'change it to say {value}', 'that''s not it,
      {value}', 'rewrite that as {value}']
non_answers: [me, myself, for me, 'me, myself', it's for me, to me, mine, us, you, him, her, them, that one, same as before, the usual, hi, hello, 'hello?', hey there, good morning, are you there, 'anyone there?', thanks, thank you, ok thanks,
  ok, okay, sure, 'yes', yeah sure, 'no', hmm, um, uh, oh, well, right, lol, haha, wow, ugh, oh dear, sorry, sorry about
    that, bye, 'what?', why, why do you need it, what do you mean, which one, where do I find it, 'what''s my {slot}',
  'what is a {slot}', 'which {slot}', 'do you need my {slot}?', I don't know, no idea, not sure, 'I forgot my {slot}',
  'i dont have a {slot}', I lost it, I can't find it, I don't have it on me, I'll tell you later, rather not say, I already
    told you, I gave you that already, you should have it on file, can't you look it up, let me check, one moment, wait,
  hold on I'm looking, yes I have it, sure I can give you that, 'yes I can tell you my {slot}', ok I will send it, here
    it comes, 'my {slot} is', it is, 'the {slot}', 'my {slot} has changed', 'the {slot} is wrong', I am not sure about
    that, i am waiting, I'm driving, I'm so tired, I'm in a hurry, im confused, i am very upset, I'm new here, this is
    ridiculous, this is urgent, this is taking ages, it's complicated, it's a long story, it's not for me, it is very
    important, that's a good question, that's annoying, my phone is about to die, my english is not good, my internet
    is slow, my dog is barking, call me back, how long will this take, how much does it cost, is this safe, is it free,
  are you a robot, what's your name, who am I talking to, what time do you open, where are you located, do you work weekends,
  can I ask something else, I have a question, I have another problem, can you hurry up, please help, please do it fast,
  nice weather today, how are you, you're very kind, you are not understanding me, never mind, go back, next, whatever,
  does it matter, what do you recommend, what do most people pick, what have you got, tell me a joke, asdf, jjjj, '???',
  '...', 🙂]
