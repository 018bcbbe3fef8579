package multi

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// scenariosPage lists the scenarios, or gives its whole width to the one that is open.
type scenariosPage struct {
	screen   *Screen
	docs     *documentList[multi.Scenario, *multi.Scenario]
	view     *fyne.Container
	scenario *scenarioView
	game     *multi.Session // of the selected scenario, if that can be read
	isOpen   bool
}

func (p *scenariosPage) Undo() {
	if p.isOpen {
		p.scenario.undo()
	}
}

func (p *scenariosPage) Redo() {
	if p.isOpen {
		p.scenario.redo()
	}
}

// show opens the scenario id. With no id it keeps to the open scenario or the list, whichever was on show.
func (p *scenariosPage) show(id record.ID) fyne.CanvasObject {
	if p.docs == nil {
		p.docs = newDocumentList("Scenarios", scenarioItem, (*multi.Scenario).Title, p.preview, p.newButton())
		p.docs.list.OnActivated = func(int) { p.show(p.docs.selected) }
		p.view = container.NewStack()
	}
	if id == "" && p.isOpen {
		id = p.docs.selected
	}
	all, err := p.screen.deps.Scenarios.All()
	p.screen.host.Fail(err)
	p.docs.load(all, id)
	if p.isOpen = p.game != nil && p.game.Scenario.ID == id; !p.isOpen {
		kit.Replace(p.view, p.docs.browser)
		return p.view
	}
	if p.scenario == nil {
		p.scenario = newScenarioView(p, p.game)
	} else if p.scenario.game.Scenario.ID != id {
		p.scenario.order.selected = p.game.State().Turn
	}
	p.game.KeepPlan(p.scenario.game)
	p.scenario.game = p.game
	if showOnly(p.view, p.scenario.content) {
		p.screen.host.Window.Canvas().Unfocus() // or the hidden list would keep the keys
	}
	p.scenario.Update()
	return p.view
}

func (p *scenariosPage) showList() {
	p.isOpen = false
	p.show("")
}

func (p *scenariosPage) newButton() *kit.Button {
	return kit.NewButton("New scenario…", theme.ContentAddIcon(), func() { p.create("") }).Primary()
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
		p.docs.browser.SetDetail(kit.Empty(kit.TheMulti.Icon(), "No scenario yet",
			"A scenario is any scene that comes to dice: a brawl, an exam, a lock. "+
				"Every step is saved, and can be undone.", p.newButton()))
		return
	}
	id, title := doc.ID, doc.Title()
	discard := kit.NewButton("Move to the trash", theme.DeleteIcon(), func() {
		kit.Discard(p.screen.host, p.screen.deps.Scenarios, title, []record.ID{id}, func() { p.show("") })
	})
	g, err := p.screen.deps.Resume(id)
	if err != nil {
		p.docs.browser.SetDetail(kit.Empty(theme.ErrorIcon(), title, kit.Sentence(err), discard))
		return
	}
	p.game = g
	status, label := fmt.Sprintf("in round %d", g.State().Round), "Resume"
	if doc.Ended {
		status, label = "ended "+status, "Read the log"
	}
	heading := kit.Spaced(0, kit.Title(title), kit.Caption(fmt.Sprintf("A %v scenario, %s", doc.Domain, status)))
	resume := kit.NewButton(label, theme.MediaPlayIcon(), func() { p.show(id) }).Primary()
	p.docs.browser.SetDetail(kit.Scrolling(kit.Row(kit.Stretch(heading), discard, resume), p.outcomes(g.State())))
}
