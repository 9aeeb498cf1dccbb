# By pattern, when each holiday falls: `on` a month and day, or else Easter; then the `first` such
# weekday from there; then so many `days` on. One that `varies` by country is read back.
holidays:
  '(?:christmas|xmas) eve': {on: 12-24}
  'christmas|xmas': {on: 12-25}
  boxing day: {on: 12-26}
  'new year''?s eve': {on: 12-31}
  'new year(?:''?s)?': {on: 1-1}
  'epiphany|3 kings': {on: 1-6}
  '(?:(?:st\.?|saint) )?valentine''?s': {on: 2-14}
  '(?:international )?women''?s day': {on: 3-8}
  '(?:st\.?|saint) patrick(?:''?s)?': {on: 3-17}
  'april fools?''?s?': {on: 4-1}
  earth day: {on: 4-22}
  'may day|(?:international )?workers''? day': {on: 5-1}
  juneteenth: {on: 6-19}
  independence day: {on: 7-4, varies: yes}
  bastille day: {on: 7-14}
  assumption day: {on: 8-15}
  german unity day: {on: 10-3}
  halloween: {on: 10-31}
  'all saints''?': {on: 11-1}
  '(?:veterans|armistice|remembrance) day': {on: 11-11}
  '(?:st\.?|saint) nicholas day': {on: 12-6}
  '(?:martin luther king|mlk) day': {on: 1-15, first: monday}
  'presidents''? day': {on: 2-15, first: monday}
  'mother''?s day': {on: 5-8, first: sunday, varies: yes}
  memorial day: {on: 5-25, first: monday}
  'father''?s day': {on: 6-15, first: sunday, varies: yes}
  'labou?r day': {on: 9-1, first: monday, varies: yes}
  columbus day: {on: 10-8, first: monday}
  thanksgiving: {on: 11-22, first: thursday, varies: yes}
  black friday: {on: 11-22, first: thursday, days: 1}
  cyber monday: {on: 11-22, first: thursday, days: 4}
  rose monday: {days: -48}
  'shrove tuesday|mardi gras|pancake day': {days: -47}
  ash wednesday: {days: -46}
  palm sunday: {days: -7}
  maundy thursday: {days: -3}
  good friday: {days: -2}
  easter monday: {days: 1}
  'easter(?: sunday)?': {days: 0}
  ascension day: {days: 39}
  whit monday: {days: 50}
  'pentecost|whit sunday': {days: 49}
  corpus christi: {days: 60}

zones:
  'e[sd]?t|eastern(?: time)?|new york time': 'America/New_York'
  'c[sd]?t|central time': 'America/Chicago'
  'm[sd]?t|mountain time': 'America/Denver'
  'p[sd]?t|pacific(?: time)?': 'America/Los_Angeles'
  'utc|gmt|zulu': UTC
  'bst|uk time|london time': 'Europe/London'
  'ces?t|mes?z': 'Europe/Berlin'
  'ees?t': 'Europe/Athens'
  'ae[sd]?t': 'Australia/Sydney'
  'nz[sd]?t': 'Pacific/Auckland'
  jst: 'Asia/Tokyo'
  sgt: 'Asia/Singapore'
  brt: 'America/Sao_Paulo'

# For other languages' rewordings to match on.
parts:
  month: 'JANUARY|FEBRUARY|MARCH|APRIL|MAY|JUNE|JULY|AUGUST|SEPTEMBER|OCTOBER|NOVEMBER|DECEMBER'
  weekday: '(?:MON|TUES|WEDNES|THURS|FRI|SATUR|SUN)DAY'
  unit: 'SECONDS|MINUTES|HOURS|DAYS|WEEKS|MONTHS|YEARS'
  period: 'WEEKEND|WEEKS|MONTHS|YEARS'
  hour: '[01]?\d|2[0-4]'
  minute: '[0-5]?\d'
