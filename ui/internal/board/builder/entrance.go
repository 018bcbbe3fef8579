package builder

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

var whenLabels = []string{combat.FromStart: "Fights from the start", combat.Unaware: "Starts unaware",
	combat.Asleep: "Starts asleep", combat.InRound: "Arrives in a later round",
	combat.AfterFall: "Arrives when another falls"}

// whenButton offers the times at which a group can join the fight.
func (b *Builder) whenButton(group int) fyne.CanvasObject {
	return kit.MenuButton("When", theme.MenuDropDownIcon(), func() (items []*fyne.MenuItem) {
		for _, when := range combat.AllWhens() {
			item := fyne.NewMenuItem(whenLabels[when], func() {
				b.Edit("", func(e *encounter.Encounter) { e.SetWhen(group, when) })
			})
			item.Checked = b.Doc().EntranceOf(group).When == when
			items = append(items, item)
		}
		return items
	}).Quiet()
}

// entranceLine says what a group waits for.
func (b *Builder) entranceLine(v *form.View, group int) fyne.CanvasObject {
	when := func() combat.When { return b.Doc().EntranceOf(group).When }
	entrance := func(e *encounter.Encounter) *encounter.Entrance { return &e.Groups[group].Entrance }
	words := func(text string) *kit.Text { return kit.Word(text).Sized(13).Bold().Toned(kit.Brass) }
	return form.Section(v, kit.Row(), when, func(v *form.View) []fyne.CanvasObject {
		switch f := b.roster.In(v); when() {
		case combat.FromStart:
			return nil
		case combat.InRound:
			return []fyne.CanvasObject{words("Arrives in round"), f.NumberVia(2, encounter.MaxRound,
				func(e *encounter.Encounter) int { return e.EntranceOf(group).Round },
				func(e *encounter.Encounter, n int) { entrance(e).Round = n })}
		case combat.AfterFall:
			after := whoChoice(f, func(p pick) bool { return p.hero != "" || p.isGroup() && p.group != group },
				func(e *encounter.Encounter) pick { return pickOf(e, entrance(e).After) },
				func(e *encounter.Encounter, w encounter.Who) { entrance(e).After = w })
			return []fyne.CanvasObject{words("Arrives at the fall of"), after}
		default:
			return []fyne.CanvasObject{f.Text(words(""), func() string { return b.wakingRule(when()) })}
		}
	})
}

func (b *Builder) wakingRule(when combat.When) string {
	switch square := b.host.Rules().Combat.Square; {
	case b.Doc().Map == nil && when == combat.Asleep:
		return "Asleep until two rounds after the first attack"
	case b.Doc().Map == nil:
		return "Unaware until the round after the first attack"
	case when == combat.Asleep:
		return fmt.Sprintf("Asleep until it hears an attack within %d ft", combat.SleepersEarshot*square)
	default:
		return fmt.Sprintf("Unaware until it sees an enemy, or hears an attack within %d ft", combat.Earshot*square)
	}
}

// pick is an entry in a list of the encounter's groups and Heroes. A group has no key until it is picked, so it goes
// by its index, which is -1 for a Hero or for nobody.
type pick struct {
	group int
	hero  record.ID
}

func (p pick) isGroup() bool { return p.group >= 0 }

func pickOf(e *encounter.Encounter, w encounter.Who) pick { return pick{e.GroupOf(w), w.Hero} }

// whoChoice is a drop-down of whichever pass a test, among nobody, the groups and the Heroes.
func whoChoice(
	f form.Fields[encounter.Encounter], offered func(pick) bool,
	get func(*encounter.Encounter) pick, set func(*encounter.Encounter, encounter.Who),
) fyne.CanvasObject {
	label := func(p pick) string {
		if p.isGroup() {
			return f.Value().Groups[p.group].Title()
		}
		return cmp.Or(f.Value().NameOf(encounter.Who{Hero: p.hero}), "Nobody")
	}
	choice := kit.NewSelect(nil, label, pick{}, func(p pick) {
		f.Edit(func(e *encounter.Encounter) {
			if p.isGroup() {
				set(e, e.Refer(p.group))
			} else {
				set(e, encounter.Who{Hero: p.hero})
			}
		})
	})
	f.Watch(func() {
		e, all := f.Value(), []pick{{group: -1}}
		for i := range e.Groups {
			all = append(all, pick{group: i})
		}
		for _, m := range e.Party {
			if m.IsThere() {
				all = append(all, pick{-1, m.Hero})
			}
		}
		choice.SetValues(slices.DeleteFunc(all, func(p pick) bool { return !offered(p) }), get(e))
	})
	return kit.AtLeast(210, 0, choice)
}
