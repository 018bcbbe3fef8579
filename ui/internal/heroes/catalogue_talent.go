package heroes

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/hero/pregen"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

type talent = hero.OwnTalent

func talentKind(host *kit.Host) entryKind[talent] {
	return entryKind[talent]{
		one:   "Talent",
		book:  func(own []talent) []talent { return hero.BookTalents(host.Rules(), own) },
		blank: func() talent { return talent{Talent: guild.Talent{MinForce: 1, MaxForce: guild.TopForce}} },
		name:  func(t *talent) *string { return &t.Talent.Name },
		words: func(t *talent) string { return talentWords(&t.Talent) },
		item: func(t *talent) kit.Item {
			return kit.Item{Title: t.Talent.Name, Detail: t.Talent.Group.String(), Aside: t.Talent.ForceText()}
		},
		card:   func(t *talent) []fyne.CanvasObject { return talentCard(host.Rules(), t) },
		fields: func(f form.Fields[talent]) []fyne.CanvasObject { return talentFields(host.Rules(), f) },
	}
}

func talentCard(r *guild.Ruleset, t *talent) []fyne.CanvasObject {
	card := objects(kit.Title(t.Talent.Name).Sized(22), talentText(r, &t.Talent, guild.TopForce))
	if t.ID == "" {
		return append(card, facts("Suggested for", commaFormat.Write(pregen.Builtin().Suggesting(t.Talent.Name)))...)
	}
	if err := t.Talent.Check(); err != nil {
		return append(card, kit.Callout(kit.Warn, kit.Body("Not on offer yet: "+err.Error()+".")))
	}
	if other, ok := r.TalentNamed(t.Talent.Name); ok && record.ID(other.ID) != t.ID {
		return append(card,
			kit.Callout(kit.Warn, kit.Body("Another Talent has this name, and a Hero can have only one of them.")))
	}
	return card
}

func talentFields(r *guild.Ruleset, f form.Fields[talent]) []fyne.CanvasObject {
	forces, force := form.Span(1, guild.TopForce), func(n int) string { return fmt.Sprintf("F%d", n) }
	// A combat Talent's duration follows from its mode, and only a combat Talent has modes.
	timing := form.Section(f.View, kit.Column(), func() bool { return f.Value().Talent.Group == guild.CombatTalent },
		func(v *form.View) []fyne.CanvasObject {
			if f.Value().Talent.Group == guild.CombatTalent {
				return objects(choiceField(f.In(v), "Paid for as", guild.AllModes(),
					func(m guild.Mode) string { return wording.Capital(m.String()) },
					func(t *talent) *guild.Mode { return &t.Talent.Only }))
			}
			return objects(choiceField(f.In(v), "Lasts", guild.AllDurations(), guild.Duration.String,
				func(t *talent) *guild.Duration { return &t.Talent.Lasts }))
		})
	mechanic := form.Select(f.View, guild.AllEffectKinds(), guild.EffectKind.String,
		func() guild.EffectKind { return f.Value().Talent.Effect.Kind },
		func(k guild.EffectKind) { f.Edit(func(t *talent) { t.SetMechanic(r, k) }) })
	details := form.Section(f.View, kit.Column(), func() guild.EffectKind { return f.Value().Talent.Effect.Kind },
		func(v *form.View) []fyne.CanvasObject { return effectFields(f.In(v)) })
	return objects(
		kit.Field("Description",
			f.Words("What it does, in a line", 2, func(t *talent) *string { return &t.Talent.Description })),
		kit.Grid(3, 120,
			choiceField(f, "Kind", guild.AllTalentGroups(), guild.TalentGroup.String,
				func(t *talent) *guild.TalentGroup { return &t.Talent.Group }),
			choiceField(f, "Lowest Force", forces, force, func(t *talent) *int { return &t.Talent.MinForce }),
			choiceField(f, "Highest Force", forces, force, func(t *talent) *int { return &t.Talent.MaxForce })),
		kit.Grid(2, 160, choiceField(f, "Action", guild.AllActions(), guild.Action.String,
			func(t *talent) *guild.Action { return &t.Talent.Action }), timing),
		kit.Card("Effect", kit.Caption("The board applies the effect that you choose here."), mechanic, details),
		kit.Card("Price", kit.Grid(2, 160,
			numberField(f, "Extra Energy a use", 0, 99, func(t *talent) *int { return &t.Talent.Price.Surcharge }),
			numberField(f, "A further target", 0, 99, func(t *talent) *int { return &t.Talent.Price.Extra })),
			f.Tick("Everyone has it, and it costs no Energy", func(t *talent) *bool { return &t.Talent.Everyone }),
			f.Tick("Energy equals Force", func(t *talent) *bool { return &t.Talent.Price.ByForce }),
			f.Tick("Reaches others by touch, or further for Energy",
				func(t *talent) *bool { return &t.Talent.Price.Reach })))
}

