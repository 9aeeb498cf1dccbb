"""What every component needs of a text. The tokeniser is `agent.core.words`.

`spelling` mends slips, `plain` gives the words that patterns are written against, `negation` says
what a "not" reaches, and `polarity` whether a message says yes or no.
"""
