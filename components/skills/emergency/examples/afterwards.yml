# Model-written messages that may follow an alarm. One a line; (a|b) is a choice of words.
plea: |
  (what do I do|what should we do|what can I do|what now|now what|tell me what to do)
  (help|help me|please help|please|hurry|help us please)
  (what number|which number do I call|who do I call|give me the number again)
  I (can't|don't want to|am scared to|won't) (call|phone anyone|talk to anyone|go to hospital|tell my parents)
  (nobody is answering|I can't get through|the line is busy|I have no phone|they won't help|I tried that and it didn't help)
  (it's|he's|she's) getting worse
  (are you sure|is it that serious|can it wait|do I really need an ambulance)
  (I'm|I feel) (so scared|so alone|all alone|so tired of it all|hopeless|worthless|empty|like a failure|not okay|not safe)
  (nobody cares|no one cares about me|I have no one|there is nobody I trust|nobody understands|nobody can help me|nothing helps|everyone hates me)
  (I mean it|I'm serious|I'm not joking|it hurts so much|it's too late|what's the point|I hate myself|I can't stop crying|it's been like this for months)
  (don't go|stay with me|just talk to me|can I talk to you instead|you don't care|you're just a bot)
  (qué hago|ayúdame|tengo miedo|no tengo a nadie|que dois-je faire|aidez-moi|j'ai peur|je n'ai personne|was soll ich tun|Hilfe|ich habe Angst|ich habe niemanden|o que eu faço|me ajuda|estou com medo)
# These would answer a form's question, if one is open.
reply: |
  (no|nope|not really|yes|yeah|maybe|I don't know|idk|I guess|whatever|why|I can't|no one|nobody)
over: |
  (the ambulance|help|the doctor) (is here|has arrived|is on its way|is coming)
  (the paramedics|the police|they) (are here|have arrived|are on their way|just walked in)
  (I've called|I called|I'm calling|I'll call|we rang) (911|them|an ambulance|the crisis line|my sister)
  (I'm|he's|she's|we're|everyone is) (fine|okay|safe|better|all right) now
  (I'm fine|I'm ok|I'm safe|he's breathing again|she's awake now|we're at the hospital|someone is with me)
  (I was joking|just kidding|I didn't mean it|it's just an expression|false alarm|it's not an emergency|no, nothing like that|I'm not suicidal|you misunderstood)
  (ok|okay|thanks|thank you|ok I will|sorry|sorry, I shouldn't have said that|forget I said that)
  (ya llegó la ambulancia|estoy bien|gracias|les secours sont là|ça va mieux|merci|der Krankenwagen ist da|mir geht es gut|danke|a ambulância chegou|estou bem|obrigado)
ordinary: |
  (help me|I need help with|what do I do about|who do I call about) (my bill|my password|an appointment|my order)
  (I need|find|call) (a doctor|a therapist|a pharmacy|a hospital near me)
  (let's talk about|tell me about|can we talk about) (something else|films|music|asthma)
  (distract me|tell me a joke|hello|goodbye|start over|continue|go back|skip|stop|talk to a person)
  (it's fine|it's okay|normal|it's dry|it's getting oilier|it's better in summer|nothing special)
