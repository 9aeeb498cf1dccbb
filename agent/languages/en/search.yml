# How the `search` skill reads English. Patterns are regular expressions over lower-case words,
# with single spaces and no punctuation.
responses:
  utter_search_found:
    - text: "{heading}\n{passage}\nSource: {title} {url}"
      custom:
        widget: "{widget}"
        title: "{heading}"
        text: "{passage}"
        source: {title: "{title}", url: "{url}"}
  utter_search_nothing:
    - text: I couldn't find a page that answers that. Other words may help.
  utter_search_nothing_more:
    - text: My page on {title} says nothing more about that.
  utter_search_more:
    - buttons: [{title: Tell me more, payload: Tell me more}]
  utter_search_other:
    - buttons: [{title: "{title}", payload: "Tell me about {title}"}]

# Asks for the page's next passage.
more:
  - ^(?:ok |okay |yes |please |can you |could you )*(?:(?:tell|show|give) me |read |say )?(?:some |a bit )?(?:more|go on|keep going|carry on|what else|anything else)(?:\s(?:about|on) (?:it|that|this))?(?:\splease)?$
# Asks the last question again, about something else.
likewise:
  - ^(?:ok |okay |and |but |so )*(?:what|how) about
  - ^(?:ok |okay )?and
# Carries on with the last page, whatever else it names.
refers_back:
  - ^(?:ok |okay |and |but |so |what about |how about )*(?:in|for|during|with|while|when|if|after|before)
  - it|its|they|them|this|that|these|those

stemmer: english
# Words that say nothing about which page is wanted.
stop_words: >-
  a about after again all also am an and any anyone anything are as at be because been before being
  both but by can could d did do does doing don dont during each else for from get gets getting got
  had has have having he hello her here hi him his how i if im in info information into is it its ive
  just know like ll m me more my need no not now of ok okay on or our out please re really s she
  should so some something t take taking tell than thank thanks that the their them then there these
  they thing things think this those to too u up us use ve very want was we were what whats when where
  which while who why will with wondering would you your

# Everyday words, and those that a page is likelier to use. A question is searched with both.
synonyms:
  kid: child children
  child: children
  children: child
  baby: infant
  toddler: child children
  pregnant: pregnancy
  drink: alcohol
  much: dose dosage
  dose: dosage
  dosage: dose
  cure: treatment
  treat: treatment
  signs: symptoms
  elderly: older
  contagious: spread
