package campaign

import (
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
	begun := map[string]bool{}
	resume := func(u Unfinished, tapped func()) {
		begun[u.Title] = true
		rows = append(rows, kit.Callout(kit.Brass, listRow(u.Title, u.Detail, kit.NewButton("Resume", theme.MediaPlayIcon(), tapped).Primary())))
	}
	for _, f := range fights[:min(len(fights), most-1)] {
		resume(f, func() { d.Host.Go(kit.Encounters, f.ID) })
	}
	for _, c := range chases[:min(len(chases), most-len(rows))] {
		resume(c, func() { s.Show(c.ID) })
	}
	var next campaign.Mission
	if m := d.Doc().Next(); m != nil {
		next = *m
	}
	if len(next.Encounters) > 0 {
		fought, err := d.Fought()
		d.Host.Fail(err)
		for _, title := range fought {
			begun[title] = true
		}
	}
	if len(next.Chases) > 0 {
		for _, c := range recentChases(d, true) {
			begun[c.Title] = true
		}
	}
	for i := 0; i < len(next.Encounters) && len(rows) < most; i++ {
		if e, err := d.Encounters.Get(next.Encounters[i]); err == nil && !begun[e.Title()] {
			rows = append(rows, listRow(e.Title(), e.Summary(), kit.NewButton("Open", nil, func() { d.Host.Go(kit.Encounters, e.ID) })))
		}
	}
	for _, plan := range next.Chases {
		if len(rows) < most && !begun[plan.Name] {
			rows = append(rows, listRow(PlanName(plan), planOutline(d.Rules, plan), StartButton(d, plan)))
		}
	}
	if len(rows) == 0 && len(next.Encounters)+len(next.Chases) > 0 {
		rows = append(rows, kit.Title("All played").Sized(22),
			kit.Body("The mission's fights and chases are behind the party. Any can be played again from the mission.").Toned(kit.Muted),
			kit.Row(kit.NewButton("Pay out and close the night…", nil, s.closeNight)))
	} else if len(rows) == 0 {
		rows = append(rows, kit.Title("All quiet").Sized(22),
			kit.Body("A fight or chase that you leave unfinished waits here, at the turn where you stopped.").Toned(kit.Muted),
			kit.Row(addButton("New encounter", func() { d.Host.Do(kit.NewEncounter) }), addButton("New chase…", func() { newChase(d) })))
	}
	return kit.Card("", append([]fyne.CanvasObject{kit.Label("On the table")}, rows...)...)
}
