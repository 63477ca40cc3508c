#import "cards.typ": cards-page
#import "content.typ": anchor, draw, has-class, get-page-number, extract-text, find-table, filter-children, measure-min-width

#let book = json("content.json")
#let margins = (inside: 27mm, outside: 20mm, top: 24mm, bottom: 22mm)

#let running-head = context {
  let here-page = here().page()
  let chapters = query(heading.where(level: 1)).filter(h => h.location().page() <= here-page)
  if chapters.len() > 0 and chapters.last().location().page() != here-page {
    let sections = query(heading.where(level: 2).after(chapters.last().location()))
    let section = sections.filter(h => h.location().page() <= here-page).at(-1, default: none)
    set text(9pt)
    smallcaps(chapters.last().body)
    h(1fr)
    if section != none { emph(section.body) }
    v(-0.6em)
    line(length: 100%, stroke: 0.4pt)
  }
}

#let is-text(part) = part.tag == "p"
#let is-table(part) = find-table(part) != none
#let lead-in(parts, sticky) = if parts.len() > 0 {
  parts.slice(0, -1).map(part => block(sticky: extract-text(part).len() < 90, draw(part))).join()
  block(sticky: sticky, draw(parts.last()))
}

// A narrow table shares its line with another, or with the text and rulings around it.
// Any other table takes the full measure.
#let table-run(before, tables, after) = context {
  let available-width = page.width - margins.inside - margins.outside
  let widths = tables.map(it => calc.max(measure-min-width(find-table(it), draw), 50mm))
  let side-by-side(sticky: false, ..cells) = block(breakable: false, sticky: sticky, spacing: 1.2em, grid(gutter: 7mm, ..cells))
  let has-ruling-next(end) = end == tables.len() and after.len() > 0
  if tables.len() == 1 and widths.first() < available-width * 0.56 and (before + after).len() > 0 {
    set par(justify: false)
    side-by-side(columns: (1fr, widths.first() + 2mm), (before + after).map(draw).join(), draw(tables.first()))
  } else {
    lead-in(before, true)
    let next = 0
    while next < tables.len() {
      let pair = widths.slice(next, calc.min(next + 2, tables.len()))
      if pair.len() == 2 and pair.sum() + 8mm < available-width {
        side-by-side(sticky: has-ruling-next(next + 2), columns: pair.map(width => width / 1mm * 1fr), ..tables.slice(next, next + 2).map(draw))
        next += 2
      } else {
        let width = if pair.first() < available-width * 0.56 { 60% } else { 100% }
        block(width: width, sticky: has-ruling-next(next + 1), spacing: 1.2em, draw(tables.at(next)))
        next += 1
      }
    }
    after.map(draw).join()
  }
}

// Text stays with the table, list or example that it introduces.
#let rules-page(page) = {
  let (parts, at) = (page.children, 0)
  let take-while(test, start) = parts.slice(start, start + (parts.slice(start).map(test) + (false,)).position(it => not it))
  while at < parts.len() {
    let before = take-while(is-text, at)
    let tables = take-while(is-table, at + before.len())
    at += before.len() + tables.len()
    if tables.len() > 0 {
      let after = take-while(part => has-class(part, "ruling"), at)
      at += after.len()
      table-run(before, tables, after)
    } else if before.len() > 0 {
      let introduces = at < parts.len() and before.last().class == "" and (parts.at(at).tag != "h2" or at == 2)
      lead-in(before, introduces)
    } else {
      draw(parts.at(at))
      at += 1
    }
  }
}

#let glossary-page(page) = {
  let (title, introduction, ..entries) = page.children
  draw(title)
  block(sticky: true, draw(introduction))
  set text(9.5pt)
  set par(justify: false, spacing: 0.6em, hanging-indent: 1em)
  for entry in entries {
    let (term, ..meaning) = entry.children.map(draw)
    par[#anchor(entry)#term#h(0.4em)#meaning.join()]
  }
}

