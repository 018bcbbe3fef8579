package hero

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/record"
)

// OwnTalent is a Talent of the GM's own, as kept in the library.
type OwnTalent struct {
	record.Header
	Talent guild.Talent `json:"talent"`
}

// Kind implements record.Document.
func (*OwnTalent) Kind() record.Kind { return "talent" }

// Title implements record.Document.
func (o *OwnTalent) Title() string { return o.Talent.Name }

// SetMechanic changes what the Talent does. It starts from the figures of the catalogue's first Talent with that
// mechanic, since the board needs some that the editor does not ask for.
func (o *OwnTalent) SetMechanic(r *guild.Ruleset, kind guild.EffectKind) {
	effect := guild.Effect{Kind: kind}
	i := slices.IndexFunc(r.Talents.Catalogue, func(t guild.Talent) bool { return t.Effect.Kind == kind })
	if i >= 0 && kind != guild.Judged {
		effect = r.Talents.Catalogue[i].Effect
		effect.Wording, effect.When, effect.Brawn, effect.Upgrade = nil, "", false, 0
	}
	o.Talent.Effect = effect
	if kind.Info().Amount != "" && o.Talent.Amount(o.Talent.MinForce).IsZero() {
		o.Talent.Effect.Amount = dice.D(1, 4)
	}
}

// Figures is the effect's main figure, or one for each Force.
func (o *OwnTalent) Figures() []dice.Expr {
	if steps := o.Talent.Effect.Steps; len(steps) > 0 {
		return steps
	}
	return []dice.Expr{o.Talent.Effect.Amount}
}

// SetFigures sets what Figures returns.
func (o *OwnTalent) SetFigures(figures []dice.Expr) {
	e := &o.Talent.Effect
	if e.Amount, e.Steps = (dice.Expr{}), figures; len(figures) == 1 {
		e.Amount, e.Steps = figures[0], nil
	}
}

// WithOwnTalents returns rules whose catalogue also holds the GM's Talents, leaving out any that are unfinished.
func WithOwnTalents(r *guild.Ruleset, own []OwnTalent) *guild.Ruleset {
	var talents []guild.Talent
	for _, o := range own {
		if o.Talent.Check() == nil {
			o.Talent.ID = guild.TalentID(o.ID)
			talents = append(talents, o.Talent)
		}
	}
	if len(talents) == 0 {
		return r
	}
	return r.WithTalents(talents...)
}

// BookTalents lists the Talents of the rules that are not among the GM's own.
func BookTalents(r *guild.Ruleset, own []OwnTalent) (book []OwnTalent) {
	for _, t := range r.Talents.Catalogue {
		if !slices.ContainsFunc(own, func(o OwnTalent) bool { return guild.TalentID(o.ID) == t.ID }) {
			book = append(book, OwnTalent{Talent: t})
		}
	}
	return book
}
