// Sets the tree that print_tree.py makes of a page. Everything is black, white and grey.

#let shade = luma(238)
#let has-class(node, name) = type(node) == dictionary and name in node.class.split(" ")
#let filter-children(node, tag) = node.children.filter(c => type(c) == dictionary and c.tag == tag)
#let extract-text(node) = if type(node) == str { node } else { node.children.map(extract-text).join() + "" }
#let list-headers(table) = filter-children(filter-children(table, "thead").first().children.first(), "th")
#let get-page-number(target) = context counter(page).at(label(target)).first()
#let anchor(node) = if "id" in node [#metadata(none)#label(node.id)]
#let find-table(part) = if has-class(part, "scroll") { part.children.first() } else if has-class(part, "table") {
  find-table(part.children.first())
}

#let list-rows(table) = filter-children(table, "tbody").first().children.map(row => row.children)
#let get-cell-margin(table) = if list-headers(table).len() > 7 { 0.4em } else { 0.6em }
#let table-text = text.with(0.9em, number-width: "tabular", hyphenate: false)
#let cell(it, separator, draw) = it.children.map(part => if type(part) == str { part } else if part.tag == "small" {
  (if has-class(part, "edition-note") { linebreak() } else { separator }) + text(0.86em, weight: "regular", extract-text(part))
} else { draw(part) }).join()

// The width of a table set as tightly as it can be. Measuring the table itself is far slower.
#let measure-min-width(node, draw) = {
  let width(body) = measure(table-text(body)).width
  let margins = width(box(width: 2 * get-cell-margin(node)))
  let columns = list-headers(node).zip(..list-rows(node)).map(((head, ..cells)) => margins + width(
    (strong(cell(head, linebreak(), draw)), ..cells.map(it => cell(it, none, draw))).join(linebreak())
  ))
  calc.max(columns.sum(), ..filter-children(node, "caption").map(title => width(strong(extract-text(title)))))
}

// `spare` is the room left over beside its tight width.
#let data-table(node, draw, spare) = {
  let (head, rows, margin) = (list-headers(node), list-rows(node), get-cell-margin(node))
  let is-text-column = (..rows.first().enumerate().map(((x, cell)) => (
    x == 0 or node.class == "" or rows.any(row => has-class(row.at(x), "words") or has-class(row.at(x), "wordy"))
  )),)
  let caption = filter-children(node, "caption").map(extract-text)
  // Spare width goes first between the columns, then to the column with most to say.
  let gap = calc.max(0pt, calc.min(spare / head.len(), 14mm))
  let longest(x) = calc.max(..rows.map(row => extract-text(row.at(x)).len()))
  let stretch-column = range(head.len()).filter(x => is-text-column.at(x)).sorted(key: longest).last()
  set par(justify: false, leading: 0.42em)
  show: table-text
  table(
    columns: range(head.len()).map(x => if spare > 0pt and x == stretch-column { 1fr } else { auto }),
    align: (x, y) => (if is-text-column.at(x) { left } else { right }) + (if y <= caption.len() { bottom } else { top }),
    inset: (x, _) => (left: margin + if x > 0 { gap } else { 0pt }, right: margin, y: 0.36em),
    stroke: none,
    fill: (_, y) => if y > caption.len() and calc.even(y - caption.len()) { shade },
    table.header(
      ..caption.map(title => table.cell(colspan: head.len(), inset: (x: 0pt), strong(title))),
      table.hline(stroke: 0.8pt),
      ..head.map(it => strong(cell(it, linebreak(), draw))),
      table.hline(stroke: 0.4pt),
    ),
    ..rows.flatten().map(it => cell(it, none, draw)),
    table.hline(stroke: 0.8pt),
  )
}

#let values(node, draw) = {
  let is-lead = has-class(node, "lead")
  let is-long(pair) = has-class(pair, "wordy") and not is-lead
  set par(justify: false, leading: 0.35em)
  block(below: 1.1em, grid(
    columns: (1fr,) * 4,
    gutter: 0.75em,
    ..node.children.sorted(key: pair => int(is-long(pair))).map(pair => grid.cell(x: if is-long(pair) { 0 } else { auto }, colspan: if is-long(pair) { 4 } else { 1 }, {
      text(0.85em, extract-text(pair.children.first()))
      linebreak()
      text(if is-lead { 1.3em } else { 1em }, weight: "bold", draw(pair.children.last()))
    })),
  ))
}

