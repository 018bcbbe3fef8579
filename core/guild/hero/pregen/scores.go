package pregen

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

// arrangeStats ranks the stats as the archetype does, then gives them the ruleset's array, which house rules may have changed.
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
	ranged := m.archetype.Style == Ranged || m.archetype.Style == EitherStyle && stats[guild.Dexterity] > stats[guild.Strength]
	if m.vary {
		ranged = !m.ranged()
	}
	m.hero.SetStyle(m.rules, ranged)
}

func (m *maker) ranged() bool { return m.hero.Start.Ranged > m.hero.Start.Melee }

func (m *maker) fighter() bool { return m.archetype.Role == Warrior || m.archetype.Role == Shooter }

func (m *maker) spend() {
	m.hero.Purchases, m.hero.Choices = nil, nil
	m.choose()
	m.buy()
}

// choose makes the open level choices.
func (m *maker) choose() {
	h, r := m.hero, m.rules
	boons := []hero.Boon{hero.TalentBoon, hero.DefenseBoon, hero.AttackBoon, hero.TalentBoon}
	if m.fighter() {
		boons = []hero.Boon{hero.AttackBoon, hero.DefenseBoon, hero.AttackBoon, hero.TalentBoon}
	}
	boons = shuffled(&m.rand, boons)
	open := h.OpenChoices(r)
	for i, level := range open {
		h.Choose(level, boons[i%len(boons)])
	}
	// The user's own free Talents may rest on a choice that has just been made differently.
	for _, level := range open {
		if m.ownTalents() > h.FreeTalents(r, h.Level(r)) {
			h.Choose(level, hero.TalentBoon)
		}
	}
}

// buy takes whichever step gives the most for its price, until the XP runs out.
func (m *maker) buy() {
	h, r, worth := m.hero, m.rules, m.worth()
	for left := h.Unspent(r); ; {
		best, bestPrice := hero.Score(0), 0
		for _, s := range hero.AllScores() {
			price, forSale := h.Price(r, s)
			if forSale && m.inCharacter(s) && price > 0 && price <= left && worth[s] > 0 && (bestPrice == 0 || worth[s]*bestPrice > worth[best]*price) {
				best, bestPrice = s, price
			}
		}
		if bestPrice == 0 {
			return
		}
		h.Buy(best)
		left -= bestPrice
	}
}

// inCharacter keeps a score from climbing so far from where it began that the archetype is lost.
func (m *maker) inCharacter(s hero.Score) bool {
	start := hero.Hero{Start: m.hero.Start}
	from := start.Rank(m.rules, s)
	return s == hero.DefenseRating || m.hero.Rank(m.rules, s)-from < 2+m.hero.Level(m.rules)/7 && (from >= 0 || m.hero.Rank(m.rules, s) < 1)
}

func (m *maker) ownTalents() int {
	n := 0
	for _, t := range m.hero.Talents {
		if t.Source == hero.Granted && !t.Suggested {
			n++
		}
	}
	return n
}

// worth weighs one step of each score. Weaknesses are worth nothing, so that a Hero keeps a shape at level 10.
func (m *maker) worth() map[hero.Score]int {
	start, worth := m.hero.Start, map[hero.Score]int{}
	for _, s := range guild.AllStats() {
		worth[hero.StatScore(s)] = [...]int{0, 6, 15, 40, 110}[min(max(start.Stats[s]+1, 0), 4)]
	}
	for _, s := range guild.AllSkills() {
		worth[hero.SkillScore(s)] = [...]int{0, 4, 12, 50}[min(max(start.Skills[s]+1, 0), 3)]
	}
	stat, modifier, fight := guild.Strength, hero.MeleeModifier, 22
	if m.ranged() {
		stat, modifier = guild.Dexterity, hero.RangedModifier
	}
	if m.fighter() {
		fight = 70
	}
	worth[hero.StatScore(stat)] += fight
	worth[hero.SkillScore(guild.AttackSkill)], worth[modifier], worth[hero.DefenseRating] = fight, fight, 28
	worth[hero.StatScore(guild.Endurance)] += 3 * m.hero.Level(m.rules)
	for _, s := range hero.AllScores() {
		worth[s] *= 75 + m.rand.Roll(50)
	}
	return worth
}
