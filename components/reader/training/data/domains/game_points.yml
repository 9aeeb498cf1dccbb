# Model-written.
tasks:
  gift_points:
    labels: [gift points to a player, share my game points]
    slots: [friend, points, my_wallet, their_wallet]
    openers: [I want to give some points away, 'send {points} points to {friend}', 'can you put some points in {friend}''s
        {their_wallet} stash', 'from my {my_wallet} stash to {friend}', '{points} from my {my_wallet} to her {their_wallet}',
      my little brother is short for the new skin, 'I wish to make a gift to {friend}.', 'use my {my_wallet} points and
        top up {friend}''s {their_wallet} stash with {points}', share points]
  see_points:
    labels: [see my points, check my score total]
    slots: [my_wallet, player_id]
    openers: [how many points have I got, 'what''s in my {my_wallet} stash', 'points for {player_id}', do I have enough
        for a new level, 'show {my_wallet} total', check my points pls, am I close to the next tier, 'tell me my {my_wallet}
        points']
slots:
  friend:
    kind: person
    labels: [friend, the player who receives the points]
    questions: ['Who gets them?', 'Which player?']
    answers: ['to {friend}', '{friend}''s {their_wallet} stash', '{friend}, {points} points', 'give them to {friend} in
        their {their_wallet}']
    corrections: ['to {friend} instead', 'no, {friend}']
  points:
    kind: count
    labels: [points, how many points to give]
    questions: ['How many points?', 'How many shall I send?']
    values: ['50', '200', '1,500', '440', seventy, two hundred, '3000', '25']
    answers: ['{points} points', '{points} to {friend}', 'send {friend} {points}', '{points} from {my_wallet}']
    corrections: ['make it {points}', 'no, {points} to {friend}']
  my_wallet:
    kind: choice
    labels: [your stash, which of your own stashes to use]
    questions: ['Which of your stashes?', 'Take them from where?']
    values:
      solo: [solo, single player, personal]
      team: [team, clan, guild]
      season: [season, event, seasonal]
    answers: ['my {my_wallet}', 'from {my_wallet}', '{my_wallet} to their {their_wallet}', 'out of my {my_wallet} stash
        to {friend}']
    corrections: ['from my {my_wallet} instead', 'use my {my_wallet}']
  their_wallet:
    kind: choice
    labels: [their stash, which of the other player's stashes receives them]
    questions: ['Which of their stashes?', 'Where should they land?']
    values:
      solo: [solo, single player, personal]
      team: [team, clan, guild]
      season: [season, event, seasonal]
    answers: ['their {their_wallet}', 'into his {their_wallet} stash', '{friend}''s {their_wallet}']
    corrections: ['to their {their_wallet} instead', 'no, her {their_wallet}']
  player_id:
    kind: code
    labels: [player tag, your in-game ID]
    questions: ['What''s your player tag?', 'Your ID?']
    values: [fox#2291, NOVA_77, xXbladeXx, p-104482, mira99, '#8QJ2LV']
    answers: ['tag {player_id}', 'I play as {player_id}', '{player_id}, {my_wallet} stash']
    corrections: ['it''s {player_id}', 'no {player_id}']
