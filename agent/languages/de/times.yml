# Model-written. Patterns match lower-case text without accents, with its numbers in digits.
names:
  'heilig(?:er )?abend': CHRISTMAS EVE
  '2\.? weihnachts(?:feier)?tag': BOXING DAY
  'weihnachten|weihnachts(?:feier)?tag': CHRISTMAS
  's[iy]lvester': NEW YEARS EVE
  'neujahr(?:stag)?': NEW YEAR
  'heiligen? 3 konigen?|dreikonigstag': EPIPHANY
  valentinstag: VALENTINES
  rosenmontag: ROSE MONDAY
  'fa(?:stnacht|sching)s?dienstag|fastnacht': MARDI GRAS
  aschermittwoch: ASH WEDNESDAY
  palmsonntag: PALM SUNDAY
  grundonnerstag: MAUNDY THURSDAY
  karfreitag: GOOD FRIDAY
  ostermontag: EASTER MONDAY
  'oster(?:n|sonntag)': EASTER
  maria himmelfahrt: ASSUMPTION DAY
  '(?:christi )?himmelfahrt|vatertag': ASCENSION DAY
  pfingstmontag: WHIT MONDAY
  'pfingst(?:en|sonntag)': PENTECOST
  fronleichnam: CORPUS CHRISTI
  muttertag: MOTHERS DAY
  'tag der arbeit|maifeiertag': MAY DAY
  tag der deutschen einheit: GERMAN UNITY DAY
  'halloween|reformationstag': HALLOWEEN
  allerheiligen: ALL SAINTS
  'nikolaus(?:tag)?': SAINT NICHOLAS DAY
  janner: JANUARY
  maerz: MARCH
  sonnabend: SATURDAY
  '(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)(morgen|vormittag|mittag|nachmittag|abend|nacht)': '\1 \2'
rewordings:
  'guten (?:morgen|abend|tag)|gute nacht': _
  '(?:ubermorgen|uebermorgen)': DAY AFTER TOMORROW
  vorgestern: DAY BEFORE YESTERDAY
  '(heute|gestern|morgen|<weekday>|TOMORROW|YESTERDAY) (?:morgen|fruh)': '\1 IN THE MORNING'
  '(?:fruh ?)?morgens|fruh|am (?:fruhen )?morgen|(?:am )?vormittags?': IN THE MORNING
  '(?:am )?nachmittags?': IN THE AFTERNOON
  '12 uhr (?:nachts|abends)|(?:um )?mitternacht': MIDNIGHT
  '(?:am )?abends?': IN THE EVENING
  '(?:in der )?nachts?': AT NIGHT
  '(?<=uhr )mittags': PM
  '(?:am |zur |zu )?mittag(?:s|szeit)?': NOON
  morgen: TOMORROW
  heute: TODAY
  gestern: YESTERDAY
  'jetzt|sofort|im moment': RIGHT NOW
  '(?:am )?wochenende': WEEKEND
  '(?:1|einer?) halben? stunde': 30 MINUTES
  '(?:1|einer?) viertelstunde': 15 MINUTES
  'eine?[mnr]?(?= (?:uhr|minute|stunde|tag|woche|monat|jahr))': '1'
  '(\d+) ?(?:sekunden?|sek\.?)': '\1 SECONDS'
  '(?:um )?(<minute>)(?: minuten)? nach (<hour>)(?: uhr)?': 'AT \1 MINUTES PAST \2'
  '(?:um )?(<minute>)(?: minuten)? vor (<hour>)(?: uhr)?': 'AT \1 MINUTES TO \2'
  '(?:um )?(?:viertel nach) (<hour>)(?: uhr)?': 'AT QUARTER PAST \1'
  '(?:um )?(?:viertel vor|dreiviertel|3 viertel) (<hour>)(?: uhr)?': 'AT QUARTER TO \1'
  '(?:um )?halb (<hour>)(?: uhr)?': 'AT 30 MINUTES TO \1'
  '(<hour>) uhr ([0-5]\d)(?![.:])': '\1:\2'
  '(<hour>)[.:](\d\d) ?uhr': '\1:\2'
  '(<hour>) ?uhr': '\1 OCLOCK'
  '(\d+) ?(?:minuten?|min\.?)': '\1 MINUTES'
  '(\d+) ?(?:stunden?|std\.?)': '\1 HOURS'
  '(\d+) (?:tag(?:en?)?|tg\.?)': '\1 DAYS'
  'wochen?': WEEKS
  'monat(?:en?|s)?': MONTHS
  'jahr(?:e[ns]?)?': YEARS
  'vor (?:etwa )?(\d+ <unit>)': '\1 AGO'
  'in (?:etwa )?(\d+ <unit>)': 'IN \1'
  '(<unit>) (?:nach|ab)': '\1 AFTER'
  '(<unit>) vor': '\1 BEFORE'
  '(<unit>) spater': '\1 LATER'
  '(?:am |in der |im )?ubernachste[nrms]? (<weekday>|WEEK)S?': '\1 AFTER NEXT'
  '(?:am |in der |im )?nachste[nrms]? (<weekday>|<period>|<month>)': 'NEXT \1'
  '(?:am |in der |im )?kommende[nrms]? (<period>)': 'NEXT \1'
  '(?:am |in der |im )?(?:letzte|vorige|vergangene)[nrms]? (<weekday>|<period>|<month>)': 'LAST \1'
  '(?:am |in |an )?(?:diese|kommende)[nrms]? (<weekday>|<period>)': 'THIS \1'
  '(NEXT|LAST|THIS) (WEEK|MONTH|YEAR)S': '\1 \2'
  WEEK AFTER NEXT: THE WEEK AFTER NEXT
  'im YEARS (\d{4})': 'IN \1'
  'vom (\d\d?)\. bis (?:zum )?(\d\d?)\.?': '\1 TO \2'
  '(\d\d?)\. ?(<month>)': '\1 \2'
  '(\d\d?)\. (\d\d?)\.(?! ?\d)': 'ON \1/\2'
  '(\d\d?)\. ?(\d\d?)\. (\d{4})': '\1/\2/\3'
  '(\d\d?)\.(\d\d?)\.(?!\d)': 'ON \1/\2'
  '(?:am|den|der|dem) (\d\d?)\.(?! ?\d)': 'ON THE \1TH'
  'um|gegen': AT
  '(?:am|an|den|der|dem) ON': ON
  'am|an|den|der|dem': ON
  im: IN
  zwischen: BETWEEN
  '(?<=[\dK] )und(?= \d)': AND
  'von|vom': FROM
  'bis(?: zum)?': UNTIL
  vor: BEFORE
  'nach|ab': AFTER