// Each erratum is kept whole.
#let errata-page(page) = {
  let starts = page.children.enumerate().filter(((_, part)) => has-class(part, "erratum")).map(array.first)
  page.children.slice(0, starts.first()).map(draw).join()
  for (start, end) in starts.zip(starts.slice(1) + (none,)) {
    block(breakable: false, above: 1.3em, page.children.slice(start, end).map(draw).join())
  }
}

#set document(title: book.site_title + ": missile rules for tabletop games", date: none)
#set text(font: "Libertinus Serif", size: 10.5pt, lang: "en", region: "gb")
#set par(justify: true, leading: 0.58em, spacing: 0.95em)
#set list(indent: 0.5em)
#set enum(indent: 0.2em)
#set page(paper: sys.inputs.paper, margin: margins)
#show heading: set text(hyphenate: false)
#show heading.where(level: 1): it => {
  pagebreak(weak: true)
  block(width: 100%, below: 0.9em, inset: (top: 8mm, bottom: 3mm), stroke: (bottom: 2pt), text(26pt, it.body))
}
#show heading.where(level: 2): set text(17pt)
#show heading.where(level: 2): set block(above: 1.6em, below: 0.7em)
#show heading.where(level: 3): set text(12pt)

#page(margin: 30mm, {
  set par(justify: false)
  v(22%)
  if book.site_title == "Salvo" {
    text(64pt, weight: "bold", tracking: 4pt)[SALVO]
    v(-11mm)
  } else {
    block(below: 7mm, text(36pt, weight: "bold", hyphenate: false, book.site_title))
  }
  line(length: 100%, stroke: 3pt)
  text(20pt)[Missile rules for tabletop games]
  v(14mm)
  text(14pt, book.chapters.map(chapter => chapter.title).join(linebreak()))
  v(1fr)
  [The referee's handbook · Salvo #book.version \ Unofficial, and for use with each game's own rules]
})

#set page(header: running-head, footer: context {
  align(if calc.odd(here().page()) { right } else { left }, text(9pt, counter(page).display()))
})

#heading(outlined: false, bookmarked: true)[Contents]
#show outline.entry.where(level: 1): set text(weight: "bold")
#show outline.entry.where(level: 1): set block(above: 0.8em)
#{
  set text(9.5pt)
  set par(leading: 0.42em)
  outline(title: none, depth: 2, indent: 1em)
}

#v(1fr)
#block(breakable: false, stroke: (top: 0.4pt), inset: (top: 0.8em), text(9.5pt)[
  *How to read this book.* Each game starts with its sequence of play and a glossary, which explains
  every term that has a dotted line under it. A note with a bar beside it
  is a ruling: what Salvo does where the source article is silent or wrong. The game's errata give
  the reasons, and a small raised code in a table points to one. Each boxed example was worked out
  by Salvo's calculators. “Not stated” means that the article gives no figure; it never means 0.
])

#for chapter in book.chapters {
  heading(chapter.title)
  par(text(12pt, emph(chapter.summary)))
  par(text(9pt)[Restated from #chapter.credit.])
  set heading(offset: 1)
  rules-page(chapter.pages.first())
  if chapter.glossary != none { glossary-page(chapter.glossary) }
  chapter.pages.slice(1).map(rules-page).join()
  if chapter.cards != none { cards-page(chapter.cards) }
  if chapter.errata != none {
    set text(9pt)
    set par(spacing: 0.6em)
    show heading.where(level: 3): set text(10pt)
    errata-page(chapter.errata)
  }
}

#heading[Index of tables]
#columns(2, gutter: 10mm, for chapter in book.chapters {
  set text(9.5pt)
  set par(justify: false, spacing: 0.5em)
  block(above: 1.1em, sticky: true, strong(chapter.title))
  let tables = chapter.pages.map(page => page.children.filter(part => has-class(part, "table") and "id" in part)).flatten()
  let title(part) = extract-text(filter-children(find-table(part), "caption").first())
  for part in tables.sorted(key: title) {
    par(link(label(part.id))[#title(part) #box(width: 1fr, repeat(gap: 0.15em)[.]) #get-page-number(part.id)])
  }
})

#show heading.where(level: 2): set text(12pt)
#draw(book.notices)
