package pregen

import (
	"slices"

	"guildhall/core/guild"
)

// Question is one of the few that lead a newcomer to an archetype.
type Question struct {
	Text    string
	Answers []Answer
}

// Answer favors some archetypes over others.
type Answer struct {
	Text string
	fit  func(*Archetype) int
}

// Questions lists the questions. None needs any knowledge of the rules.
func Questions() []Question {
	roles := func(text string, roles ...Role) Answer {
		return Answer{text, func(a *Archetype) int { return points(slices.Contains(roles, a.Role), 5) }}
	}
	stat := func(text string, s guild.Stat) Answer {
		return Answer{text, func(a *Archetype) int { return a.Stats[s] }}
	}
	world := func(text, world string) Answer {
		return Answer{text, func(a *Archetype) int { return points(a.World == world, 3) }}
	}
	return []Question{
		{"A fight breaks out. Where are you?", []Answer{
			roles("In the thick of it", Warrior), roles("Lining up a shot", Shooter),
			roles("Keeping my friends alive", Healer),
			roles("Behind them, unseen", Scout), roles("Readying something clever", Expert, Mystic),
			roles("Still negotiating", Talker)}},
		{"A guarded door is in your way. What do you do?", []Answer{
			stat("Break it down", guild.Strength), stat("Slip past", guild.Dexterity),
			stat("Outlast the guard", guild.Endurance),
			stat("Spot another way in", guild.Intuition), stat("Work out the lock", guild.Education),
			stat("Get invited in", guild.Charisma)}},
		{"Which stories do you like best?", []Answer{
			world("Swords and sorcery", "myth"), world("Wilds and frontiers", "wilds"),
			world("Crime and spies", "streets"), world("Chrome and starships", "future")}},
	}
}

func points(earned bool, n int) int {
	if earned {
		return n
	}
	return 0
}

// Recommend returns the three archetypes that fit the answers best, the best first.
func (c *Catalogue) Recommend(answers []Answer) []Archetype {
	fit := func(a *Archetype) (total int) {
		for _, answer := range answers {
			total += answer.fit(a)
		}
		return total
	}
	ranked := slices.Clone(c.Archetypes)
	slices.SortStableFunc(ranked, func(a, b Archetype) int { return fit(&b) - fit(&a) })
	return ranked[:min(3, len(ranked))]
}
