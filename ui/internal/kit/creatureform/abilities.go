package creatureform

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

type (
	ability       = guild.Ability
	abilityFields = form.Fields[ability]
)

func (p *Form) abilitiesPage(f fields) []fyne.CanvasObject {
	items := form.Part(f, func(c *creature.Creature) *[]ability { return &c.Abilities })
	none := kit.Caption("Powers of its own, such as a fireball every 3 turns or a call for help at half HP. " +
		"The board runs them, and the forecast counts them.")
	list := form.NewList(items, kit.Spaced(rowGap), none,
		func(row form.Row[ability]) fyne.CanvasObject { return p.abilityCard(f.Value, row) })
	return []fyne.CanvasObject{list.Box, kit.Flow(
		addButton(f.Host, "Add a ready ability", list, func() { pickReadyAbility(f, list.Add) }),
		addButton(f.Host, "Add your own", list, func() { list.Add(ability{}) }))}
}

func pickReadyAbility(f fields, add func(ability)) {
	r := f.Host.Rules()
	tier := f.Value().Tier(r)
	var options []kit.Option
	for _, ready := range balance.ReadyAbilities(r, tier) {
		a := ready.Ability
		item := kit.Item{Title: a.Name, Detail: a.Summary(), Aside: ready.Role.Label()}
		options = append(options, kit.Option{Item: item, Pick: func() { add(a) }})
	}
	title := "Ready abilities for tier " + guild.Numeral(tier)
	f.Host.Pick(title, "Search by name or effect: pulls, heals, half HP…", kit.Matching(options))
}

func (p *Form) abilityCard(owner func() *creature.Creature, row form.Row[ability]) fyne.CanvasObject {
	f := row.Fields
	name := f.Words("Fireball, tail sweep…", 1, func(a *ability) *string { return &a.Name })
	sentence := f.Text(kit.Body(""), func() string {
		return cmp.Or(f.Value().Summary(), "It has no effect yet, so the board leaves it to you.")
	})
	when := form.Choice(f, guild.AllTriggers(), guild.Trigger.Label,
		func(a *ability) *guild.Trigger { return &a.When })
	effects := p.effects()
	return kit.Card("",
		kit.Row(kit.Stretch(name), removeButton(row.Remove)),
		kit.Callout(kit.Brass, sentence),
		kit.Row(kit.Stretch(kit.Squeezed(when)), addEffectButton(f, effects)),
		effectRows(f, effects),
		kit.Grid(3, 120, append(targetFields(f), limitFields(f, owner)...)...),
		f.Words("What it looks like", 2, func(a *ability) *string { return &a.Text }))
}

func addEffectButton(f abilityFields, effects []effect) fyne.CanvasObject {
	return kit.MenuButton("Add an effect", theme.ContentAddIcon(), func() (items []*fyne.MenuItem) {
		for _, e := range effects {
			if !e.inUse(f.Value()) {
				items = append(items, fyne.NewMenuItem(e.name, func() { e.add(f) }))
			}
		}
		return items
	})
}

var areaLabels = map[guild.Area]string{
	guild.OneTarget: "One target", guild.GroundZero: "All around it",
	guild.Square: "Square", guild.Line: "Line", guild.Cone: "Cone",
}

// targetFields say whom an ability reaches. They are hidden for one that concerns only its user.
func targetFields(f abilityFields) []fyne.CanvasObject {
	reachesOthers := func(a *ability) bool { return a.Harms() || a.Helps() || a.Area != guild.OneTarget }
	area := form.ChoiceVia(f, creature.Areas(), func(a guild.Area) string { return areaLabels[a] },
		func(a *ability) guild.Area { return a.Area },
		func(a *ability, area guild.Area) {
			if a.Area = area; area == guild.OneTarget {
				a.Size, a.Zone = 0, 0
			} else if area != guild.Square {
				a.Range = 0 // the other areas start at the user
			}
		})
	size := form.Choice(f, form.Span(0, guild.MaxAreaSize), sizeLabel, func(a *ability) *int { return &a.Size })
	hasRange := func(a *ability) bool {
		aimed := a.Area == guild.OneTarget || a.Area == guild.Square || a.Range != 0
		return aimed && reachesOthers(a) && a.When != guild.OnHit
	}
	reach := rangeField(f, "Adjacent",
		func(a *ability) int { return a.Range }, func(a *ability, feet int) { a.Range = feet })
	return []fyne.CanvasObject{
		f.ShownIf(reachesOthers, kit.RuleField("Whom", topic.Areas, area)),
		f.ShownIf(func(a *ability) bool { return a.Area != guild.OneTarget }, kit.Field("Size", size)),
		f.ShownIf(hasRange, reach),
	}
}

func sizeLabel(squares int) string {
	if squares == 0 {
		return "The book's"
	}
	return wording.Count(squares, "square", "squares")
}

// limitFields say how long an ability lasts, what resists it, and how often it can be used.
func limitFields(f abilityFields, owner func() *creature.Creature) []fyne.CanvasObject {
	lasts := func(a *ability) bool {
		return a.Inflicts != guild.NoCondition || !a.Ongoing.IsZero() || a.Bonus != guild.Bonus{}
	}
	turns := form.Choice(f, form.Span(0, 10), turnsLabel, func(a *ability) *int { return &a.Turns })
	save := form.ChoiceVia(f, creature.Saves(), saveLabel,
		func(a *ability) guild.Save { return a.Save },
		func(a *ability, s guild.Save) {
			r := f.Host.Rules()
			a.Save, a.SaveTN = s, cmp.Or(a.SaveTN, r.Tiers[owner().Tier(r)-1].TN)
		})
	hasSave := func(a *ability) bool { return a.Save != guild.NoSave }
	saveTN := f.Number(0, creature.MaxScore, func(a *ability) *int { return &a.SaveTN })
	every := f.NumberVia(1, creature.MaxEvery,
		func(a *ability) int { return max(a.Every, 1) }, func(a *ability, turns int) { a.Every = turns })
	uses := form.ChoiceVia(f, form.Span(0, 10), usesLabel,
		(*ability).MostUses, func(a *ability, n int) { a.Uses = n })
	return []fyne.CanvasObject{
		f.ShownIf(lasts, kit.Field("Lasts", turns)),
		f.ShownIf(func(a *ability) bool { return a.Harms() || hasSave(a) }, kit.Field("Save", save)),
		f.ShownIf(hasSave, kit.Field("Save TN", saveTN)),
		kit.Field("Recharge, turns", every),
		kit.Field("Uses a fight", uses),
	}
}

func saveLabel(s guild.Save) string { return wording.Capital(cmp.Or(string(s), "none")) }

func turnsLabel(turns int) string {
	if turns == 0 {
		return "As usual"
	}
	return wording.Count(turns, "turn", "turns")
}

func usesLabel(uses int) string {
	if uses == 0 {
		return "No limit"
	}
	return wording.Count(uses, "use", "uses")
}
