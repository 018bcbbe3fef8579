// Package reference is the Rules section: the rules of both games to read and search, and the campaign's house rules.
package reference

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Deps is what the screen needs from outside.
type Deps struct {
	// Campaign reads the active one.
	Campaign   func() (campaign.Campaign, error)
	Campaigns  record.Shelf[campaign.Campaign]
	Heroes     record.Shelf[hero.Hero]
	Encounters record.Shelf[encounter.Encounter]
	// RulesOf adds the GM's own Talents.
	RulesOf     func(houserule.Set) (*guild.Ruleset, error)
	Multi       multi.Shelves
	PrintScreen func()
}

// Screen implements kit.Screen. Its Show takes a topic.ID.
type Screen struct {
	host   *kit.Host
	deps   Deps
	index  pageIndex
	editor *ruleEditor
	// multiRules is the document that The Multi's own screen edits.
	multiRules record.ID

	browser *kit.Browser
	list    *kit.List
	scroll  *container.Scroll
	query   string
	hits    []reference.Hit
	open    topic.ID
	drawn   topic.ID // empty when the detail is out of date
	history []topic.ID
	editing bool
}

// New makes the screen.
func New(host *kit.Host, deps Deps) *Screen {
	s := &Screen{host: host, deps: deps, open: topic.Contents}
	s.editor = newRuleEditor(host, deps, func() { host.Go(kit.Reference, record.ID(s.open)) })
	return s
}

// Prepare implements kit.Preparer.
func (s *Screen) Prepare() {
	rules := s.host.Rules()
	kit.Start(s.host, &kit.Latest{}, func(context.Context) (ahead pageIndex, err error) {
		stored, err := s.deps.Multi.HouseRules()
		ahead.update(rules, stored.Rules)
		return ahead, err
	}, func(ahead pageIndex, err error) {
		if err == nil && s.index.pages == nil {
			s.index = ahead
		}
	})
}

// Show implements kit.Screen.
func (s *Screen) Show(id record.ID) fyne.CanvasObject {
	if id != "" {
		s.editing = topic.ID(id) == topic.HouseRules
	}
	if s.editing {
		return s.editor.show()
	}
	s.editor.stopPreview()
	if s.browser == nil {
		s.build()
	}
	s.update()
	if id != "" {
		s.browser.Search.Set("")
		s.query = ""
		s.visit(topic.ID(id))
	}
	s.search()
	s.draw()
	return s.browser
}

// update brings the pages up to date with the rules of both games.
func (s *Screen) update() {
	stored, err := s.deps.Multi.HouseRules()
	s.host.Fail(err)
	s.multiRules = stored.ID
	if s.index.update(s.host.Rules(), stored.Rules) {
		s.drawn = ""
	}
}

func (s *Screen) build() {
	s.list = kit.NewList(true, func() int { return len(s.hits) },
		func(i int) kit.Item { return listed(s.hits[i]) }, func(i int) {
			s.visit(s.hits[i].Page.ID)
			s.draw()
		})
	s.browser = kit.NewBrowser("Rules", s.list, func(query string) {
		s.query = query
		if s.search(); query != "" && len(s.hits) > 0 {
			s.open = s.hits[0].Page.ID
			s.list.Set(0)
		}
		s.draw()
	}, kit.NewButton("House rules", theme.SettingsIcon(), func() { s.goTo(topic.HouseRules) }))
	s.browser.Search.PlaceHolder = "Search both games"
	// Enter leaves the field, so that the arrows scroll the page that it found.
	s.browser.Search.OnSubmitted = func(string) { s.host.Window.Canvas().Unfocus() }
}

func listed(hit reference.Hit) kit.Item {
	item := kit.Item{Title: hit.Page.Title, Detail: hit.Line}
	if hit.Line == "" {
		item.Detail = hit.Page.Part
	}
	if hit.Page.HasHouseRule() {
		item.Aside = "house rule"
	}
	return item
}

func (s *Screen) search() {
	s.hits = s.index.search(s.query)
	s.list.Refresh()
	s.list.Set(slices.IndexFunc(s.hits, func(hit reference.Hit) bool { return hit.Page.ID == s.open }))
}

func (s *Screen) visit(id topic.ID) {
	if id != s.open {
		s.history, s.open = append(s.history, s.open), id
	}
}

func (s *Screen) goTo(id topic.ID) { s.host.Go(kit.Reference, record.ID(id)) }

