# Model-written. Patterns match lower-case text without accents, with its numbers in digits.
names:
  vespera de natal: CHRISTMAS EVE
  '(?:dia de )?natal': CHRISTMAS
  'reveillon|passagem de ano': NEW YEARS EVE
  ano novo: NEW YEAR
  'dia do trabalh(?:o|ador)': MAY DAY
  '(?:sexta|6ª)[- ]feira santa': GOOD FRIDAY
  '(?:domingo de )?pascoa': EASTER
  '(?:segunda|2\.?ª)(?:[- ]feira)?': MONDAY
  '(?:terca|3\.?ª)(?:[- ]feira)?': TUESDAY
  '(?:quarta|4\.?ª)(?:[- ]feira)?': WEDNESDAY
  '(?:quinta|5\.?ª)(?:[- ]feira)?': THURSDAY
  '(?:sexta|6\.?ª)(?:[- ]feira)?': FRIDAY
rewordings:
  '(\d+) ?\.?[º°o]': '\1TH'
  pm: PM
  am: AM
  depois de amanha: DAY AFTER TOMORROW
  anteontem: DAY BEFORE YESTERDAY
  esta manha: THIS MORNING
  esta tarde: THIS AFTERNOON
  esta noite: TONIGHT
  '(?:d[ae]|pela) (?:manha|madrugada)': IN THE MORNING
  '(?:d[ae]|a|pela) tarde': IN THE AFTERNOON
  '(?:d[ae]|a|pela) noite': AT NIGHT
  '(?:ao )?meio[- ]dia e meia': '12:30 PM'
  '(?:ao )?meio[- ]dia': NOON
  '(?:a )?meia[- ]noite': MIDNIGHT
  '(?:no |ao )?fi(?:m|nal) do dia': END OF DAY
  amanha: TOMORROW
  hoje: TODAY
  ontem: YESTERDAY
  'agora(?: mesmo)?': RIGHT NOW
  'fi(?:m|nal) de semana': WEEKEND
  meia hora: 30 MINUTES
  '(?:(?:as?|pelas|sao) )(<hour>)(?: horas?| ?h)? e meia': 'AT \1:30'
  '(?:(?:as?|pelas|sao) )(<hour>)(?: horas?| ?h)? e (<minute>)(?: minutos)?': 'AT \2 MINUTES PAST \1'
  '(<minute>) para as? (<hour>)': 'AT \1 MINUTES TO \2'
  'entre (?:as )?(\d[\d:]*)h? e (?:as )?(\d[\d:]*)h?': 'BETWEEN \1 AND \2'
  'das (\d[\d:]*)h? (?:as|ate as) (\d[\d:]*)h?': 'FROM \1 TO \2'
  'de (\d\d?) a (\d\d?)': '\1 TO \2'
  '(?:antes das|ate as) (\d[\d:]*)h?': 'BEFORE \1'
  '(?:depois|a partir) das (\d[\d:]*)h?': 'AFTER \1'
  '(?:(?:as|pelas) )?(<hour>)h(\d\d)': 'AT \1:\2'
  '(?:as|a(?= 1(?!\d))|pelas|sao|por volta das) ((?:<hour>)(?:[:.]\d\d){0,2})(?: ?(?:horas?|h)| em ponto)?': 'AT \1'
  '(\d+|uma?) ?(?:minutos?|mins?)': '\1 MINUTES'
  '(\d+|uma?) horas?': '\1 HOURS'
  '(\d+|um) dias?': '\1 DAYS'
  '(<hour>) ?h': 'AT \1'
  'semanas?': WEEKS
  'mes(?:es)?': MONTHS
  'anos?': YEARS
  'uma? (<unit>)': '1 \1'
  '(<unit>) e mei[oa]': '\1 AND A HALF'
  'ha (\d+ <unit>)(?: atras)?|(\d+ <unit>) atras': '\1\2 AGO'
  '(?:daqui a|dentro de|em) (\d+ <unit>)': 'IN \1'
  '(<unit>) (?:depois|a partir) d[eoa]': '\1 AFTER'
  '(<unit>) antes d[eoa]': '\1 BEFORE'
  '(?:[nd]?[oa] )?proxim[oa] (<weekday>|<period>|<month>)': 'NEXT \1'
  '(?:[nd]?[oa] )?(<weekday>|<period>) (?:que vem|seguinte)': 'NEXT \1'
  '(?:[nd]?[oa] )?(?:(<weekday>|<period>) passad[oa]|ultim[oa] (<weekday>|<period>))': 'LAST \1\2'
  '[nd]?es[ts][ea] (<weekday>|<period>)': 'THIS \1'
  '(NEXT|LAST|THIS) (WEEK|MONTH|YEAR)S': '\1 \2'
  '(\d\d?)(?:TH)? de (<month>)': '\1 \2'
  '(<month>) de (\d{4})': '\1 \2'
  '(?:n?o )?dia (\d\d?)(?:TH)?(?![/.:-]\d| <month>)': 'ON THE \1TH'
  '(?:n?o )?dia|n[oa]|de': ON
  em: IN
  ate: UNTIL
  desde: FROM
