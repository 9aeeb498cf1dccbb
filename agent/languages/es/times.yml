# Model-written. Patterns match lower-case text without accents, with its numbers in digits.
names:
  nochebuena: CHRISTMAS EVE
  '(?:dia de )?navidad': CHRISTMAS
  'nochevieja|fin de ano': NEW YEARS EVE
  ano nuevo: NEW YEAR
  'dia de (?:los )?reyes|reyes magos': EPIPHANY
  '(?:dia de )?san valentin|dia de los enamorados': VALENTINES
  '(?:dia de )?san patricio': SAINT PATRICK
  'dia (?:internacional )?(?:del trabaj(?:o|ador)|de los trabajadores)': MAY DAY
  '(?:dia de )?todos los santos': ALL SAINTS
  jueves santo: MAUNDY THURSDAY
  viernes santo: GOOD FRIDAY
  'viernes negro|black friday': BLACK FRIDAY
  '(?:domingo de )?pascua|domingo de resurreccion': EASTER
  halloween: HALLOWEEN
  setiembre: SEPTEMBER
rewordings:
  'primero(?= de)': '1'
  'segundo(?= de)': '2'
  '(\d+) ?\.?(?:[ºª°]|r?o|er|d[oa]|t[oa]|m[oa]|v[oa]|no)': '\1TH'
  'p\.? ?m\.?': PM
  'a\.? ?m\.?': AM
  pasado manana: DAY AFTER TOMORROW
  '(?:ante|antes de )ayer|antier': DAY BEFORE YESTERDAY
  esta manana: THIS MORNING
  esta tarde: THIS AFTERNOON
  esta noche: TONIGHT
  anoche: LAST NIGHT
  '(?:de|por|en|a) la (?:manana|madrugada)': IN THE MORNING
  '(?:de|por|en|a) la tarde': IN THE AFTERNOON
  '(?:de|por|en|a) la noche': AT NIGHT
  del mediodia: PM
  '(?:al? )?medio ?dia': NOON
  '(?:a (?:la )?)?media ?noche': MIDNIGHT
  '(?:al? |el )?fin(?:al)? del? dia': END OF DAY
  '(?:al? |el )?fin(?:al)? del?(?= (?:manana|hoy|<weekday>|este))': END OF
  'manana|(?:el |al )?dia siguiente': TOMORROW
  hoy: TODAY
  'ayer|(?:el )?dia anterior': YESTERDAY
  'ahora(?: mismo)?|ahorita|en este momento|cuanto antes': RIGHT NOW
  'fin de semana|finde': WEEKEND
  media hora: 30 MINUTES
  '(?:1|un) cuarto de hora': 15 MINUTES
  '(?:a |sobre |hacia |de |son |es |para )?las? (<hour>)(?:[:.](\d\d))? (?:y|con) media': 'AT \1:30'
  '(?:a |sobre |hacia |de |son |es |para )?las? (<hour>) y (?:cuarto|4TH)': 'AT \1:15'
  '(?:a |sobre |hacia |de |son |es |para )?las? (<hour>) (?:y|con) (<minute>)(?: minutos)?': 'AT \2 MINUTES PAST \1'
  '(?:a |sobre |hacia |de |son |es |para )?las? (<hour>) menos (?:cuarto|4TH)': 'AT QUARTER TO \1'
  '(?:a |sobre |hacia |de |son |es |para )?las? (<hour>) menos (<minute>)': 'AT \2 MINUTES TO \1'
  'entre (?:las? |el )?(\d[\d:]*) y (?:las? |el )?(\d[\d:]*)': 'BETWEEN \1 AND \2'
  '(?:de|desde) las? (\d[\d:]*) (?:a|hasta) las? (\d[\d:]*)': 'FROM \1 TO \2'
  'del (\d\d?) al (\d\d?)': '\1 TO \2'
  '(?:antes de|hasta) las? (\d[\d:]*)': 'BEFORE \1'
  '(?:despues|a partir) de las? (\d[\d:]*)': 'AFTER \1'
  '(?:(?:a|sobre|hacia|alrededor de|cerca de|son|es|para) )?las? ((?:<hour>)(?:[:.]\d\d){0,2})(?: ?(?:horas|hrs?|hs?)| en punto)?(?! (?:personas|dias|semanas))': 'AT \1'
  '(\d+|un|una) ?(?:segundos?|seg)': '\1 SECONDS'
  '(\d+|un|una) ?(?:minutos?|mins?)': '\1 MINUTES'
  '(\d+|un|una) ?(?:horas?|hrs?|h)': '\1 HOURS'
  '(\d+|un) dias?': '\1 DAYS'
  'semanas?': WEEKS
  'mes(?:es)?': MONTHS
  'anos?': YEARS
  '(?:un|una) (<unit>)': '1 \1'
  '(<unit>) y medi[oa]': '\1 AND A HALF'
  'hace (?:unos |unas )?(\d+ <unit>)': '\1 AGO'
  '(?:dentro de|en) (?:unos |unas )?(\d+ <unit>)': 'IN \1'
  '(<unit>) (?:despues del?|desde(?: el)?|a partir del?)': '\1 AFTER'
  '(<unit>) antes del?': '\1 BEFORE'
  '(<unit>) (?:despues|mas tarde)': '\1 LATER'
  '(?:el |la |del )?(?:proxim[oa]|siguiente) (<weekday>|<period>|<month>|\d+(?= de))': 'NEXT \1'
  '(?:el |la |del |este )?(<weekday>|<period>) (?:proxim[oa]|siguiente|que viene)': 'NEXT \1'
  'este (<weekday>) pasado': 'THIS PAST \1'
  '(?:el |la )?(?:(<weekday>|<period>) (?:pasad[oa]|anterior)|(?:pasad[oa]|ultim[oa]) (<weekday>|<period>))': 'LAST \1\2'
  'est[ea] (<weekday>|<period>)': 'THIS \1'
  '(NEXT|LAST|THIS) (WEEK|MONTH|YEAR)S': '\1 \2'
  '(\d\d?)(?:TH)? (?:de |do )?(<month>)': '\1 \2'
  '(<month>) (?:del? )(?:YEARS )?(\d{4})': '\1 \2'
  '(?:el )?(\d\d?) del (\d\d?)': 'ON \1/\2'
  '(?<!en )(?:el|del|al) (?:dia )?(\d\d?)(?:TH)?(?![/.:-]\d| <month>| <unit>)': 'ON THE \1TH'
  '(<weekday>) (\d\d?)(?![/.:-]\d| <month>| [AP]M)': '\1 THE \2TH'
  '(?:el|del|al) dia': ON
  'el|del?|al': ON
  en: IN
  hasta: UNTIL
  desde: FROM
