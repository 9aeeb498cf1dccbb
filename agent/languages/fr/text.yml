# Model-written. The file of this name in en/ explains each key.
spellings: {
  ouais: oui, ouai: oui, ouep: oui, nan: non, okay: ok, dac: daccord, svp: sil vous plait,
  stp: sil te plait, jsp: je ne sais pas, chais: je sais, pk: pourquoi, pq: pourquoi, dsl: desole,
  bcp: beaucoup, sec: seconde,
}
negators:
  - (?<!pourquoi )(?<!ou )pas|jamais|ni|sans|sauf|excepte|au lieu d(e|u|es)|plutot que|a la place d(e|u|es)|pas (dit|demande)|(veux|prends) plus
replacers: ["(change[rz]?|remplace[rz]?)( le| la| mon| ma)?"]
bridges: ["le|la|les|un|une|des|du|de|mon|ma|a|au|aux|en|pour|par|avec|vers|depuis|ce|aller|partir"]
list_joiners: [ou|ni]
rejections: ["(ne )?(me )?(va|convient) pas|(est|etait) (faux|une erreur)|nest pas (bon|possible)"]
refusals:
  - (je |on |nous )?(ne )?(veux|veut|voulons|voulais|souhaite|compte) (pas|plus)(?! (attendre|rater|perdre)\b)
  - (je nai |jai )?(pas|plus) (besoin|envie)( de)?|inutile de|je prefere ne pas|ne (?=\w+ez pas\b)
list_ends: [ni|ou]
false_negators: ["(pas|non) (seulement|que)|(pas|jamais)( \\w+){1,3} sans"]
far_negators: ["aucune?|rarement|guere|deteste|arrete|a part"]
far_rejections: ["non|pas trop|pas vraiment|pas pour moi"]
scope_ends: [mais|sinon|seulement|juste|parce|car|donc|et je]