#let example(node, draw) = {
  let is-chart(child) = child.tag == "svg" or has-class(child, "odds")
  let chart = node.children.find(is-chart)
  let working = node.children.find(child => has-class(child, "working"))
  block(width: 100%, stroke: 0.6pt, inset: 0.8em, radius: 2pt, breakable: false, {
    set text(0.9em)
    set par(justify: false, spacing: 0.85em)
    [#smallcaps[Worked example] #h(0.5em) #strong(node.title)]
    for child in node.children.filter(child => not is-chart(child) and child != working) {
      let is-narrow = find-table(child) != none and list-headers(find-table(child)).len() < 3
      if is-narrow { block(width: 40%, draw(child)) } else { draw(child) }
    }
    let steps = if working != none { text(0.9em, draw(working.children.last())) }
    if chart == none { steps } else {
      let drawing = if chart.tag == "svg" { chart } else { chart.children.first() }
      grid(columns: (1fr, 42%), gutter: 1em, steps, draw(drawing))
    }
  })
}

#let ticks(node) = block(breakable: false, spacing: 1.3em, {
  text(0.9em, strong(node.label))
  v(0.5em, weak: true)
  set par(leading: 1mm, justify: false)
  let draw-box-group(boxes) = box(stack(dir: ltr, ..boxes.map(_ => square(size: 3.9mm, stroke: 0.5pt))))
  let strip = range(int(node.count)).chunks(5).map(draw-box-group).join(h(1.2mm, weak: true) + sym.zws)
  let across = calc.max(1, calc.floor(21 / (int(node.count) + 1)))
  grid(columns: across, column-gutter: 5mm, row-gutter: 2.6mm, ..(strip,) * int(node.lines))
})

// The drawing stands beside its caption, with its lettering about the size of a table's.
#let diagram(node, draw) = block(breakable: false, spacing: 1.3em, stroke: (y: 0.4pt), inset: (y: 0.8em), {
  set par(justify: false)
  let (caption, drawing) = ("figcaption", "svg").map(tag => draw(filter-children(node, tag).first()))
  anchor(node) + grid(columns: (1fr, 92mm), gutter: 8mm, text(0.95em, caption), drawing)
})

#let draw(node) = {
  if type(node) == str { return node }
  let tag = node.tag
  if tag == "svg" {
    return image(bytes(node.svg.replace("<svg ", "<svg font-family='Libertinus Serif' ")), alt: node.alt, width: 100%)
  }
  if tag == "table" {
    // A table with no room to spare is left to wrap its cells.
    return layout(available => data-table(node, draw, available.width - measure-min-width(node, draw)))
  }
  if tag == "br" { return linebreak() }
  if tag == "dl" { return values(node, draw) }
  if has-class(node, "example") { return example(node, draw) }
  if has-class(node, "diagram") { return diagram(node, draw) }
  if has-class(node, "ticks") { return ticks(node) }
  if tag in ("ul", "ol") { return (if tag == "ul" { list } else { enum })(..node.children.map(draw)) }
  let body = node.children.map(draw).join()
  if tag in ("h1", "h2") {
    let level = if tag == "h1" { 1 } else { 2 }
    [#heading(depth: level, outlined: not has-class(node, "erratum") and level == 1, bookmarked: true, body)#label(node.id)]
  } else if tag == "a" {
    if has-class(node, "cite") { super(body) } else if has-class(node, "term") and "to" in node {
      link(label(node.to), underline(stroke: (thickness: 0.5pt, dash: "dotted"), offset: 2pt, body))
    } else if "to" in node {
      link(label(node.to))[#body~(p.~#get-page-number(node.to))]
    } else { body }
  } else if has-class(node, "ruling") {
    block(stroke: (left: 1.5pt), inset: (left: 0.7em, y: 0.2em), breakable: false, text(0.9em, {
      strong(draw(node.children.first()))
      node.children.slice(1).map(draw).join()
    }))
  } else if has-class(node, "edition-notice") {
    set par(justify: false)
    block(width: 100%, fill: shade, inset: 0.5em, sticky: true, text(0.9em, body))
  } else if tag == "ins" {
    underline(strong(body))
  } else if has-class(node, "table-note") or has-class(node, "source") {
    set par(justify: false, leading: 0.4em)
    block(above: 0.5em, below: 0.5em, text(0.8em, style: if has-class(node, "source") { "italic" } else { "normal" }, body))
  } else if has-class(node, "table") or has-class(node, "scroll") {
    block(breakable: false, above: 1.2em, below: 1.2em, anchor(node) + body)
  } else if tag == "p" { par(body) }
  else if tag == "strong" { strong(body) }
  else if tag == "em" { emph(body) }
  else if tag == "small" { text(0.75em, weight: "regular", body) }
  else { body }
}
