# Model-written.
tasks:
  book_lessons:
    labels: [book language lessons, start a language course]
    slots: [language, native, level, learner, goal]
    openers: ['I want to learn {language}', '{level} {language} lessons', 'I speak {native} and need {language}', moving
        abroad and can't say a word, 'classes for {learner}', '{native} speaker, want {language}, {level}', 'spoken course
        available?', 'do you teach {language}']
  change_tutor:
    labels: [change my tutor, switch to another teacher]
    slots: [learner, old_tutor, new_tutor]
    openers: [can I have a different teacher, 'from {old_tutor} to {new_tutor}', 'I''d like {new_tutor} instead of {old_tutor}',
      '{old_tutor} goes too fast for me', we just don't click, 'put {learner} with {new_tutor}', teacher change pls, 'is
        {new_tutor} taking students']
slots:
  language:
    kind: choice
    labels: [language to learn, the language you want lessons in]
    questions: ['Which language do you want to learn?', 'What would you like to study?']
    values:
      English: [English, british english, esl]
      Spanish: [Spanish, espanol, castilian]
      Mandarin: [Mandarin, chinese, putonghua]
      Arabic: [Arabic, msa, standard arabic]
    answers: ['{language}', '{language}, I''m {level}', '{language}, my own is {native}']
    corrections: ['{language} instead', 'no I want to learn {language}']
  native:
    kind: choice
    labels: [first language, the language you already speak]
    questions: ['What''s your first language?', 'What do you speak at home?']
    values:
      English: [English, british english, american english]
      Spanish: [Spanish, espanol, castilian]
      Mandarin: [Mandarin, chinese, putonghua]
      Arabic: [Arabic, egyptian arabic, gulf arabic]
    answers: ['I speak {native}', '{native} is my mother tongue', '{native}, learning {language}']
    corrections: ['my own language is {native}', 'no, I speak {native}']
  level:
    kind: choice
    labels: [level, how much you know already]
    questions: ['What''s your level?', 'How much do you know?']
    values:
      beginner: [beginner, starting from zero, total novice, a1]
      intermediate: [intermediate, can get by, so-so, b1]
      advanced: [advanced, nearly fluent, c1]
    answers: ['{level}', '{level} I''d say', 'probably {level}']
    corrections: ['more like {level}', 'no, {level}']
  learner:
    kind: person
    labels: [student, learner's name]
    questions: ['Who''s the student?', 'Your name?']
    answers: ['{learner}, with {old_tutor}', 'myself {learner}', 'my daughter {learner}']
    corrections: ['it''s for {learner}', 'no, {learner}']
  goal:
    kind: free_text
    labels: [goal, what you want to achieve]
    questions: ['What''s your goal?', 'Why are you learning?']
    values: [to talk to my in-laws, I have an exam in May, need it for work emails and calls, 'just for fun, no pressure',
      i want pass visa interview, so I can help my kids with homework]
    answers: ['{goal}', 'mostly {goal}', '{goal} really']
    corrections: ['actually {goal}', 'no, {goal}']
  old_tutor:
    kind: person
    labels: [current tutor, who teaches you now]
    questions: ['Who teaches you now?', 'Your current tutor?']
    answers: ['I have {old_tutor}', '{old_tutor}, but I want {new_tutor}', 'with {old_tutor}']
    corrections: ['I''m with {old_tutor}', 'no, {old_tutor} teaches me']
  new_tutor:
    kind: person
    labels: [new tutor, the teacher you would prefer]
    questions: ['Who would you prefer?', 'Which tutor do you want?']
    answers: ['{new_tutor} if she''s free', '{new_tutor} rather than {old_tutor}', 'I heard {new_tutor} is good']
    corrections: ['{new_tutor} instead', 'no, give me {new_tutor}']
