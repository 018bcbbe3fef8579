package heroes

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Seeds are kept short enough to read out and type.
const seedLimit = 1_000_000

// generator is the Heroes being generated, before they join the party.
type generator struct {
	*heroEditor
	size, level, seed  int
	archetype, species string
	heroes             []hero.Hero
}

func (m *generator) generate() {
	if m.size > 1 {
		m.heroes = m.Catalogue.Party(m.Rules, m.size, m.level, uint64(m.seed))
		return
	}
	req := pregen.Request{Archetype: m.archetype, Species: m.species, Level: m.level, Seed: uint64(m.seed)}
	m.heroes = []hero.Hero{m.Catalogue.Hero(m.Rules, req)}
}

func (s *Screen) generate() {
	s.reload()
	m, v := &generator{heroEditor: s.editor, size: 4, level: 1, seed: int(s.host.Seed() % seedLimit)}, &form.View{}
	m.generate()
	number := func(value *int, lowest, highest int) *kit.Stepper {
		return v.Stepper(lowest, highest, func() int { return *value }, func(n int) {
			*value = n
			m.generate()
			v.Update()
		})
	}
	pick := func(label string, value *string, names []string) fyne.CanvasObject {
		return kit.Field(label, kit.NewSelect(append([]string{""}, names...),
			func(name string) string { return cmp.Or(name, "Any") }, *value, func(name string) {
				*value = name
				m.generate()
				v.Update()
			}))
	}
	kindOfHero := v.When(func() bool { return m.size == 1 }, func(*form.View) fyne.CanvasObject {
		return kit.Row(pick("Archetype", &m.archetype, titles(m.Catalogue.Archetypes)),
			pick("Species", &m.species, titles(m.Catalogue.Species)))
	})
	again := kit.NewButton("Roll again", kit.DiceIcon, func() {
		m.seed = int(s.host.Seed() % seedLimit)
		m.generate()
		v.Update()
	})
	size := number(&m.size, 1, pregen.MaxParty)
	tools := kit.Row(kit.Field("Heroes", size), kit.Field("Level", number(&m.level, 0, m.Rules.Heroes.MaxLevel)),
		kit.Field("Seed", number(&m.seed, 0, seedLimit-1)), kindOfHero)
	cards := v.Rows(kit.Grid(2, 330), func() int { return len(m.heroes) }, nil,
		func(row *form.View, i int) fyne.CanvasObject {
			another := row.When(func() bool { return m.size > 1 }, func(*form.View) fyne.CanvasObject {
				return kit.Link("Someone else", func() {
					m.heroes[i] = m.Catalogue.Newcomer(m.Rules, m.heroes, m.level, s.host.Seed())
					v.Update()
				})
			})
			return m.card(row, i, another)
		})
	s.host.Open(&kit.Dialog{Title: "Generate Heroes", Width: 860, Height: 500, Confirm: "Add to the party",
		Focus: size.Entry, Extra: objects(again),
		Content:   kit.Border(kit.InsetXY(0, kit.Gap, tools), nil, nil, nil, container.NewVScroll(cards)),
		OnConfirm: func() error { return s.addToParty(m.heroes) }})
}

func titles[T any, P record.Of[T]](list []T) []string {
	names := make([]string, len(list))
	for i := range list {
		names[i] = P(&list[i]).Title()
	}
	return names
}

func (m *generator) card(v *form.View, i int, aside fyne.CanvasObject) fyne.CanvasObject {
	name, summary, numbers, talents := kit.Heading(""), kit.Line("").Sized(13).Toned(kit.Muted),
		kit.Body("").Sized(13).Bold(), kit.Caption("")
	portrait := kit.NewPortrait(m.Host, 28, "", "")
	v.Watch(func() {
		h := &m.heroes[i]
		portrait.SetFace(h.Face()).Set(h.Name, "")
		s := h.Sheet(m.Rules)
		weapon := s.Weapons[0]
		name.Set(h.Title())
		summary.Set(h.Summary(m.Rules))
		numbers.Set(fmt.Sprintf("HP %d · Defense %d · %s %s, %s", s.MaxHP.Total(), s.Defense.Total(),
			weapon.Weapon.Title(), guild.Signed(weapon.ToHit.Total()), weapon.Damage))
		talents.Set(cmp.Or(talentNames(s.Talents), labelNames(h.Items)))
	})
	return kit.Card("", kit.Spaced(2, kit.Row(portrait, kit.Stretch(name), aside), summary, numbers, talents))
}

// addToParty saves new Heroes, adds them to the party, and shows the first.
func (s *Screen) addToParty(made []hero.Hero) error {
	if err := s.deps.Heroes.Put(pointers(made)...); err != nil {
		return err
	}
	var ids []record.ID
	for _, h := range made {
		ids = append(ids, h.ID)
	}
	s.host.Fail(s.deps.AddToParty(ids...))
	s.Show(ids[0])
	s.host.ToastUndo(wording.Count(len(made), "Hero", "Heroes")+" joined the party.", func() {
		s.host.Fail(s.deps.Heroes.Delete(ids...))
		s.reload()
	})
	return nil
}
