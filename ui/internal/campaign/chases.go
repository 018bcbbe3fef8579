package campaign

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// chasesPage is the page of the campaign's chases.
type chasesPage struct {
	*editor
	sheet scroller
}

// recentChases lists the campaign's chases, the latest first: all of them, or only those still to be finished.
// It reads their states and not their documents, each of which holds a whole ruleset.
func recentChases(d *editor, all bool) (found []Unfinished) {
	if len(d.Doc().Chases) == 0 {
		return nil
	}
	entries, err := d.Entries(new(chase.Chase).Kind())
	d.host.Fail(err)
	for _, id := range slices.Backward(d.Doc().Chases) {
		i := slices.IndexFunc(entries, func(e record.Entry) bool { return e.ID == id })
		if i < 0 {
			continue
		}
		if at, _, err := d.ChaseSteps.Current(id); err == nil && (all || !at.State.Settled) {
			found = append(found, Unfinished{ID: id, Title: entries[i].Title, Detail: at.State.Progress()})
		}
	}
	return found
}

// Show builds the page.
func (p *chasesPage) Show() fyne.CanvasObject {
	const rule = "One side flees and the other pursues, along a track of ranges. " +
		"Each driver picks a maneuver, and the others man the guns."
	start := addButton("New chase…", func() { newChase(p.editor) }).Primary()
	track := kit.NewButton("Print a chase track…", theme.DocumentPrintIcon(), p.PrintTrack)
	var prepared, played []fyne.CanvasObject
	for _, m := range p.Doc().Agenda() {
		for _, plan := range m.Chases() {
			if !p.Doc().Completed(m.ID) {
				about := m.Title() + ". " + plan.Outline(p.rules)
				prepared = append(prepared, listRow(plan.Title(), about, startButton(p.editor, plan)))
			}
		}
	}
	for _, c := range recentChases(p.editor, true) {
		discard := func() { kit.Discard(p.host, p.Chases, c.Title, []record.ID{c.ID}, p.reload) }
		played = append(played, listRow(c.Title, c.Detail, kit.NewButton("Open", nil, func() { p.Go(c.ID) }),
			moreButton(fyne.NewMenuItem("Delete", discard))))
	}
	if len(prepared)+len(played) == 0 {
		return kit.Empty(theme.MediaFastForwardIcon(), "No chases yet", rule, start, track)
	}
	return p.sheet.fill(ruleIntroRow(topic.Chases, "Chases", rule, track, start), kit.Grid(2, 400,
		listCard(headRow("Prepared"), "A chase prepared in a mission waits here.", prepared),
		listCard(headRow("Played"), "A chase is saved at every step, and can be resumed from here.", played)))
}

// newChase plans a chase and starts it, outside any mission.
func newChase(d *editor) {
	editPlan(d, campaign.NewChasePlan(d.rules), "Next", func(plan campaign.ChasePlan) { askWhoIsAboard(d, plan) })
}

// startButton starts a prepared chase.
func startButton(d *editor, plan campaign.ChasePlan) *kit.Button {
	return kit.NewButton("Start…", theme.MediaPlayIcon(), func() { askWhoIsAboard(d, plan) })
}
