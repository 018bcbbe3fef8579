package houserule

import (
	"cmp"
	"fmt"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

const mostHouseEnergy = 99

func talentSettings(e *edition) {
	e.table(TalentsChapter, "Energy", "", "F1", "F2", "F3", "F4")
	var sustained, oneShot []*Setting
	for i := range guild.TopForce {
		force := fmt.Sprint("f", i+1)
		sustained = append(sustained, number(key("talents.sustained", force), 1, mostHouseEnergy, func(r *guild.Ruleset) *int { return &r.Talents.Sustained[i] }))
		oneShot = append(oneShot, number(key("talents.one_shot", force), 1, mostHouseEnergy, func(r *guild.Ruleset) *int { return &r.Talents.OneShot[i] }))
	}
	e.row("Sustained", sustained...)
	e.row("One-shot", oneShot...)

	e.table(TalentsChapter, "Reach", "")
	e.row("Energy for short, medium and long range", across("talents.reach", series(whole(0, mostHouseEnergy), 3, 3), func(r *guild.Ruleset) []*int {
		return []*int{&r.Talents.Reach[0], &r.Talents.Reach[1], &r.Talents.Reach[2]}
	}))
	for i := range e.book.Talents.Catalogue {
		oneTalent(e, i)
	}
}

// oneTalent offers only the figures that the Talent's mechanic reads. The GM's own Talents come after the book's,
// so the index holds in any ruleset.
func oneTalent(e *edition, i int) {
	book := &e.book.Talents.Catalogue[i]
	in := func(r *guild.Ruleset) *guild.Talent { return &r.Talents.Catalogue[i] }
	id := func(figure string) ID { return key("talent", string(book.ID), figure) }
	add := func(applies bool, label string, s *Setting) {
		if applies {
			e.row(label, s)
		}
	}
	energy := func(figure string, field func(*guild.Price) *int) *Setting {
		return number(id(figure), 0, mostHouseEnergy, func(r *guild.Ruleset) *int { return field(&in(r).Price) })
	}
	e.table(TalentsChapter, book.Name, "")
	e.tables[len(e.tables)-1].Talent = book.ID

	bought, p, effect := !book.Everyone, book.Price, book.Effect
	forces := across(id("forces"), rising(series(whole(1, guild.TopForce), 2, 2)), func(r *guild.Ruleset) []*int { return []*int{&in(r).MinForce, &in(r).MaxForce} })
	if write := forces.write; effect.Upgrade > 0 {
		// Steps and wording count from the lowest Force, so the greater form has to as well.
		forces.write = func(r *guild.Ruleset, text string) error {
			err := write(r, text)
			in(r).Effect.Upgrade = effect.Upgrade + in(r).MinForce - book.MinForce
			return err
		}
	}
	add(bought, "Lowest and highest Force", forces)

	amount, label := talentFigure(book), cmp.Or(effect.Kind.Info().Amount, "Figure")
	if len(effect.Steps) > 0 {
		e.row(label+", from the lowest Force up", typed(id("steps"), series(amount, 1, guild.TopForce), func(r *guild.Ruleset) *[]dice.Expr { return &in(r).Effect.Steps }))
	} else if !effect.Amount.IsZero() {
		e.row(label, typed(id("amount"), amount, func(r *guild.Ruleset) *dice.Expr { return &in(r).Effect.Amount }))
		add(bought && scales(effect.Kind), "Multiplied by Force", toggle(id("per_force"), func(r *guild.Ruleset) *bool { return &in(r).Effect.PerForce }))
	}
	second := map[guild.EffectKind]string{guild.Heals: "Healing for all", guild.Suppresses: "Penalty to hit", guild.Trips: "Bonus for the four-legged or tall"}[effect.Kind]
	add(!effect.Second.IsZero(), cmp.Or(second, "Feet"), typed(id("second"), like(effect.Second), func(r *guild.Ruleset) *dice.Expr { return &in(r).Effect.Second }))
	figure := func(name, label string, low, high int, field func(*guild.Effect) *int) {
		add(*field(&effect) != 0, label, number(id(name), low, high, func(r *guild.Ruleset) *int { return field(&in(r).Effect) }))
	}
	tn := "TN to resist"
	if effect.Save == guild.NoSave {
		tn = "TN to notice"
	}
	figure("factor", "Multiplied by Force, and then by", 1, 10, func(e *guild.Effect) *int { return &e.Factor })
	figure("sections", "Sections in the price", 1, 20, func(e *guild.Effect) *int { return &e.Sections })
	figure("width", "Width in feet", 5, 100, func(e *guild.Effect) *int { return &e.Width })
	figure("die", "Sides of its die", 2, 20, func(e *guild.Effect) *int { return &e.Die })
	figure("range", "Range in feet", 5, 5000, func(e *guild.Effect) *int { return &e.Range })
	figure("miles", "Range in miles", 1, 9999, func(e *guild.Effect) *int { return &e.Miles })
	figure("tn", tn, 1, mostHouseTN, func(e *guild.Effect) *int { return &e.TN })
	figure("tn_per_force", "TN added for each further Force", 0, 20, func(e *guild.Effect) *int { return &e.TNPerForce })
	figure("tn_per_success", "TN added for each further success", 1, 10, func(e *guild.Effect) *int { return &e.TNPerSuccess })
	add(book.Lasts != guild.Instant, "Lasts", oneOf(id("lasts"), lastings(), func(r *guild.Ruleset) *guild.Duration { return &in(r).Lasts }))
	add(book.LastsAtTop != guild.Instant, "Lasts at the highest Force", oneOf(id("lasts_at_top"), lastings(), func(r *guild.Ruleset) *guild.Duration { return &in(r).LastsAtTop }))

	add(bought, "Energy added to every use", energy("surcharge", func(p *guild.Price) *int { return &p.Surcharge }))
	add(p.Extra != 0, "Energy for each extra target or section", energy("extra", func(p *guild.Price) *int { return &p.Extra }))
	add(p.Spare != 0, "Energy to spare a target", energy("spare", func(p *guild.Price) *int { return &p.Spare }))
	add(p.Unnoticed != 0, "Energy to go unnoticed", energy("unnoticed", func(p *guild.Price) *int { return &p.Unnoticed }))
	add(p.ByForce, "Energy equals Force", toggle(id("by_force"), func(r *guild.Ruleset) *bool { return &in(r).Price.ByForce }))
	add(p.SelfCheap, "One-shot price on oneself", toggle(id("self_cheap"), func(r *guild.Ruleset) *bool { return &in(r).Price.SelfCheap }))
	add(p.Reach, "Energy can buy range", toggle(id("reach"), func(r *guild.Ruleset) *bool { return &in(r).Price.Reach }))
}

// bounded are the mechanics whose figure is a face of a die, a share or a count, and so has bounds of its own.
var bounded = map[guild.EffectKind]guild.Band{
	guild.WidensCritical: {10, guild.Critical}, guild.Displaces: {2, 20}, guild.Hobbles: {1, 100}, guild.ExtendsRange: {1, 6}, guild.MultipliesAttacks: {1, 10},
}

// scales is false where Force cannot multiply the figure, or does so always.
func scales(kind guild.EffectKind) bool {
	_, fixed := bounded[kind]
	return !fixed && kind != guild.TurnsFortune
}

func talentFigure(t *guild.Talent) notation[dice.Expr] {
	if b, ok := bounded[t.Effect.Kind]; ok {
		return flat(b.Low, b.High)
	}
	return like(t.Amount(t.MaxForce))
}

// like keeps a plain number plain, since the board never rolls where the book has no dice.
func like(book dice.Expr) notation[dice.Expr] {
	if len(book.Terms) == 0 {
		return flat(1, 20*book.Bonus)
	}
	return someDice
}

func lastings() (options []option[guild.Duration]) {
	for _, d := range guild.AllDurations() {
		if d != guild.Instant {
			options = append(options, option[guild.Duration]{d, d.Key(), d.String()})
		}
	}
	return options
}
