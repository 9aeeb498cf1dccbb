# Model-written. Patterns match lower-case text without accents, with its numbers in digits.
names:
  '(?:reveillon|veille) de noel': CHRISTMAS EVE
  '(?:jour de )?noel': CHRISTMAS
  'saint[- ]sylvestre': NEW YEARS EVE
  'jour de l''an|nouvel an': NEW YEAR
  'saint[- ]valentin': VALENTINES
  fete du travail: MAY DAY
  fete nationale: BASTILLE DAY
  toussaint: ALL SAINTS
  assomption: ASSUMPTION DAY
  ascension: ASCENSION DAY
  mardi gras: MARDI GRAS
  vendredi saint: GOOD FRIDAY
  lundi de paques: EASTER MONDAY
  paques: EASTER
  lundi de pentecote: WHIT MONDAY
  pentecote: PENTECOST
  halloween: HALLOWEEN
rewordings:
  '(\d+) ?(?:ere?|re|eme|e)': '\1TH'
  'p\.?m\.?': PM
  'a\.?m\.?': AM
  'apres[- ]demain|(?:le )?surlendemain': DAY AFTER TOMORROW
  'avant[- ]hier': DAY BEFORE YESTERDAY
  ce matin: THIS MORNING
  'cet apres[- ]midi': THIS AFTERNOON
  'ce soir|cette nuit': TONIGHT
  '(?:la )?nuit derniere': LAST NIGHT
  '(?:(?:du|le|au|dans la|en) )?matin(?:ee)?': IN THE MORNING
  '(?:(?:de |dans )?l'')?apres[- ]midi': IN THE AFTERNOON
  '(?:(?:du|le|au|dans la|en) )?soir(?:ee)?': IN THE EVENING
  '(?:de|dans) la nuit': AT NIGHT
  '(?:a )?midi et demie?': '12:30 PM'
  '(?:a )?midi': NOON
  '(?:a )?minuit': MIDNIGHT
  '(?:a la |en )?fin de (?:la )?journee': END OF DAY
  '(?:a la |en )?fin d[eu](?: ce)?(?= (?:demain|<weekday>))': END OF
  'demain|(?:le )?lendemain': TOMORROW
  'aujourd''? ?hui': TODAY
  'hier|la veille': YESTERDAY
  'maintenant|tout de suite|des que possible': RIGHT NOW
  'week[- ]?end': WEEKEND
  '(?:1|une) demi[- ]heure': 30 MINUTES
  '(?:1|un) quart d''heure': 15 MINUTES
  '(il y ?a|dans|pendant|pour|depuis) (?:environ |a peu pres )?(\d+|une) ?(?:heures?|h)(?! ?\d)': '\1 \2 HOURS'
  'une heures?': 1 heure
  '(<hour>) ?(?:heures?|h) et demie?': '\1:30'
  '(<hour>) ?(?:heures?|h) et (?:1 )?quart': '\1:15'
  '(<hour>) ?(?:heures?|h) moins (?:le |1 )?quart': 'QUARTER TO \1'
  '(<hour>) ?(?:heures?|h) moins (<minute>)': '\2 MINUTES TO \1'
  '(<hour>) ?(?:heures?|h) ?(?:et )?([0-5]\d)(?: minutes)?(?! <month>)': '\1:\2'
  '(<hour>) ?(?:heures?|h) (?:et )?(\d)(?: minutes)?(?! <month>)': '\1:0\2'
  '(<hour>) ?(?:heures?|h)': '\1 OCLOCK'
  '(\d+|une) ?secondes?': '\1 SECONDS'
  '(\d+|une) ?(?:minutes?|mins?|mn)': '\1 MINUTES'
  '(\d+|un) (?:jours?|j)': '\1 DAYS'
  'semaines?': WEEKS
  mois: MONTHS
  'ans?|(?:l'')?annees?|l''an': YEARS
  'une? (<unit>)': '1 \1'
  '(<unit>) et demie?': '\1 AND A HALF'
  'il y ?a (?:environ |a peu pres )?(\d+ <unit>)': '\1 AGO'
  '(?:dans|d''ici) (?:environ )?(\d+ <unit>)': 'IN \1'
  '(<unit>) (?:apres|a partir d[eu])': '\1 AFTER'
  '(<unit>) plus tard': '\1 LATER'
  '(?:l[ea] )?(?:(<weekday>|<period>|<month>) (?:prochaine?|suivante?)|prochaine? (<weekday>|<period>))': 'NEXT \1\2'
  '(?:l[ea] )?(?:(<weekday>|<period>|<month>) (?:derniere?|passee?|precedente?)|derniere? (<weekday>|<period>))': 'LAST \1\2'
  'ce(?:tte|t)? (<weekday>|<period>)': 'THIS \1'
  '(NEXT|LAST|THIS) (WEEK|MONTH|YEAR)S': '\1 \2'
  'du (\d\d?)(?:TH)? au (\d\d?)': '\1 TO \2'
  '(\d\d?) (\d\d?) (\d\d)(?! \d)': '\1/\2/\3'
  'le (\d\d?)(?:TH)?(?![/.:-]\d| <month>| <unit>| \d)': 'ON THE \1TH'
  '(<weekday>) (\d\d?)(?![/.:-]\d| <month>| OCLOCK| [AP]M)': '\1 THE \2TH'
  entre: BETWEEN
  '(?<=[\dK] )et(?= \d)': AND
  '(?:de|du)(?= \d)': FROM
  '(?<=[\dK] )a(?= \d)|au|jusqu''au?': TO
  'a|vers': AT
  'le|de': ON
  en: IN
  avant: BEFORE
  apres: AFTER
