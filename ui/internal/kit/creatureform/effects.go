package creatureform

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// effect is one thing that an ability can do. Its inputs show only while the ability does it.
type effect struct {
	name   string
	inUse  func(*ability) bool
	add    func(abilityFields)
	remove func(*ability)
	inputs func(abilityFields) fyne.CanvasObject
}

func (p *Form) effects() []effect {
	return []effect{
		diceEffect("Damage", func(a *ability) *dice.Expr { return &a.Damage }),
		diceEffect("Ongoing damage", func(a *ability) *dice.Expr { return &a.Ongoing }),
		plainEffect("Condition", guild.Prone, func(a *ability) *guild.Condition { return &a.Inflicts },
			conditionInput),
		distanceEffect("Push", 10, func(a *ability) *int { return &a.Push }),
		distanceEffect("Pull", 10, func(a *ability) *int { return &a.Pull }),
		distanceEffect("Teleport", 30, func(a *ability) *int { return &a.Teleport }),
		diceEffect("Healing", func(a *ability) *dice.Expr { return &a.Healing }),
		plainEffect("Bonus", guild.Bonus{ToHit: 2}, func(a *ability) *guild.Bonus { return &a.Bonus },
			func(f form.Fields[guild.Bonus]) fyne.CanvasObject { return kit.Grid(3, 90, bonusFields(f)...) }),
		zoneEffect(),
		p.summonsEffect(),
		plainEffect("New phase", &guild.Phase{Bonus: guild.Bonus{ToHit: 2}},
			func(a *ability) **guild.Phase { return &a.Phase }, phaseInputs),
	}
}

// effectRows has a row for each effect in use.
func effectRows(f abilityFields, effects []effect) fyne.CanvasObject {
	rows, anyShown := kit.Column(), false
	f.Watch(func() { anyShown = false })
	for _, e := range effects {
		// A row stays while its own input passes through 0 or is emptied, so that the GM can go on typing.
		own, editing := f, false
		own.Save = func(name string, change func(*ability)) {
			editing = true
			f.Save(name, change)
			editing = false
		}
		shown := func() bool { return editing || e.inUse(f.Value()) }
		row := f.When(shown, func(v *form.View) fyne.CanvasObject {
			remove := kit.NewButton("", theme.CancelIcon(), func() { f.In(v).Edit(e.remove) }).Quiet()
			label := kit.AtLeast(112, 0, kit.Row(kit.Word(e.name).Bold()))
			return kit.Border(nil, nil, label, container.NewCenter(remove), kit.Column(e.inputs(own.In(v))))
		})
		rows.Add(f.ShownIf(func(*ability) bool { anyShown = anyShown || shown(); return shown() }, row))
	}
	return f.ShownIf(func(*ability) bool { return anyShown }, rows)
}

// plainEffect is one field of an ability, which is in use unless it is zero.
func plainEffect[V comparable](
	name string, initial V, at func(*ability) *V, inputs func(form.Fields[V]) fyne.CanvasObject,
) effect {
	var zero V
	return effect{name: name,
		inUse:  func(a *ability) bool { return *at(a) != zero },
		add:    func(f abilityFields) { f.Edit(func(a *ability) { *at(a) = initial }) },
		remove: func(a *ability) { *at(a) = zero },
		inputs: func(f abilityFields) fyne.CanvasObject { return inputs(form.Part(f, at)) },
	}
}

func itself[T any](value *T) *T { return value }

func diceEffect(name string, at func(*ability) *dice.Expr) effect {
	return effect{name: name,
		inUse:  func(a *ability) bool { return !at(a).IsZero() },
		add:    func(f abilityFields) { f.Edit(func(a *ability) { *at(a) = dice.D(1, 6) }) },
		remove: func(a *ability) { *at(a) = dice.Expr{} },
		inputs: func(f abilityFields) fyne.CanvasObject {
			e := form.Input("Dice, such as 2d6+3", 1)
			return kit.Spaced(kit.Tight, e, form.Parsed(f, e, optionalDice, at))
		},
	}
}

func conditionInput(f form.Fields[guild.Condition]) fyne.CanvasObject {
	return form.Choice(f, guild.AbilityConditions()[1:], guild.Condition.Label, itself)
}

