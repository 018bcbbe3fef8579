package heroes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// newDraft opens the wizard on a new draft, which its first edit saves.
func (s *Screen) newDraft(npc bool) {
	s.followRules()
	s.clearSearch()
	s.open(hero.Hero{Draft: &hero.Draft{Play: hero.BasicPlay, NPC: npc, Seed: s.host.Seed()}}, inWizard)
}

// resume goes back into the wizard, if the open Hero is a draft.
func (s *Screen) resume() {
	if h := s.editor.Hero(); h != nil && h.Draft != nil {
		s.open(*h, inWizard)
	}
}

func (s *Screen) leaveWizard() {
	if s.editor.Hero().ID == "" {
		s.openFirst()
	} else {
		s.open(*s.editor.Hero(), showingHero)
	}
}

func (s *Screen) unfinished() fyne.CanvasObject {
	h := s.editor.Hero().Clone()
	card := Card(s.host, s.editor.Rules, &h)
	return kit.Border(nil, nil, nil, kit.AtLeast(350, 0, kit.Scrolling(card)),
		kit.Empty(kit.Heroes.Icon(), h.Title()+" is half made",
			"Every choice so far is kept. The wizard opens at the step where you left it.",
			kit.NewButton("Continue", theme.NavigateNextIcon(), s.resume).Primary(),
			kit.NewButton("Discard", theme.DeleteIcon(), s.discard)))
}

func (s *Screen) finished(npc bool) {
	h := s.editor.Hero()
	if h.ID == "" {
		return // the save failed, and the editor has said so
	}
	if !npc {
		s.dropFocus()
		s.sheet.Turn(playPage)
		s.host.Fail(s.deps.AddToParty(h.ID))
		s.reload()
		return
	}
	made := h.NPC(s.editor.Rules)
	if s.host.Fail(s.deps.Creatures.Put(&made)) || s.host.Fail(s.deps.Heroes.Delete(h.ID)) {
		return
	}
	s.mode = showingHero
	s.reload()
	s.host.Go(kit.Compendium, made.ID)
}

func (s *Screen) copyAsNPC() {
	if npc := s.editor.Hero().NPC(s.editor.Rules); !s.host.Fail(s.deps.Creatures.Put(&npc)) {
		s.host.Go(kit.Compendium, npc.ID)
	}
}

func (s *Screen) duplicate() {
	h := s.editor.Hero().Duplicate()
	if !s.host.Fail(s.deps.Heroes.Put(&h)) {
		s.Show(h.ID)
	}
}

func (s *Screen) discard() {
	h := s.editor.Hero()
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
