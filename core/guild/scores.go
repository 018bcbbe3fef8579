// Package guild holds what all of Multiverse Adventurers Guild shares: the ruleset, scores, rolls, weapons,
// Talents and the stat block. Comments name rulings by their numbers in docs/rules.md.
package guild

import (
	"encoding/json"
	"strings"

	"guildhall/core/internal/enum"
	"guildhall/core/wording"
)

// Stat is one of the six stats.
type Stat uint8

// The stats, physical then mental.
const (
	Strength Stat = iota
	Dexterity
	Endurance
	Intuition
	Education
	Charisma
	StatCount = iota
)

var statNames = enum.Names[Stat]{"strength", "dexterity", "endurance", "intuition", "education", "charisma"}

// AllStats lists the stats in the order of the sheet.
func AllStats() []Stat { return statNames.All() }

func (s Stat) String() string { return keyLabel(statNames.Name(s)) }

// Short is the three-letter form: Str, Dex.
func (s Stat) Short() string { return s.String()[:3] }

// Physical reports whether the stat counts toward Resilience rather than Ego.
func (s Stat) Physical() bool { return s <= Endurance }

// MarshalText implements encoding.TextMarshaler.
func (s Stat) MarshalText() ([]byte, error) { return statNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Stat) UnmarshalText(text []byte) error { return statNames.Unmarshal(text, s) }

// Skill is one of the nine skills.
type Skill uint8

// The skills. AttackSkill pairs with Strength in melee and Dexterity at range.
const (
	AttackSkill Skill = iota
	Athletics
	Influence
	Knowledge
	Observation
	Outdoors
	Sneak
	Technology
	Vehicle
	SkillCount = iota
)

var skillNames = enum.Names[Skill]{
	"attack", "athletics", "influence", "knowledge", "observation", "outdoors", "sneak", "technology", "vehicle"}

// AllSkills lists the skills in the order of the sheet, Attack first.
func AllSkills() []Skill { return skillNames.All() }

func (s Skill) String() string { return keyLabel(skillNames.Name(s)) }

// Stat is the stat that the skill is usually rolled with.
func (s Skill) Stat() Stat {
	return [SkillCount]Stat{
		Strength, Endurance, Charisma, Education, Intuition, Intuition, Dexterity, Education, Dexterity}[s]
}

// MarshalText implements encoding.TextMarshaler.
func (s Skill) MarshalText() ([]byte, error) { return skillNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Skill) UnmarshalText(text []byte) error { return skillNames.Unmarshal(text, s) }

// Stats holds a score for each Stat. It is stored by name.
type Stats [StatCount]int

// Physical is Str + Dex + End.
func (s Stats) Physical() int { return s[Strength] + s[Dexterity] + s[Endurance] }

// Mental is Int + Edu + Cha.
func (s Stats) Mental() int { return s[Intuition] + s[Education] + s[Charisma] }

// MarshalJSON implements json.Marshaler.
func (s Stats) MarshalJSON() ([]byte, error) { return marshalScores[Stat](s[:]) }

// UnmarshalJSON implements json.Unmarshaler.
func (s *Stats) UnmarshalJSON(text []byte) error { return unmarshalScores[Stat](text, s[:]) }

// Skills holds a score for each Skill. It is stored by name.
type Skills [SkillCount]int

// MarshalJSON implements json.Marshaler.
func (s Skills) MarshalJSON() ([]byte, error) { return marshalScores[Skill](s[:]) }

// UnmarshalJSON implements json.Unmarshaler.
func (s *Skills) UnmarshalJSON(text []byte) error { return unmarshalScores[Skill](text, s[:]) }

func marshalScores[K Stat | Skill](scores []int) ([]byte, error) {
	named := make(map[K]int, len(scores))
	for i, score := range scores {
		if score != 0 {
			named[K(i)] = score
		}
	}
	return json.Marshal(named)
}

func unmarshalScores[K Stat | Skill](text []byte, scores []int) error {
	var named map[K]int
	if err := json.Unmarshal(text, &named); err != nil {
		return err
	}
	for i := range scores {
		scores[i] = named[K(i)]
	}
	return nil
}

// keyLabel turns a stored name such as "light-melee" into the label "Light melee".
func keyLabel(key string) string { return wording.Capital(strings.ReplaceAll(key, "-", " ")) }
