// One page of points for the director to settle. What will not fit is counted, and is in the booklet.

#import "style.typ": *
#import "fit.typ": fit, item

#let some(names, most) = words(if names.len() <= most + 1 { listed(names) } else {
  names.slice(0, most).join(", ") + " and " + str(names.len() - most) + " more games"
})

#let choice(body) = block(above: 0.55em, grid(
  columns: (1.4em, 1fr),
  move(dy: -0.1em, square(size: 0.85em, stroke: 0.8pt)), body,
))
#let blank = box(width: 1fr, stroke: (bottom: 0.5pt))

#let instructions = [Tick one box for each point, and tell the dealers. The first box is the rule on these sheets now.]

#let decision-items(sheet) = sheet.decisions.map(it => item(
  it.games,
  section: if it.disputed { "Where rooms disagree" } else { "What no source settles" },
  {
    strong(words(it.ask))
    if sheet.names.len() > 1 [ #small(emph(if it.games == sheet.names [Every game] else { some(it.games, 3) }))]
    for option in it.choices {
      choice[#stated(option + (lead: "")) #if option.lead != "" { small[(#words(option.lead))] }]
    }
    block(above: 0.75em, choice[Other: #blank])
  },
))

#let signature = block(inset: (top: 12pt, bottom: 10pt))[Event #blank #h(1em) Director #blank #h(1em) Date #blank]

#let print(sheet) = {
  let items = decision-items(sheet)
  let opening = panel[*#some(sheet.names, 10).* #if items == () [The sources leave no point open, and no rooms on record disagree.] else { instructions }]
  fit(
    _ => masthead(sheet, "Settle before play"),
    (item((), opening, wide: true), ..items),
    signature + colophon(sheet, sheet.decisions),
    sizes: (13pt, 12pt, 11pt, 10.5pt, 10pt, 9.5pt, smallest),
    spacing: 1.1,
    least: items => items.last(),
    notice: omitted => warning[
      *#omitted.len() of the #items.len() points did not fit on this page.* They concern
      #some(omitted.map(it => it.name).flatten().dedup(), 5). The booklet ends with all #items.len(), each with its boxes.
      Or print this page for fewer games.
    ],
  )
}
