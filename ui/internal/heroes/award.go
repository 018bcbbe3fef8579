package heroes

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// longestAwardList is how many Heroes get a tick box each. A larger party is awarded as a whole.
const longestAwardList = 24

// award gives XP to the open Hero, or from anywhere else to the party. Either can be changed in the dialog.
func (s *Screen) award() {
	party, err := s.deps.Party()
	if s.host.Fail(err) {
		return
	}
	party = slices.DeleteFunc(party, func(h hero.Hero) bool { return h.Dead })
	ticked, listed := map[record.ID]bool{}, slices.Clone(party[:min(len(party), longestAwardList)])
	tickParty := func() {
		for _, h := range party {
			ticked[h.ID] = true
		}
	}
	if h := s.editor.Hero(); !s.onSheet() {
		tickParty()
	} else if ticked[h.ID] = true; !slices.ContainsFunc(listed,
		func(other hero.Hero) bool { return other.ID == h.ID }) {
		listed = slices.Insert(listed, 0, *h)
	}
	if len(listed) == 0 {
		s.host.Toast("There is no one to award XP to yet.")
		return
	}

	r, v, xp := s.editor.Rules, &form.View{}, s.editor.Rules.Heroes.UsualXP
	amount := kit.NewStepper(xp, -999, 999, func(n int) {
		xp = n
		v.Update()
	})
	rows := kit.Spaced(0)
	for _, h := range listed {
		rows.Add(kit.Row(v.Check("", func() bool { return ticked[h.ID] }, func(on bool) {
			ticked[h.ID] = on
			v.Update()
		}), kit.Stretch(kit.Line(h.Title())), v.Text(kit.Word("").Sized(13).Toned(kit.Muted), func() string {
			after := h
			if after.Award(xp); !ticked[h.ID] {
				return fmt.Sprintf("%d XP", h.XP)
			} else if after.Level(r) != h.Level(r) {
				return fmt.Sprintf("%d → %d XP, level %d", h.XP, after.XP, after.Level(r))
			}
			return fmt.Sprintf("%d → %d XP", h.XP, after.XP)
		})))
	}
	everyone := kit.NewButton("The whole party", nil, func() {
		tickParty()
		v.Update()
	})
	s.host.Open(&kit.Dialog{Title: "Award XP", Confirm: "Award", Focus: amount.Entry, Extra: objects(everyone),
		Content: kit.Column(
			kit.Row(amount,
				kit.Stretch(kit.Caption(fmt.Sprintf("A game night usually earns %d, and every %d make a level.",
					r.Heroes.UsualXP, r.Heroes.XPPerLevel)))), rows),
		OnConfirm: func() error {
			var ids []record.ID
			for id, on := range ticked {
				if on {
					ids = append(ids, id)
				}
			}
			return s.awardTo(ids, amount.Value())
		}})
}

func (s *Screen) awardTo(ids []record.ID, xp int) error {
	if len(ids) == 0 {
		return errors.New("tick at least one Hero")
	}
	if s.onSheet() && slices.Equal(ids, []record.ID{s.editor.Hero().ID}) {
		before := s.editor.Sheet.Level
		if s.editor.Edit(func(h *hero.Hero) { h.Award(xp) }); s.editor.Sheet.Level > before {
			s.sheet.LevelUp()
		}
		return nil
	}
	return s.changeAll(ids, fmt.Sprintf("Awarded %d XP to %s.", xp, wording.Count(len(ids), "Hero", "Heroes")),
		func(h *hero.Hero) { h.Award(xp) })
}

// nextDue is the open Hero if they have a level to walk through, or else the first in the list who has.
func (s *Screen) nextDue() *hero.Hero {
	due := func(h *hero.Hero) bool { return h.Due(s.editor.Rules) }
	if s.onSheet() && s.editor.Hero().Due(s.editor.Rules) {
		return s.editor.Hero()
	}
	if i := slices.IndexFunc(s.roster.found, due); i >= 0 && s.mode != inWizard {
		return s.roster.found[i]
	}
	return nil
}

func (s *Screen) levelUp() {
	h := s.nextDue()
	if h == nil {
		return
	}
	if h != s.editor.Hero() {
		s.Show(h.ID)
	}
	s.sheet.LevelUp()
}
