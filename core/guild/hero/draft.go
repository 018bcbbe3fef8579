package hero

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/wording"
)

// Play is one of the book's three levels of play. It decides how much the wizard asks.
type Play string

// The levels of play.
const (
	BasicPlay    Play = "basic"
	CampaignPlay Play = "campaign"
	AdvancedPlay Play = "advanced"
)

// Fit returns the nearest level to the given one that suits the level of play.
func (p Play) Fit(level int) int {
	switch p {
	case BasicPlay:
		return 0
	case CampaignPlay:
		return 1
	default:
		return max(level, 1)
	}
}

// RaisedTo returns the level of play for a Hero who is moved to a level.
func (p Play) RaisedTo(level int) Play {
	switch {
	case level > 1:
		return AdvancedPlay
	case level == 1 && p == BasicPlay:
		return CampaignPlay
	}
	return p
}

// Draft is the wizard's place in a half-made Hero.
type Draft struct {
	Step string `json:"step,omitempty"`
	Play Play   `json:"play,omitempty"`
	// NPC marks a humanoid who goes to the compendium when finished.
	NPC  bool   `json:"npc,omitempty"`
	Seed uint64 `json:"seed,string"`
}

// Part is a piece of a Hero that can be suggested and re-rolled by itself.
type Part string

// The parts.
const (
	NamePart       Part = "name"
	ArchetypePart  Part = "archetype"
	SpeciesPart    Part = "species"
	StatsPart      Part = "stats"
	SkillsPart     Part = "skills"
	StylePart      Part = "style"
	WeaponsPart    Part = "weapons"
	ItemsPart      Part = "items"
	TraitsPart     Part = "traits"
	ContactsPart   Part = "contacts"
	ReputationPart Part = "reputation"
	StoryPart      Part = "story"
	TalentsPart    Part = "talents"
	SpendingPart   Part = "spending" // level choices and purchases
)

func (p Part) String() string {
	if p == SpendingPart {
		return "Level choices and XP"
	}
	return wording.Capital(string(p))
}

// Own marks a part as the user's, so that no suggestion replaces it.
func (h *Hero) Own(p Part) {
	h.Suggested = slices.DeleteFunc(h.Suggested, func(q Part) bool { return q == p })
}

// Disown marks a part as a suggestion, which another may replace.
func (h *Hero) Disown(p Part) {
	if !slices.Contains(h.Suggested, p) {
		h.Suggested = append(h.Suggested, p)
	}
}

// AssignStat gives a stat one of the starting values. Whichever stat held it takes the old value in exchange.
func (h *Hero) AssignStat(r *guild.Ruleset, s guild.Stat, value int) {
	Assign(h.Start.Stats[:], r.Heroes.StatArray, int(s), value)
	h.Own(StatsPart)
}

// AssignSkill is AssignStat for a skill.
func (h *Hero) AssignSkill(r *guild.Ruleset, s guild.Skill, value int) {
	Assign(h.Start.Skills[:], r.Heroes.SkillArray, int(s), value)
	h.Own(SkillsPart)
}

// SetStyle gives the starting attack modifier to ranged or to melee.
func (h *Hero) SetStyle(r *guild.Ruleset, ranged bool) {
	h.Start.Melee, h.Start.Ranged = r.Heroes.StyleBonus, 0
	if ranged {
		h.Start.Melee, h.Start.Ranged = 0, r.Heroes.StyleBonus
	}
	h.Own(StylePart)
}

// Assign gives the i-th score a value by swapping. Scores end as an arrangement of the array, whatever they were.
func Assign(scores, array []int, i, value int) {
	Arrange(scores, array)
	if j := slices.Index(scores, value); j >= 0 && scores[i] != value {
		scores[i], scores[j] = scores[j], scores[i]
	}
}

// Arrange replaces scores with the values of a starting array, the best to the best. Ties go to the earlier.
func Arrange(scores, array []int) {
	order := make([]int, len(scores))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return scores[b] - scores[a] })
	values := descending(array, len(scores))
	for rank, i := range order {
		scores[i] = values[rank]
	}
}

// descending returns n values from the best down. A house-ruled array that is too short is made up with zeros.
func descending(values []int, n int) []int {
	out := make([]int, n)
	copy(out, values)
	slices.SortFunc(out, func(a, b int) int { return b - a })
	return out
}
