# Model-written.
first: [first, the first, the first one, first one please, 1st, the 1st one, number one, number 1, option 1, option one,
  '#1', no 1, a, option a, the top one, top, the one at the top, the former, the first you said, the one you mentioned
    first, I'll take the first, go with the first option, first is fine, your first suggestion, the one you started with,
  frist one, first choice sir]
second: [second, the second, the second one, second one pls, 2nd, the 2nd one, number two, number 2, option 2, option
    two, '#2', no 2, b, option b, second from the top, the one after the first, the one you said second, I'll have the
    second, let's do the second option, second works for me, 'not the first, the second', secnd one, i prefer 2nd, your
    second suggestion]
third: [third, the third, the third one, third one thanks, 3rd, the 3rd one, number three, number 3, option 3, option
    three, '#3', no 3, c, option c, third one down, the one after the second, I'd like the third, go for the third option,
  third sounds best, 'not the second, the third', i choose 3rd]
fourth: [fourth, the fourth, the fourth one, fourth please, 4th, the 4th one, number four, number 4, option 4, option
    four, '#4', no 4, d, option d, fourth one down, the one after the third, I'll take the fourth, forth one, give me
    the 4th option]
last: [last, the last, the last one, last one please, the final one, final option, the bottom one, bottom, the one at
    the end, the one at the bottom, the latter, the very last, the one you said last, the last you mentioned, I'll go
    with the last, that last one sounds good, end of the list, 'not the first, the last', your last suggestion]
earlier: [earlier, the earlier one, the earlier, the earliest, earliest please, the early one, the sooner one, soonest,
  the soonest you have, whichever is sooner, whichever comes first, the sooner the better, as early as possible, asap,
  first available, the earlier slot, the earlier time suits me, the nearer date, I'd prefer the earlier of the two, not
    the late one, early is better for me]
later: [later, the later one, the later, the latest, latest please, the late one, the later slot, the later time, the
    later date, whichever is later, as late as possible, the later the better, the latest you've got, the one further
    out, the furthest date, I'd prefer the later of the two, not the early one, late is better for me, 'I''m no early
    bird, the later one']
none: [none, none of them, none of those, none of these, none of the above, neither, neither one, neither of those, neither
    works, 'neither, sorry', not any of them, no to all, nothing there suits me, none of those work for me, I can't do
    any of those, I don't like any, something else, 'anything else?', any other options, do you have others, got anything
    different, show me more, they're all no good, both are bad for me, mine isn't listed, it's not on the list, no one
    is suitable]