func (s *Screen) back() {
	last := len(s.history) - 1
	history := s.history[:last]
	s.goTo(s.history[last])
	s.history = history
}

func (s *Screen) draw() {
	if len(s.hits) == 0 {
		s.drawn = ""
		s.browser.SetDetail(kit.Empty(theme.SearchIcon(), "No rule says that",
			"Try fewer words. Where the book is silent, pick a skill and a target number.",
			kit.NewButton("Contents", nil, func() { s.goTo(topic.Contents) }).Primary()))
		return
	}
	page := s.index.page(s.open)
	if page == nil {
		// One of the GM's own Talents has been deleted.
		page, s.open = s.index.page(topic.Contents), topic.Contents
	}
	if s.drawn != s.open {
		s.drawn, s.scroll = s.open, s.pageView(page)
		s.browser.SetDetail(s.scroll)
	}
}

// Peek shows a page over whatever screen is up, so that a look at a rule costs nobody their place.
func (s *Screen) Peek(id topic.ID) {
	s.update()
	page := s.index.page(id)
	if page == nil {
		s.goTo(id)
		return
	}
	var d *kit.Dialog
	follow := func(next topic.ID) {
		d.Close()
		s.Peek(next)
	}
	var extra []fyne.CanvasObject
	if !s.host.Modal() {
		extra = append(extra, kit.NewButton("Open in Rules", kit.Reference.Icon(), func() {
			d.Close()
			s.goTo(id)
		}))
	}
	d = s.host.Open(&kit.Dialog{Title: page.Title, Width: 780,
		Content: kit.Card("", kit.Spaced(kit.Margin, s.body(page, follow)...)), Extra: extra})
}

// Finder searches every rule, ruling and Talent for the palette. A page opens over any other screen.
func (s *Screen) Finder() func(query string) []kit.Option {
	s.update()
	return func(query string) (options []kit.Option) {
		for _, hit := range s.index.search(query) {
			item := listed(hit)
			item.Aside = "Rule"
			if hit.Page.Talent != "" {
				item.Aside = "Talent"
			}
			options = append(options, kit.Option{Item: item, Pick: func() {
				if s.host.Now().Section == kit.Reference {
					s.goTo(hit.Page.ID)
				} else {
					s.Peek(hit.Page.ID)
				}
			}})
		}
		return options
	}
}

// Actions implements kit.Screen.
func (s *Screen) Actions() []kit.Action {
	e := s.editor
	pending := func() bool { return s.editing && e.rules.Pending() }
	changed := func() bool { return s.editing && len(e.rules.Draft.Changes) > 0 }
	canGoBack := func() bool { return !s.editing && len(s.history) > 0 }
	return []kit.Action{
		{Title: "Contents of the rules", Run: func() { s.goTo(topic.Contents) }},
		{Title: "Back to the last page", Key: kit.Bare(fyne.KeyBackspace), Enabled: canGoBack, Run: s.back},
		{Title: "House rules", Key: kit.Letter('h'), Run: func() { s.goTo(topic.HouseRules) }},
		{Title: "Apply the house rules", Key: kit.Ctrl(fyne.KeyReturn), Enabled: pending, Run: e.apply},
		{Title: "Discard the changes", Enabled: pending, Run: e.discard},
		{Title: "Reset all to the book", Enabled: changed, Run: e.resetAll},
		{Title: "Print these tables…", Key: kit.Ctrl(fyne.KeyP), Run: s.deps.PrintScreen},
	}
}

// FocusSearch implements kit.Searcher.
func (s *Screen) FocusSearch() {
	if s.editing {
		s.editor.find()
		return
	}
	s.host.Focus(s.browser.Search)
	s.browser.Search.SelectAll()
}

// TakeKey implements kit.KeyTaker.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	return !s.editing && s.scroll != nil && kit.ScrollByKey(s.scroll, key)
}

// TakeRune implements kit.KeyTaker.
func (*Screen) TakeRune(rune) bool { return false }

// Undo implements kit.Undoer.
func (s *Screen) Undo() {
	if s.editing {
		s.editor.undo()
	}
}

// Redo implements kit.Undoer.
func (s *Screen) Redo() {
	if s.editing {
		s.editor.redo()
	}
}

// Hidden implements kit.Hider.
func (s *Screen) Hidden() bool {
	s.editor.stopPreview()
	return s.editing
}
