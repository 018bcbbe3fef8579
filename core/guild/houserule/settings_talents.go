package houserule

import (
	"cmp"
	"fmt"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

const mostHouseEnergy = 99

func talentSettings(e *edition, r *guild.Ruleset) {
	e.table(TalentsChapter, "Energy", "", "F1", "F2", "F3", "F4")
	var sustained, oneShot []*Setting
	for i := range guild.TopForce {
		force := fmt.Sprint("f", i+1)
		sustained = append(sustained,
			number(key("talents.sustained", force), 1, mostHouseEnergy, &r.Talents.Sustained[i]))
		oneShot = append(oneShot, number(key("talents.one_shot", force), 1, mostHouseEnergy, &r.Talents.OneShot[i]))
	}
	e.row("Sustained", sustained...)
	e.row("One-shot", oneShot...)

	e.table(TalentsChapter, "Reach", "")
	reach := &r.Talents.Reach
	e.row("Energy for short, medium and long range",
		across("talents.reach", series(whole(0, mostHouseEnergy), 3, 3), &reach[0], &reach[1], &reach[2]))
	// The GM's own Talents come after the book's, so an index holds in any ruleset.
	for i := range e.book.Talents.Catalogue {
		oneTalent(e, &e.book.Talents.Catalogue[i], &r.Talents.Catalogue[i])
	}
}

// oneTalent offers only the figures that the Talent's mechanic reads.
func oneTalent(e *edition, book, t *guild.Talent) {
	id := func(figure string) ID { return key("talent", string(book.ID), figure) }
	add := func(applies bool, label string, s *Setting) {
		if applies {
			e.row(label, s)
		}
	}
	energy := func(figure string, field *int) *Setting { return number(id(figure), 0, mostHouseEnergy, field) }
	e.table(TalentsChapter, book.Name, "")
	e.tables[len(e.tables)-1].Talent = book.ID

	bought, p, effect := !book.Everyone, book.Price, book.Effect
	forces := across(id("forces"), rising(series(whole(1, guild.TopForce), 2, 2)), &t.MinForce, &t.MaxForce)
	if write := forces.write; effect.Upgrade > 0 {
		// Steps and wording count from the lowest Force, so the greater form has to as well.
		forces.write = func(text string) error {
			err := write(text)
			t.Effect.Upgrade = effect.Upgrade + t.MinForce - book.MinForce
			return err
		}
	}
	add(bought, "Lowest and highest Force", forces)

	amount, label := talentFigure(book), cmp.Or(effect.Kind.Info().Amount, "Figure")
	if len(effect.Steps) > 0 {
		e.row(label+", from the lowest Force up",
			typed(id("steps"), series(amount, 1, guild.TopForce), &t.Effect.Steps))
	} else if !effect.Amount.IsZero() {
		e.row(label, typed(id("amount"), amount, &t.Effect.Amount))
		add(bought && scales(effect.Kind), "Multiplied by Force", toggle(id("per_force"), &t.Effect.PerForce))
	}
	second := map[guild.EffectKind]string{guild.Heals: "Healing for all", guild.Suppresses: "Penalty to hit",
		guild.Trips: "Bonus for the four-legged or tall"}[effect.Kind]
	add(!effect.Second.IsZero(), cmp.Or(second, "Feet"), typed(id("second"), like(effect.Second), &t.Effect.Second))
	figure := func(name, label string, low, high, printed int, field *int) {
		add(printed != 0, label, number(id(name), low, high, field))
	}
	tn := "TN to resist"
	if effect.Save == guild.NoSave {
		tn = "TN to notice"
	}
	figure("factor", "Multiplied by Force, and then by", 1, 10, effect.Factor, &t.Effect.Factor)
	figure("sections", "Sections in the price", 1, 20, effect.Sections, &t.Effect.Sections)
	figure("width", "Width in feet", 5, 100, effect.Width, &t.Effect.Width)
	figure("die", "Sides of its die", 2, 20, effect.Die, &t.Effect.Die)
	figure("range", "Range in feet", 5, 5000, effect.Range, &t.Effect.Range)
	figure("miles", "Range in miles", 1, 9999, effect.Miles, &t.Effect.Miles)
	figure("tn", tn, 1, mostHouseTN, effect.TN, &t.Effect.TN)
	figure("tn_per_force", "TN added for each further Force", 0, 20, effect.TNPerForce, &t.Effect.TNPerForce)
	figure("tn_per_success", "TN added for each further success", 1, 10, effect.TNPerSuccess, &t.Effect.TNPerSuccess)
	add(book.Lasts != guild.Instant, "Lasts", oneOf(id("lasts"), lastings(), &t.Lasts))
	add(book.LastsAtTop != guild.Instant, "Lasts at the highest Force",
		oneOf(id("lasts_at_top"), lastings(), &t.LastsAtTop))

	add(bought, "Energy added to every use", energy("surcharge", &t.Price.Surcharge))
	add(p.Extra != 0, "Energy for each extra target or section", energy("extra", &t.Price.Extra))
	add(p.Spare != 0, "Energy to spare a target", energy("spare", &t.Price.Spare))
	add(p.Unnoticed != 0, "Energy to go unnoticed", energy("unnoticed", &t.Price.Unnoticed))
	add(p.ByForce, "Energy equals Force", toggle(id("by_force"), &t.Price.ByForce))
	add(p.SelfCheap, "One-shot price on oneself", toggle(id("self_cheap"), &t.Price.SelfCheap))
	add(p.Reach, "Energy can buy range", toggle(id("reach"), &t.Price.Reach))
}

// bounded are the mechanics whose figure is a face of a die, a share or a count, and so has bounds of its own.
var bounded = map[guild.EffectKind]guild.Band{
	guild.WidensCritical:    {Low: 10, High: guild.Critical},
	guild.Displaces:         {Low: 2, High: 20},
	guild.Hobbles:           {Low: 1, High: 100},
	guild.ExtendsRange:      {Low: 1, High: 6},
	guild.MultipliesAttacks: {Low: 1, High: 10},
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
