package pregen

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

func (m *maker) spend() {
	m.hero.Choices = nil
	m.choose()
	m.buyAfresh()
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

// buyAfresh takes back the suggested purchases, and spends the XP again.
func (m *maker) buyAfresh() {
	h := m.hero
	h.Purchases = nil
	for i := range h.Weapons {
		if h.Weapons[i].Suggested {
			h.Weapons[i].Bought = 0
		}
	}
	// An enhancement on a weapon that the user chose could not be told from one that the user bought.
	m.buy(func(w hero.Weapon) bool { return w.Suggested })
}

// buy takes whichever step gives the most for its price, until the XP runs out. The steps are those of the scores,
// and the enhancement of the first weapon in the Hero's style that may be enhanced.
func (m *maker) buy(mayEnhance func(hero.Weapon) bool) {
	h, r, worth := m.hero, m.rules, m.worth()
	weapon := slices.IndexFunc(h.Weapons, func(w hero.Weapon) bool { return m.inStyle(w.Class) && mayEnhance(w) })
	for left := h.Unspent(r); ; {
		var take func()
		var bestWorth, bestPrice int
		consider := func(worth, price int, step func()) {
			if price > 0 && price <= left && worth > 0 && (take == nil || worth*bestPrice > bestWorth*price) {
				take, bestWorth, bestPrice = step, worth, price
			}
		}
		for _, s := range hero.AllScores() {
			if price, forSale := h.Price(r, s); forSale && m.inCharacter(s) {
				consider(worth[s], price, func() { h.Buy(s) })
			}
		}
		if weapon >= 0 {
			// A point of damage is worth about as much as a point to hit.
			if price, forSale := h.Weapons[weapon].Price(r); forSale {
				consider(worth[hero.SkillScore(guild.AttackSkill)], price, func() { h.Weapons[weapon].Bought++ })
			}
		}
		if take == nil {
			return
		}
		take()
		left -= bestPrice
	}
}

// inCharacter keeps a score from climbing so far from where it began that the archetype is lost.
func (m *maker) inCharacter(s hero.Score) bool {
	start := hero.Hero{Start: m.hero.Start}
	from := start.Rank(m.rules, s)
	rank, mostSteps := m.hero.Rank(m.rules, s), 2+m.hero.Level(m.rules)/7
	return s == hero.DefenseRating || rank-from < mostSteps && (from >= 0 || rank < 1)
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
