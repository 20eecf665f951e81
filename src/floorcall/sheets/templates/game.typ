// A game in full, as items: the cheat sheet fits them to a page, and the booklet lets them run on.

#import "style.typ": *
#import "fit.typ": item
#import "pictures.typ" as draw

#let announcement(game) = panel[
  #text(weight: "bold", fill: felt)[Announce]#h(0.6em)
  “The game is #words(game.name). #words((game.line, ..game.announcement).join(" "))”
]

#let bullet(body) = grid(columns: (0.8em, 1fr), text(fill: felt)[•], body)

#let game-items(sheet, game, in-full: false) = {
  // A game that turns on a die or a choice keeps its procedure in its notes.
  let notes = game.house_notes + if in-full or game.later_deals != () { game.notes }
  let rules = (game.deal_rule, game.scales, game.sections.map(it => it.entries), game.disagreements.map(it => it.views), notes)
  let sources = rules.flatten().map(it => it.cites).flatten().dedup()
  let cite(cites) = if cites != () {
    box(small("[" + cites.map(it => str(sources.position(known => known == it) + 1)).join(",") + "]"))
  }
  let line(entry, section, worth) = item(entry.name, section: section, worth: worth, bullet({
    stated(entry, cite: cite)
    if in-full and entry.note != none [ #emph(words(entry.note))]
  }))
  let disagreement(it) = [*#words(it.title).* #it.views.map(view => [#emph(words(view.lead)): #stated(view + (lead: ""), cite: cite)]).join(" ")]
  let showdown = game.sections.first().title

  (
    if not game.on_record { item("a warning", not-on-record(sheet, game), worth: 1000, wide: true) },
    item("the announcement", announcement(game), worth: 20, wide: true),
    item("the deal", draw.deals(game, cite: cite), worth: 50, wide: true),
    game.later_deals.map(it => item("the later streets", draw.later-deal(it), worth: 1, wide: true)),
    game.boards.map(it => item("the board", draw.board(it), worth: 20, wide: true)),
    if game.example != none { item("the example", draw.example(game.example), worth: 5, wide: true) },
    if game.plays != () { item("which game", draw.plays(game.plays), section: showdown, worth: 100) },
    game.scales.map(it => line(it, showdown, 20)),
    game.sections.map(section => section.entries.map(it => line(it, section.title, if section.topic == "question" { 2 } else { 20 }))),
    game.mistakes.map(it => line(it, "Common mistakes", 5)),
    game.disagreements.map(it => item("where rooms disagree", bullet(disagreement(it)), section: "Where rooms disagree", worth: 20)),
    notes.map(it => line(it, "Notes", 1)),
    item("the sources", section: "Sources", worth: 1000, small(
      sources.enumerate(start: 1).map(((number, it)) => [\[#number\]~#words(it)]).join(". ") + ".",
    )),
  ).flatten().filter(it => it != none)
}
