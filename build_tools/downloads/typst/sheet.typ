#import "content.typ": draw, has-class, list-headers, extract-text, find-table

#let sheet = json("content.json")
#let (title, ..parts) = sheet.page.children

#set document(title: extract-text(title), date: none)
#set text(font: "Libertinus Serif", size: 10pt, lang: "en", region: "gb")
#set par(leading: 0.48em, spacing: 0.8em)
#show super: none
#show heading: set text(11pt)
#set page(
  paper: sys.inputs.paper,
  margin: (x: 12mm, top: 12mm, bottom: 16mm),
  footer: text(7pt)[#if sheet.site_title != "Salvo" [#sheet.site_title · ]Salvo #sheet.version. Unofficial. Restated from #sheet.credit. #sheet.marks],
)

#block(width: 100%, inset: (bottom: 2mm), stroke: (bottom: 2pt), text(18pt, strong(extract-text(title))))

// A form to fill in, which matches the fight page. Its blanks flow like words.
#let record(node) = {
  let draw-box-group(boxes) = box(baseline: 0.9mm, stack(dir: ltr, ..boxes.map(_ => square(size: 3.7mm, stroke: 0.5pt))))
  let blank(it, is-first) = {
    let (label, count) = (text(0.85em, it.label), int(it.count))
    let line = box(width: if is-first { 30mm } else { 11mm }, height: 3mm, stroke: (bottom: 0.5pt))
    let groups = if count == 0 { (line,) } else { range(count).chunks(5).map(draw-box-group) }
    let all = (box(label + h(1mm) + groups.first()), ..groups.slice(1)).join(h(1mm, weak: true) + sym.zws)
    if count > 20 { all } else { box(all) }
  }
  block(above: 1.2em, below: 0.5em, sticky: true, strong(node.label))
  for entry in node.children.slice(1) {
    block(width: 100%, breakable: false, spacing: 1.4mm, inset: (x: 2mm, y: 2.2mm), stroke: 0.6pt, radius: 2pt, {
      set par(leading: 2.4mm)
      entry.children.enumerate().map(((at, it)) => blank(it, at == 0)).join(h(3mm, weak: true) + sym.zws)
    })
  }
}

#let is-wide(part) = has-class(part, "record") or find-table(part) != none and {
  let head = list-headers(find-table(part))
  head.len() > 6 or head.filter(cell => has-class(cell, "words")).len() > 3
}

// Two columns, with a rule in the page between them. A wide table spans both, and ends them.
#let sides = ((),)
#for part in parts + (none,) {
  if part == none or is-wide(part) {
    if sides != ((),) {
      block(breakable: false, grid(columns: (1fr, 1fr), gutter: 7mm, ..sides.map(side => side.map(draw).join())))
    }
    sides = ((),)
    if has-class(part, "record") { record(part) } else if part != none { draw(part) }
  } else if part.tag == "hr" { sides.push(()) } else { sides.last().push(part) }
}
