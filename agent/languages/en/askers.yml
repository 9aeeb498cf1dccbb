# How simulated users ask a search in training. Model-written.
# {name} is the page's, {clause} some of its words, {other} another page's name, and {unknown} one of no page.
questions:
  - what should I know about {name} before I decide anything
  - is {name} something to worry about in the long run
  - my brother was told about {name} last week. What happens next?
  - "{name}. My mother has been dealing with it since the spring. Is there anything that we can do?"
  - "{name}. I was told that {clause}. Can you tell me more?"
  - We found out about {name} two years ago, and nobody has explained it. Who should we talk to?
  - I am writing a report on {name} for school. Where could I find some figures?
  - I have {name} and {clause}. What do you suggest?
  - My question is on {name}. A leaflet says {clause}, and I would like to know if that applies to me.
  - I read somewhere that {clause}. Is that true of {name}?
  - hello, a friend of mine says {clause} and we think it may be {name}, we would be glad of any advice
  - Last year somebody mentioned {name} to me, saying {clause}. I did not follow it. What should I do?
  - I dealt with {other} years ago and that is all fine now. What can be done about {name}?
  - Apart from {other} there has been nothing, but now {clause}. Could it be {name}?
  - "{clause}, what is that called"
  - can you explain why {clause}
  - what should I know about {unknown}
  - I have had {other} for a while. What is {unknown} and how is it handled?
unknown: [zolvarine, Brenner's quartet, perimatosis, the Kessock method, trelavix, ostrander lines]
