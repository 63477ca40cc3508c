// Sets a page of missile cards, two abreast, with a border to cut along.
#import "content.typ": draw, has-class, extract-text, shade, filter-children

#let tile(item, size) = {
  let link = item.children.first()
  let (label, value, ..notes) = link.children.filter(part => type(part) == dictionary)
  text(0.9em, extract-text(label))
  linebreak()
  if value.tag == "i" { emph(extract-text(value)) } else { text(size, weight: "bold", extract-text(value)) }
  notes.map(note => linebreak() + text(0.9em, extract-text(note))).join()
}

#let tiles(list, size, column-count, ..style) = grid(
  columns: (1fr,) * column-count, ..style, ..list.children.map(item => tile(item, size)),
)

#let card-part(part) = if has-class(part, "card-title") {
  let (name, category) = part.children.map(extract-text)
  block(width: 100%, fill: shade, outset: (x: 2.7mm, top: 2.7mm), inset: (bottom: 2mm), {
    text(13pt, weight: "bold", name) + h(1fr) + emph(category)
  })
} else if has-class(part, "card-statistics") {
  tiles(part, 1.2em, 3, row-gutter: 2.2mm, column-gutter: 1.5mm)
} else if has-class(part, "card-options") {
  tiles(part, 1em, if has-class(part, "wide") { 3 } else { 5 }, row-gutter: 2mm, column-gutter: 1.5mm)
} else if has-class(part, "card-rules") {
  part.children.map(line => block(spacing: 1.7mm, draw(line))).join()
} else if has-class(part, "card-label") {
  block(width: 100%, stroke: (top: 0.4pt), inset: (top: 1.4mm), below: 1.4mm, strong(draw(part)))
} else if not has-class(part, "card-links") { draw(part) }

#let cards-page(page) = {
  let (title, container) = page.children
  let cards = container.children.last().children
  pagebreak(weak: true)
  draw(title)
  set text(8pt, hyphenate: false)
  set par(justify: false, leading: 0.36em)
  set block(spacing: 2.4mm)
  grid(
    columns: (1fr, 1fr), gutter: 3mm, inset: 3mm,
    ..cards.map(card => grid.cell(breakable: false, stroke: 0.6pt, card.children.map(card-part).join())),
  )
}
