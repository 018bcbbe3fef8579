package pregen

import (
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Role is what an archetype does for a party. A mixed party takes one of each before any twice.
type Role string

// The roles.
const (
	Warrior Role = "warrior"
	Shooter Role = "shooter"
	Healer  Role = "healer"
	Talker  Role = "talker"
	Expert  Role = "expert"
	Scout   Role = "scout"
	Mystic  Role = "mystic"
)

// AllRoles lists the roles in the order in which a party needs them.
func AllRoles() []Role { return []Role{Warrior, Healer, Shooter, Talker, Expert, Scout, Mystic} }

// Style is the kind of attack that an archetype favors. The zero value is whichever suits the stats.
type Style string

// The styles.
const (
	EitherStyle Style = ""
	Melee       Style = "melee"
	Ranged      Style = "ranged"
)

// Archetype is a ready-made idea of a Hero. The GM's own are library documents.
type Archetype struct {
	record.Header
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Role        Role   `json:"role,omitempty"`
	// World is the kind of setting that the archetype comes from, for the newcomer's questions.
	World string      `json:"world,omitempty"`
	Stats guild.Stats `json:"stats"`
	// Good and Weak each run from the most marked to the least.
	Good  []guild.Skill `json:"good,omitempty"`
	Weak  []guild.Skill `json:"weak,omitempty"`
	Style Style         `json:"style,omitempty"`

	Talents     []string     `json:"talents,omitempty"`
	Weapons     []Arms       `json:"weapons,omitempty"`
	Items       []hero.Label `json:"items,omitempty"`
	Traits      []hero.Label `json:"traits,omitempty"`
	Contacts    []string     `json:"contacts,omitempty"`
	Reputations []string     `json:"reputations,omitempty"`
}

// Arms is a weapon that an archetype carries, under one of several names.
type Arms struct {
	Class   guild.WeaponClass `json:"class"`
	Names   []string          `json:"names"`
	Dual    bool              `json:"dual,omitempty"`
	Magical bool              `json:"magical,omitempty"`
}

// Kind implements record.Document.
func (*Archetype) Kind() record.Kind { return "archetype" }

// Title implements record.Document.
func (a *Archetype) Title() string { return a.Name }

// Keywords is the text that a search for archetypes looks through.
func (a *Archetype) Keywords() string {
	return strings.Join([]string{a.Name, a.Description, a.GoodAt(), string(a.Role)}, " ")
}

// Aptitude is how good an archetype is at a skill.
type Aptitude string

// The aptitudes.
const (
	Good     Aptitude = "Good"
	Ordinary Aptitude = "Ordinary"
	Weak     Aptitude = "Weak"
)

// Aptitude says how good the archetype is at a skill.
func (a *Archetype) Aptitude(s guild.Skill) Aptitude {
	switch {
	case slices.Contains(a.Good, s):
		return Good
	case slices.Contains(a.Weak, s):
		return Weak
	}
	return Ordinary
}

// SetAptitude sets what Aptitude returns.
func (a *Archetype) SetAptitude(s guild.Skill, to Aptitude) {
	is := func(other guild.Skill) bool { return other == s }
	a.Good, a.Weak = slices.DeleteFunc(a.Good, is), slices.DeleteFunc(a.Weak, is)
	switch to {
	case Good:
		a.Good = append(a.Good, s)
	case Weak:
		a.Weak = append(a.Weak, s)
	}
}

// GoodAt names the archetype's best stat and skills.
func (a *Archetype) GoodAt() string { return a.marked(slices.Max(a.Stats[:]), a.Good) }

// WeakAt names the archetype's worst stat and skills.
func (a *Archetype) WeakAt() string { return a.marked(slices.Min(a.Stats[:]), a.Weak) }

func (a *Archetype) marked(score int, skills []guild.Skill) string {
	words := []string{guild.Stat(slices.Index(a.Stats[:], score)).String()}
	for _, s := range skills {
		words = append(words, s.String())
	}
	return strings.Join(words, ", ")
}

// Species is a kind of person. The GM's own are library documents.
type Species struct {
	record.Header
	Name        string       `json:"name"`
	Description string       `json:"description,omitempty"`
	GoodAt      string       `json:"good_at,omitempty"`
	WeakAt      string       `json:"weak_at,omitempty"`
	Talents     []string     `json:"talents,omitempty"`
	Archetypes  []string     `json:"archetypes,omitempty"` // the ones common among them
	Traits      []hero.Label `json:"traits,omitempty"`
	GivenNames  []string     `json:"given_names,omitempty"`
	FamilyNames []string     `json:"family_names,omitempty"`
}

// Kind implements record.Document.
func (*Species) Kind() record.Kind { return "species" }

// Title implements record.Document.
func (s *Species) Title() string { return s.Name }
