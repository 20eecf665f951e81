// One page for a game.

#import "style.typ": *
#import "fit.typ": fit
#import "game.typ": game-items

#let print(sheet) = fit(
  _ => masthead(sheet, sheet.game.name),
  game-items(sheet, sheet.game),
  colophon(sheet, sheet.game),
  sizes: (12pt, 11pt, 10pt, 9.5pt, smallest),
  usual: 11pt,
  spacing: 0.58,
)
