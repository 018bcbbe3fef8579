// Package form is the creature editor's pages of fields.
package form

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/creature"
	"guildhall/ui/internal/kit"
)

// Editor saves and undoes the open creature's changes.
type Editor = kit.Editor[creature.Creature, *creature.Creature]

// Form shows the editor's open creature, a page at a time.
type Form struct {
	*kit.Tabs
	host    *kit.Host
	editor  *Editor
	showing *page
	name    *kit.Entry
}

// sheet says how to build one page. Its fields are built again only when its shape changes.
type sheet struct {
	title string
	shape func(*creature.Creature) int
	build func(*page, *creature.Creature) []fyne.CanvasObject
}

// New builds the first page for the open creature.
func New(host *kit.Host, editor *Editor) *Form {
	f := &Form{host: host, editor: editor}
	var tabs []kit.Tab
	for _, s := range []sheet{
		{"Numbers", nil, numbers},
		{"Attacks", func(c *creature.Creature) int { return len(c.Attacks)*3 + int(c.Detail) }, attacks},
		{"Abilities", func(c *creature.Creature) int { return len(c.Abilities) }, abilities},
		{"Talents", func(c *creature.Creature) int { return len(c.Talents) }, talents},
		{"Body and skills", nil, body},
		{"Story", nil, story},
	} {
		p := &page{Form: f, sheet: s, column: kit.Spaced(kit.Gap + 2)}
		view := kit.Scrolling(p.column)
		tabs = append(tabs, kit.Tab{Title: s.title, Show: func() fyne.CanvasObject {
			f.showing = p
			p.update()
			return view
		}})
	}
	f.Tabs = kit.NewTabs(tabs...)
	return f
}

// Update brings the page on show up to date with the open creature.
func (f *Form) Update() { f.showing.update() }

// FocusName starts the GM typing over the name.
func (f *Form) FocusName() {
	f.Select(0)
	f.host.Focus(f.name)
	f.name.SelectAll()
}

type page struct {
	*Form
	sheet
	column *fyne.Container
	shaped int
	// fields is replaced along with the widgets, so that one which kept the focus cannot edit a row that has gone.
	fields *fields
}

func (p *page) update() {
	c := p.editor.Doc()
	if c == nil {
		return
	}
	shape := 0
	if p.shape != nil {
		shape = p.shape(c)
	}
	if p.fields != nil && shape == p.shaped {
		p.fields.sync(c)
		return
	}
	if p.fields != nil {
		p.fields.retired = true
	}
	p.fields, p.shaped = &fields{host: p.host, editor: p.editor}, shape
	objects := p.build(p, c)
	p.fields.sync(c)
	kit.Replace(p.column, objects...)
}
