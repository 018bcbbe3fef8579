package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/record"
	"guildhall/ui/internal/board/internal/standings"
	"guildhall/ui/internal/kit"
)

func fightRow(f *fight.Record) row {
	r := row{kit.Item{Title: f.Title(), Detail: f.Progress(), Aside: "In play"}, f.ID, running}
	if f.Settled() {
		r.Aside, r.stage = "", finished
	}
	return r
}

// fightPage says how a fight stands, and leads to the board.
func (s *Screen) fightPage(id record.ID) (fyne.CanvasObject, error) {
	f, err := s.deps.Fights.Get(id)
	if err != nil {
		return nil, err
	}
	step, _, err := s.deps.Journal.Current(id)
	if err != nil {
		return nil, err
	}
	engine, err := combat.Resume(&f.Fight, &step.State)
	if err != nil {
		return nil, err
	}
	label := "Resume the fight"
	if f.Settled() {
		label = "Read the log"
	}
	return kit.Scrolling(
		kit.Row(kit.Stretch(kit.Spaced(0, kit.Title(f.Title()), kit.Caption(f.Progress()))),
			kit.NewButton("Delete", theme.DeleteIcon(), s.shelf.discard),
			kit.NewButton(label, theme.MediaPlayIcon(), func() { s.resume(id) }).Primary()),
		standings.Page(engine.Summary(), f.Phase == combat.Finished)), nil
}
