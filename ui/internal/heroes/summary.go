package heroes

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// summaryCard is a Card that follows a Hero who is being edited.
func summaryCard(host *kit.Host, v *form.View, r *guild.Ruleset, who func() *hero.Hero) fyne.CanvasObject {
	var h *hero.Hero
	var s hero.Sheet
	portrait := kit.NewPortrait(host, 46, "", "")
	v.Watch(func() {
		h = who()
		s = h.Sheet(r)
		portrait.SetFace(h.Face()).Set(cmp.Or(h.Name, "?"), h.Portrait)
	})
	figure := func(label string, points float32, value func() string) fyne.CanvasObject {
		return kit.Spaced(0, kit.Label(label).Aligned(fyne.TextAlignCenter),
			v.Text(kit.Word("").Sized(points).Bold().Aligned(fyne.TextAlignCenter), value))
	}
	total := func(sum *guild.Sum) func() string { return func() string { return strconv.Itoa(sum.Total()) } }
	bonus := func(sum *guild.Sum) func() string { return func() string { return guild.Signed(sum.Total()) } }

	stats, skills := kit.Grid(6, 0), kit.Grid(2, 0)
	for _, stat := range guild.AllStats() {
		stats.Add(figure(stat.Short(), 17, bonus(&s.Stats[stat])))
	}
	for half := range 2 {
		column := kit.Spaced(0)
		for _, skill := range guild.AllSkills()[1+4*half:][:4] {
			column.Add(kit.Row(kit.Stretch(kit.Line(skill.String()).Sized(13)),
				v.Text(kit.Word("").Sized(13).Bold(), bonus(&s.Skills[skill]))))
		}
		skills.Add(kit.InsetXY(4, 0, column))
	}
	weapons := v.Rows(kit.Spaced(0), func() int { return len(s.Weapons) }, nil,
		func(v *form.View, i int) fyne.CanvasObject {
			return kit.InsetXY(4, 0,
				kit.Row(
					kit.Stretch(v.Text(kit.Line("").Sized(13), func() string { return s.Weapons[i].Weapon.Title() })),
					v.Text(kit.Word("").Sized(13).Bold(), func() string {
						return fmt.Sprintf("%s to hit, %s", guild.Signed(s.Weapons[i].ToHit.Total()),
							s.Weapons[i].Damage)
					})))
		})
	list := func(label string, text func() string) fyne.CanvasObject {
		return v.When(func() bool { return text() != "" }, func(v *form.View) fyne.CanvasObject {
			return kit.InsetXY(4, 0, kit.Spaced(0, kit.Label(label), v.Text(kit.Body("").Sized(13), text)))
		})
	}
	return kit.Framed(kit.Brass, kit.Inset(12, kit.Spaced(6,
		kit.Row(portrait, kit.Stretch(v.Text(kit.Title("").Sized(20), func() string { return h.Title() }),
			v.Text(kit.Line("").Sized(13).Toned(kit.Muted),
				func() string { return strings.TrimSpace(fmt.Sprintf("Level %d %s", s.Level, h.Description())) }))),
		widget.NewSeparator(),
		kit.Grid(3, 0, figure("HP", 24, total(&s.MaxHP)), figure("Defense", 24, total(&s.Defense)),
			figure("Energy", 24, total(&s.MaxEnergy)),
			figure("Initiative", 17, bonus(&s.Initiative)), figure("Resilience", 17, bonus(&s.Resilience)),
			figure("Ego", 17, bonus(&s.Ego))),
		widget.NewSeparator(), stats, widget.NewSeparator(), skills, widget.NewSeparator(),
		weapons, widget.NewSeparator(),
		list("Talents", func() string { return talentNames(s.Talents) }),
		list("Items", func() string { return labelNames(h.Items) }),
		list("Traits", func() string { return labelNames(h.Traits) }),
		list("Contacts", func() string { return joined(h.Contacts, func(c hero.Contact) string { return c.Name }) }),
		list("Reputation", func() string { return h.Reputation }))))
}

// talentNames lists Talents in a sentence.
func talentNames(talents []hero.TalentLine) string {
	return joined(talents, func(t hero.TalentLine) string { return t.Talent.Name })
}

// labelNames lists Items or Traits in a sentence.
func labelNames(labels []hero.Label) string {
	return joined(labels, func(l hero.Label) string { return l.Name })
}

// changeList words changes in a sentence that wraps only between them.
func changeList(changes []record.Change) string {
	return joined(changes, func(c record.Change) string { return strings.ReplaceAll(c.String(), " ", "\u00a0") })
}

func joined[T any](list []T, name func(T) string) string {
	var names []string
	for _, entry := range list {
		if name := strings.TrimSpace(name(entry)); name != "" {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

// Card shows a whole Hero in one narrow column, to be read and not edited.
func Card(host *kit.Host, r *guild.Ruleset, h *hero.Hero) fyne.CanvasObject {
	return summaryCard(host, &form.View{}, r, func() *hero.Hero { return h })
}

// emblem is the icon of an archetype or a species, on its colour.
func emblem(host *kit.Host, side float32, name string) *kit.Portrait {
	return kit.NewPortrait(host, side, name, "").SetFace(hero.FaceOf(name))
}

// emblemTitle heads the card of an archetype or a species.
func emblemTitle(host *kit.Host, name string) fyne.CanvasObject {
	return kit.Row(emblem(host, 46, name), kit.Stretch(kit.Title(name).Sized(22)))
}