func distanceEffect(name string, initial int, at func(*ability) *int) effect {
	return plainEffect(name, initial, at, func(f form.Fields[int]) fyne.CanvasObject {
		feet := f.Number(0, creature.MaxFeet, itself)
		feet.Step = 5
		return kit.Row(feet, kit.Word("feet"))
	})
}

func bonusFields(f form.Fields[guild.Bonus]) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		scoreField(f, "To hit", func(b *guild.Bonus) *int { return &b.ToHit }),
		scoreField(f, "Damage", func(b *guild.Bonus) *int { return &b.Damage }),
		scoreField(f, "Defense", func(b *guild.Bonus) *int { return &b.Defense }),
	}
}

func zoneEffect() effect {
	e := plainEffect("Lasting zone", 0, func(a *ability) *int { return &a.Zone },
		func(f form.Fields[int]) fyne.CanvasObject {
			return kit.Row(f.Number(1, creature.MaxEvery, itself), kit.Word("rounds"))
		})
	e.add = func(f abilityFields) {
		f.Edit(func(a *ability) { a.Zone, a.Area = 3, cmp.Or(a.Area, guild.Square) })
	}
	return e
}

// copyOnEdit is the fields of a value that copies of an ability share, so that an edit must replace it.
func copyOnEdit[T any](f form.Fields[*T]) form.Fields[T] {
	save := func(name string, change func(*T)) {
		f.Save(name, func(shared **T) {
			own := **shared
			change(&own)
			*shared = &own
		})
	}
	return form.For(f.Host, func() *T { return *f.Value() }, save).In(f.View)
}

func phaseInputs(shared form.Fields[*guild.Phase]) fyne.CanvasObject {
	f := copyOnEdit(shared)
	numbers := append(bonusFields(form.Part(f, func(p *guild.Phase) *guild.Bonus { return &p.Bonus })),
		kit.Field("HP gained", f.Number(0, creature.MaxScore, func(p *guild.Phase) *int { return &p.HP })),
		scoreField(f, "Speed, ft", func(p *guild.Phase) *int { return &p.Speed }))
	name := f.Words("Enraged, true form…", 1, func(p *guild.Phase) *string { return &p.Name })
	return kit.Column(name, kit.Grid(3, 90, numbers...))
}

func (p *Form) summonsEffect() effect {
	at := func(a *ability) **guild.Summons { return &a.Summons }
	e := plainEffect("Summoning", nil, at, func(shared form.Fields[*guild.Summons]) fyne.CanvasObject {
		f := copyOnEdit(shared)
		count := f.Number(1, guild.MaxSummoned, func(s *guild.Summons) *int { return &s.Count })
		who := f.Text(kit.Line(""), func() string { return f.Value().Block.Name })
		change := kit.NewButton("Change…", nil, func() { p.pickSummoned(shared) }).Quiet()
		return kit.Row(count, kit.Stretch(who), change)
	})
	e.add = func(f abilityFields) { p.pickSummoned(form.Part(f, at)) }
	return e
}

// pickSummoned copies a creature from the compendium into an ability.
func (p *Form) pickSummoned(f form.Fields[*guild.Summons]) {
	r := p.host.Rules()
	index, err := p.compendium.Index(r)
	if p.host.Fail(err) {
		return
	}
	summon := func(e *search.Entry) {
		c, err := p.compendium.Get(e.ID)
		if p.host.Fail(err) {
			return
		}
		count := 1
		if was := *f.Value(); was != nil {
			count = was.Count
		}
		f.Edit(func(s **guild.Summons) { *s = guild.NewSummons(c.StatBlock(r), count) })
	}
	p.host.Pick("Summon which creature?", "Search the compendium", func(text string) (options []kit.Option) {
		for _, e := range index.Find(search.Query{Text: text}) {
			detail := fmt.Sprintf("%v · %s", e.Numbers, e.Class.Label())
			item := kit.Item{Title: e.Name, Detail: detail, Aside: guild.Numeral(e.Tier), Face: e.Face}
			options = append(options, kit.Option{Item: item, Pick: func() { summon(e) }})
		}
		return options
	})
}
