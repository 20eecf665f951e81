// The chosen games, the floor rulings and the points to settle, in full.

#import "style.typ": *
#import "game.typ": game-items
#import "floor-sheet.typ": house-mark
#import "before-play.typ" as before

#let run-on(items, gap: 0.65em) = {
  let section = none
  for it in items {
    if it.section != section { v(1.3em, weak: true) + heading-line(it.section) }
    section = it.section
    block(width: 100%, below: gap, it.body)
  }
}

#let game(sheet, it) = {
  let items = game-items(sheet, it, in-full: true)
  heading(level: 2, words(it.name))
  run-on(items.filter(it => it.wide), gap: 1em)
  run-on(items.filter(it => not it.wide))
}

#let badge(label) = box(fill: felt, radius: 2pt, inset: (x: 3pt), outset: (y: 2.5pt), text(fill: white, weight: "bold", label))
#let labelled(label, body) = block(above: 0.9em, grid(columns: (1.8em, 1fr), label, body))

#let situation(it) = {
  let number(place) = str(it.questions.len() - place)
  let letter(place) = badge(numbering("A", place + 1))
  let cited(call) = small(words(call.cites.join("; ")))
  heading(level: 3, words(it.title))
  block(sticky: true, emph(words(it.summary)))
  for own in it.own { block(above: 0.8em)[#house-mark #stated(own) #cited(own) _This comes before the rest._] }
  for (place, question) in it.questions.enumerate().rev() {
    labelled(strong(number(place) + "."), {
      strong(words(question.ask))
      for (answer, to) in question.answers {
        block(above: 0.6em)[#words(answer) → #if "ruling" in to { letter(to.ruling) } else [go to *#number(to.question)*]]
      }
    })
  }
  for (place, (call, own, guides)) in it.rulings.enumerate() {
    labelled(if it.questions != () { letter(place) }, {
      [#if own [#house-mark ]#text(weight: "semibold")[“#words(call.say)”] #mark(call.basis)]
      if guides == () { block(above: 0.55em, enum(..call.steps.map(words))) }
      block(above: 0.55em)[#if call.note != none { small(emph(words(call.note))) } #cited(call)]
      for guide in guides {
        block(above: 0.6em)[_As a guide, #words(guide.by):_ “#words(guide.say)” #mark(guide.basis) #words(guide.steps.join(" ")) #cited(guide)]
      }
    })
  }
  for note in it.notes { block(above: 0.9em, panel(stated(note))) }
}

#let print(sheet) = {
  set page(margin: (x: 48pt, top: 44pt, bottom: 64pt), footer: context small(grid(
    columns: (1fr, auto),
    column-gutter: 12pt,
    imprint(sheet), [Page #counter(page).display()],
  )))
  show heading: it => block(width: 100%, sticky: true, above: 1.4em, below: 0.6em, if it.level == 1 {
    text(size: 13pt, fill: felt, upper(it.body))
  } else if it.level == 2 {
    block(width: 100%, fill: felt, radius: 4pt, inset: 10pt, text(size: 18pt, fill: white, it.body))
  } else { heading-line(text(size: 12pt, it.body)) })
  show outline.entry: set block(above: 0.6em)
  show outline.entry.where(level: 1): set text(weight: "bold", fill: felt)
  show outline.entry.where(level: 1): set block(above: 1.3em)

  masthead(sheet, "Games and floor rulings", size: 32pt)
  block(above: 10pt, below: 14pt, colophon(sheet, sheet.bases.keys()))
  heading-line[Contents]
  columns(2, outline(title: none, indent: 0.8em))

  for (place, it) in sheet.games.enumerate() {
    pagebreak()
    if place == 0 [= The games]
    game(sheet, it)
  }
  pagebreak()
  columns(2, gutter: 18pt, {
    [= Floor rulings]
    for moment in sheet.moments {
      heading(level: 2, moment.title)
      moment.situations.map(situation).join()
    }
  })
  if sheet.decisions != () {
    pagebreak()
    [= Before play]
    panel(before.instructions)
    run-on(before.decision-items(sheet).map(it => it + (body: block(breakable: false, it.body))), gap: 1.3em)
    before.signature
  }
}
