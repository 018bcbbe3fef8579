package hero

import (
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
