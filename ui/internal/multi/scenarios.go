package multi

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// scenariosPage lists the scenarios, and gives its whole width to the one on stage.
type scenariosPage struct {
	screen *Screen
	index  *index[multi.Scenario, *multi.Scenario]
	view   *fyne.Container
	stage  *stage
	game   *multi.Session // of the selected scenario, if that can be read
	staged bool
}

func (p *scenariosPage) Undo() {
	if p.staged {
		p.stage.undo()
	}
}

func (p *scenariosPage) Redo() {
	if p.staged {
		p.stage.redo()
	}
}

// show puts the scenario id on stage. With no id it keeps to the stage or the list, whichever was up.
func (p *scenariosPage) show(id record.ID) fyne.CanvasObject {
	if p.index == nil {
		p.index = newIndex("Scenarios", scenarioItem, (*multi.Scenario).Title, p.preview,
			kit.NewButton("New scenario…", theme.ContentAddIcon(), func() { p.create("") }).Primary())
		p.index.list.OnActivated = func(int) { p.show(p.index.selected) }
		p.view = container.NewStack()
	}
	if id == "" && p.staged {
		id = p.index.selected
	}
	all, err := p.screen.deps.Scenarios.All()
	p.screen.host.Fail(err)
	p.index.load(all, id)
	if p.staged = p.game != nil && p.game.Scenario.ID == id; !p.staged {
		kit.Replace(p.view, p.index.browser)
		return p.view
	}
	if p.stage == nil {
		p.stage = newStage(p)
	}
	if len(p.view.Objects) == 0 || p.view.Objects[0] != p.stage.view {
		p.screen.host.Window.Canvas().Unfocus() // or the list, now hidden, would keep the keys
		kit.Replace(p.view, p.stage.view)
	}
	p.stage.play(p.game)
	return p.view
}

func (p *scenariosPage) leaveStage() {
	p.staged = false
	p.show("")
}

func scenarioItem(s *multi.Scenario) kit.Item {
	item := kit.Item{Title: s.Title(), Detail: s.Domain.String(), Aside: "In play"}
	if s.Ended {
		item.Aside = "Ended"
	}
	return item
}

func (p *scenariosPage) preview(doc *multi.Scenario) {
	p.game = nil
	if doc == nil {
		p.index.browser.SetDetail(kit.Empty(kit.TheMulti.Icon(), "No scenario yet",
			"A scenario is any scene that comes to dice: a brawl, an exam, a lock. Every step is saved, and can be undone.",
			kit.NewButton("New scenario…", theme.ContentAddIcon(), func() { p.create("") }).Primary()))
		return
	}
	id, title := doc.ID, doc.Title()
	discard := kit.NewButton("Move to the trash", theme.DeleteIcon(), func() {
		kit.Discard(p.screen.host, p.screen.deps.Scenarios, title, []record.ID{id}, func() { p.show("") })
	})
	g, err := p.screen.deps.Resume(id)
	if err != nil {
		p.index.browser.SetDetail(kit.Empty(theme.ErrorIcon(), title, kit.Sentence(err), discard))
		return
	}
	p.game = g
	status, label := fmt.Sprintf("in round %d", g.State().Round), "Resume"
	if doc.Ended {
		status, label = "ended "+status, "Read the log"
	}
	p.index.browser.SetDetail(kit.Scrolling(
		kit.Row(kit.Stretch(kit.Spaced(0, kit.Title(title), kit.Caption(fmt.Sprintf("A %v scenario, %s", doc.Domain, status)))),
			discard, kit.NewButton(label, theme.MediaPlayIcon(), func() { p.show(id) }).Primary()),
		p.outcomes(g.State())))
}

// running is a scenario that has not ended.
type running struct {
	multi.Scenario
	state  multi.State
	played int64
}

// running lists the scenarios in play, the last played first. It passes over one that cannot be read, which says so
// when opened.
func (s *Screen) running() (found []running) {
	all, err := s.deps.Scenarios.All()
	s.host.Fail(err)
	for _, doc := range all {
		if doc.Ended {
			continue
		}
		if current, cursor, err := s.deps.Journal.Current(doc.ID); err == nil {
			found = append(found, running{doc, current.State, cursor.Revision})
		}
	}
	slices.SortFunc(found, func(a, b running) int { return cmp.Compare(b.played, a.played) })
	return found
}
