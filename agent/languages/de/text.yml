# Model-written. The file of this name in en/ explains each key.
spellings: {
  jo: ja, jep: ja, jup: ja, jawohl: ja, nee: nein, ne: nein, "nö": nein, okay: ok, nich: nicht,
  net: nicht, nix: nichts, hab: habe, nochmal: noch mal, nochmals: noch mal, vorne: vorn, gerne: gern,
  zurueck: zuruck, aendern: andern, aendere: andere, moechte: mochte, fuer: fur, gehts: geht es,
}
negators:
  - (?<!warum )(?<!oder )nicht|nie|niemals|kein(e[nmrs]?)?|ohne|weder|ausser|statt|anstatt|anstelle( von)?|bloss nicht
replacers: ["(andere|tausche?|ersetze)( den| die| das)?"]
bridges: ["der|die|das|den|dem|ein|eine|einen|mein|meine|am|um|im|in|an|nach|von|vom|zu|zum|zur|ab|mit|fur|mehr"]
list_joiners: [oder|noch]
rejections: ["nicht$|(passt|geht|stimmt|klappt)( mir| bei mir)?( leider)? nicht|(ist|war) falsch|(will|mochte|mag|kann) ich nicht"]
refusals:
  - (ich|wir) (will|wollen|mochten?|brauchen?|wollte)( das| es| doch| gar| jetzt)* (nicht|kein(e[nm]?)?)( mehr)?(?! (warten|verpassen)\b)
  - bitte (nicht|kein(e[nm]?)?)
list_ends: [oder|noch]
false_negators: ["nicht nur|nichts als|(nicht|nie)( \\w+){0,3} ohne"]
far_negators: ["kaum|selten|hasse|fruher|abgesehen von|bis auf"]
far_rejections: ["eher nicht|nicht so|nicht mehr|weniger"]
scope_ends: [aber|sondern|jedoch|obwohl|nur|weil|also|und ich]
