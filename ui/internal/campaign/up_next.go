package campaign

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

// upNext shows what is waiting to be resumed, then what is still to be played of the next mission.
func (s *Screen) upNext(fights, chases []Unfinished) fyne.CanvasObject {
	const most = 4
	d := s.editor
	var rows []fyne.CanvasObject
	resume := func(u Unfinished, tapped func()) {
		button := kit.NewButton("Resume", theme.MediaPlayIcon(), tapped).Primary()
		rows = append(rows, kit.Callout(kit.Brass, listRow(u.Title, u.Detail, button)))
	}
	for _, f := range fights[:min(len(fights), most-1)] {
		resume(f, func() { d.host.Go(kit.Encounters, f.ID) })
	}
	for _, c := range chases {
		resume(c, func() { s.Show(c.ID) })
	}
	m := d.Doc().Next()
	if m != nil {
		rows = append(rows, d.stillToPlay(m, fights, most)...)
	}
	if len(rows) == 0 && m != nil && len(m.Encounters())+len(m.Chases()) > 0 {
		const hint = "The mission's fights and chases are behind the party. Any can be played again from the mission."
		rows = append(rows, kit.Title("All played").Sized(22), kit.Body(hint).Toned(kit.Muted),
			kit.Row(kit.NewButton("Pay out and close the night…", nil, s.closeNight)))
	} else if len(rows) == 0 {
		const hint = "A fight or chase that you leave unfinished waits here, at the turn where you stopped."
		rows = append(rows, kit.Title("All quiet").Sized(22), kit.Body(hint).Toned(kit.Muted),
			kit.Row(addButton("New encounter", func() { d.host.Do(kit.NewEncounter) }),
				addButton("New chase…", func() { newChase(d) })))
	}
	return listCard(kit.Label("On the table"), "", rows[:min(len(rows), most)])
}

// stillToPlay lists a mission's encounters and chases that have not begun. It reads encounters only up to most.
func (d *editor) stillToPlay(m *campaign.Mission, fights []Unfinished, most int) (rows []fyne.CanvasObject) {
	begun := func(list []Unfinished, title string) bool {
		return slices.ContainsFunc(list, func(u Unfinished) bool { return u.Title == title })
	}
	progress, err := d.Progress(m)
	d.host.Fail(err)
	for i := 0; i < len(progress.Ahead) && len(rows) < most; i++ {
		if e, err := d.Encounters.Get(progress.Ahead[i]); err == nil && !begun(fights, e.Title()) {
			open := kit.NewButton("Open", nil, func() { d.host.Go(kit.Encounters, e.ID) })
			rows = append(rows, listRow(e.Title(), e.Summary(), d.foeFaces(&e), open))
		}
	}
	if len(m.Chases()) == 0 {
		return rows
	}
	chases := recentChases(d, true)
	for _, plan := range m.Chases() {
		if !begun(chases, plan.Title()) {
			rows = append(rows, listRow(plan.Title(), plan.Outline(d.rules), startButton(d, plan)))
		}
	}
	return rows
}
