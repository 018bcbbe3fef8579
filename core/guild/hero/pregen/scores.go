package pregen

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

// arrangeStats ranks the stats as the archetype does, then gives them the ruleset's own array.
func (m *maker) arrangeStats() {
	ranks := m.archetype.Stats
	best := slices.Max(ranks[:])
	for i, score := range ranks {
		ranks[i] *= 10
		switch {
		case m.vary && score == best && best != 0:
			ranks[i] += 100 // a variation keeps what the archetype is known for
		case m.vary || m.archetype.Stats == guild.Stats{}:
			ranks[i] += m.rand.Roll(30)
		}
	}
	hero.Arrange(ranks[:], m.rules.Heroes.StatArray)
	m.hero.Start.Stats = ranks
}

// arrangeSkills puts the archetype's good skills first and its weak ones last. The rest follow their stats,
// with Attack ahead, since every Hero ends up in fights.
func (m *maker) arrangeSkills() {
	var ranks guild.Skills
	for _, s := range guild.AllSkills() {
		ranks[s] = m.hero.Start.Stats[s.Stat()]
		if s == guild.AttackSkill {
			ranks[s] = 10
		}
		if m.vary {
			ranks[s] += m.rand.Roll(12)
		}
		if i := slices.Index(m.archetype.Good, s); i >= 0 {
			ranks[s] = 100 - i
		} else if i := slices.Index(m.archetype.Weak, s); i >= 0 {
			ranks[s] = -100 + i
		}
	}
	hero.Arrange(ranks[:], m.rules.Heroes.SkillArray)
	m.hero.Start.Skills = ranks
}

func (m *maker) pickStyle() {
	stats := m.hero.Start.Stats
	ranged := m.archetype.Style == Ranged ||
		m.archetype.Style == EitherStyle && stats[guild.Dexterity] > stats[guild.Strength]
	if m.vary {
		ranged = !m.ranged()
	}
	m.hero.SetStyle(m.rules, ranged)
}

func (m *maker) ranged() bool { return m.hero.Start.Ranged > m.hero.Start.Melee }

func (m *maker) inStyle(class guild.WeaponClass) bool { return class.Ranged() == m.ranged() }

func (m *maker) fighter() bool { return m.archetype.Role == Warrior || m.archetype.Role == Shooter }
