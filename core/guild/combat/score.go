package combat

import (
	"strings"

	"guildhall/core/guild"
	"guildhall/core/internal/enum"
)

// Score is anything that is added to a d20: a skill with its stat, a bare stat, or a score that resists.
type Score uint8

// The scores: the skills and stats in the order of package guild, then the rest.
const (
	NoScore Score = iota
	ScoreAttack
	ScoreAthletics
	ScoreInfluence
	ScoreKnowledge
	ScoreObservation
	ScoreOutdoors
	ScoreSneak
	ScoreTechnology
	ScoreVehicle
	ScoreStrength
	ScoreDexterity
	ScoreEndurance
	ScoreIntuition
	ScoreEducation
	ScoreCharisma
	ScoreResilience
	ScoreEgo
	ScoreMelee
	ScoreRanged
)

// AllScores lists what can be rolled.
func AllScores() []Score { return scoreNames.All()[1:] }

var scoreNames = enum.Names[Score]{
	"no-score", "attack", "athletics", "influence", "knowledge", "observation", "outdoors", "sneak", "technology",
	"vehicle", "strength", "dexterity", "endurance", "intuition", "education", "charisma", "resilience", "ego",
	"melee", "ranged"}

func (s Score) String() string { return scoreNames.Name(s) }

// MarshalText implements encoding.TextMarshaler.
func (s Score) MarshalText() ([]byte, error) { return scoreNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Score) UnmarshalText(text []byte) error { return scoreNames.Unmarshal(text, s) }

var scoreLabels = func() (labels []string) {
	for _, name := range scoreNames {
		labels = append(labels, strings.ToUpper(name[:1])+name[1:])
	}
	return labels
}()

// Label is the score's name on a sheet.
func (s Score) Label() string { return scoreLabels[s] }

func (s Score) skill() (guild.Skill, bool) {
	return guild.Skill(s - ScoreAttack), s >= ScoreAttack && s <= ScoreVehicle
}

func statScore(s guild.Stat) Score { return ScoreStrength + Score(s) }

func scoreOf(save guild.Save) Score {
	switch save {
	case guild.AthleticsSave:
		return ScoreAthletics
	case guild.ResilienceSave:
		return ScoreResilience
	case guild.EgoSave:
		return ScoreEgo
	default:
		return NoScore
	}
}

// Bonus is what a combatant adds to a d20 for a score, before the dice of Talents.
func (e *Engine) Bonus(id ID, s Score) int {
	f, b := e.Fighter(id), e.block(id)
	shaped := func(stat guild.Stat) int {
		if stat.Physical() {
			return f.Shape[stat]
		}
		return 0
	}
	switch skill, isSkill := s.skill(); {
	case isSkill:
		return b.Skills[skill] + shaped(skill.Stat())
	case s >= ScoreStrength && s <= ScoreCharisma:
		stat := guild.Stat(s - ScoreStrength)
		return b.Stats[stat] + shaped(stat)
	case s == ScoreResilience:
		return b.Resilience
	case s == ScoreEgo:
		return b.Ego
	case b.Minions && s != NoScore:
		return f.HP
	case s == ScoreMelee:
		return b.Melee + shaped(guild.Strength) + f.HitShift
	case s == ScoreRanged:
		return b.Ranged + shaped(guild.Dexterity) + f.HitShift
	}
	return 0
}

// resistTN is the TN of an attack on a combatant's Ego, Resilience or Athletics (R7).
func (e *Engine) resistTN(id ID, s Score) int {
	return e.fight.Rules.Rolls.ResistBase + e.Bonus(id, s) + e.block(id).Level
}
