package heroes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/heroes/internal/panel"
	"guildhall/ui/internal/heroes/internal/sheet"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// begin opens the wizard on a new draft, which its first edit saves.
func (s *Screen) begin(npc bool) {
	s.takeUpRules()
	s.clearSearch()
	s.open(hero.Hero{Draft: &hero.Draft{Play: hero.BasicPlay, NPC: npc, Seed: s.host.Seed()}}, inWizard)
}

// resume goes back into the wizard, if the open Hero is a draft.
func (s *Screen) resume() {
	if h := s.desk.Hero(); h != nil && h.Draft != nil {
		s.open(*h, inWizard)
	}
}

func (s *Screen) leaveWizard() {
	if s.desk.Hero().ID == "" {
		s.openFirst()
	} else {
		s.open(*s.desk.Hero(), showingHero)
	}
}

func (s *Screen) unfinished() fyne.CanvasObject {
	h := s.desk.Hero().Clone()
	card := panel.Summary(s.host, &form.View{}, func() *guild.Ruleset { return s.desk.Rules }, func() *hero.Hero { return &h })
	return kit.Border(nil, nil, nil, kit.AtLeast(350, 0, kit.Scrolling(card)),
		kit.Empty(kit.Heroes.Icon(), h.Title()+" is half made", "Every choice so far is kept. The wizard opens at the step where you left it.",
			kit.NewButton("Continue", theme.NavigateNextIcon(), s.resume).Primary(), kit.NewButton("Discard", theme.DeleteIcon(), s.discard)))
}

func (s *Screen) finished(npc bool) {
	h := s.desk.Hero()
	if h.ID == "" {
		return // the save failed, and the editor has said so
	}
	if !npc {
		s.letGo()
		s.sheet.Turn(sheet.PlayPage)
		s.host.Fail(s.deps.Enlist(h.ID))
		s.reload()
		return
	}
	id, err := s.deps.KeepAsNPC(h)
	if s.host.Fail(err) || s.host.Fail(s.deps.Heroes.Delete(h.ID)) {
		return
	}
	s.mode = showingHero
	s.reload()
	s.host.Go(kit.Compendium, id)
}

func (s *Screen) copyAsNPC() {
	if id, err := s.deps.KeepAsNPC(s.desk.Hero()); !s.host.Fail(err) {
		s.host.Go(kit.Compendium, id)
	}
}

func (s *Screen) duplicate() {
	h := s.desk.Hero().Clone()
	h.Header, h.WebID, h.Name = record.Header{}, "", h.Title()+" (copy)"
	// XP put into the original's vehicles stays with the original.
	h.Outlays = nil
	if !s.host.Fail(s.deps.Heroes.Put(&h)) {
		s.Show(h.ID)
	}
}

func (s *Screen) discard() {
	h := s.desk.Hero()
	if s.mode = showingHero; h.ID == "" {
		s.openFirst()
		return
	}
	id := h.ID
	kit.Discard(s.host, s.deps.Heroes, h.Title(), []record.ID{id}, func() {
		if s.host.Fail(s.roster.load()); s.roster.get(id) != nil {
			s.Show(id)
		} else {
			s.reload()
		}
	})
}