func effectFields(f form.Fields[talent]) (fields []fyne.CanvasObject) {
	effect := &f.Value().Talent.Effect
	info := effect.Kind.Info()
	if info.Amount != "" {
		amount := form.Input("d4, or one for each Force: d6, d8", 1)
		fields = append(fields,
			kit.Field(info.Amount, amount,
				form.ParsedVia(f, amount, diceFormat, (*talent).Figures, (*talent).SetFigures)),
			f.Tick("Multiplied by Force", func(t *talent) *bool { return &t.Talent.Effect.PerForce }))
	}
	if effect.Kind == guild.Suppresses {
		penalty := form.Input("d6", 1)
		fields = append(fields, kit.Field("Penalty to hit", penalty, form.ParsedVia(f, penalty, diceFormat,
			func(t *talent) []dice.Expr { return []dice.Expr{t.Talent.Effect.Second} },
			func(t *talent, list []dice.Expr) { t.Talent.Effect.Second = append(list, dice.Expr{})[0] })))
	}
	if info.Skill {
		fields = append(fields, kit.Grid(2, 160,
			choiceField(f, "Skill", guild.AllSkills()[1:], guild.Skill.String,
				func(t *talent) *guild.Skill { return &t.Talent.Effect.Skill }),
			kit.Field("Only when",
				f.Words("to detect lies", 1, func(t *talent) *string { return &t.Talent.Effect.When }))))
	}
	if info.Save {
		saves := []guild.Save{guild.NoSave, guild.AthleticsSave, guild.ResilienceSave, guild.EgoSave}
		fields = append(fields, kit.Grid(2, 160,
			choiceField(f, "Resisted with", saves,
				func(s guild.Save) string { return wording.Capital(cmp.Or(string(s), "nothing")) },
				func(t *talent) *guild.Save { return &t.Talent.Effect.Save }),
			numberField(f, "At TN", 0, guild.MaxScore, func(t *talent) *int { return &t.Talent.Effect.TN })))
	}
	if effect.Range != 0 || effect.Kind == guild.Probes {
		fields = append(fields,
			numberField(f, "Range in feet", 0, guild.MaxScore, func(t *talent) *int { return &t.Talent.Effect.Range }))
	}
	return append(fields,
		parsedField(f, "In your own words (optional)", "A line for each Force; {amount} is the figure", 2, linesFormat,
			func(t *talent) *[]string { return &t.Talent.Effect.Wording }))
}

var linesFormat = form.Format[[]string]{
	Write: func(list []string) string { return strings.Join(list, "\n") },
	Read:  func(text string) ([]string, error) { return pieces(text, "\n"), nil },
}

var diceFormat = form.Format[[]dice.Expr]{
	Write: func(list []dice.Expr) string {
		var words []string
		for _, figure := range list {
			if !figure.IsZero() || len(list) > 1 {
				words = append(words, figure.String())
			}
		}
		return strings.Join(words, ", ")
	},
	Read: func(text string) (list []dice.Expr, _ error) {
		for _, piece := range pieces(text, ",") {
			figure, err := dice.Parse(piece)
			if err != nil {
				return nil, err
			}
			list = append(list, figure)
		}
		return list, nil
	},
}
