package tune

import (
	"math"

	"guildhall/core/guild"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

// Might is a rough measure of a combatant that adds up over a side: the root of the damage that it deals in a round
// times the damage that it takes to drop. It only picks which creatures to try. Forecasts decide the rest.

// partyFigures is what might is measured against.
type partyFigures struct {
	heroes, tier       int
	toHit, defense, hp int // averages
	// might and damage are of all the Heroes together.
	might, damage float64
}

func figuresOf(party forecast.Party, e *encounter.Encounter) (p partyFigures) {
	var blocks []guild.StatBlock
	level := 0
	for _, h := range e.Fighting(party.Heroes) {
		b := h.StatBlock(party.Rules)
		blocks, level, p.hp = append(blocks, b), level+b.Level, p.hp+b.MaxHP
		p.toHit, p.defense = p.toHit+max(b.Melee, b.Ranged), p.defense+b.Defense
	}
	if p.heroes = len(blocks); p.heroes == 0 {
		return p
	}
	p.toHit, p.defense, p.hp = p.toHit/p.heroes, p.defense/p.heroes, p.hp/p.heroes
	p.tier = party.Rules.Row(level/p.heroes, func(t guild.Tier) guild.Band { return t.Levels })
	// Talents add more to the Heroes' weapons as they rise.
	talents := 1 + 0.12*float64(level)/float64(p.heroes)
	for i := range blocks {
		damage := talents * p.damageOf(&blocks[i])
		p.might, p.damage = p.might+math.Sqrt(damage*p.bulkOf(&blocks[i])), p.damage+damage
	}
	return p
}

// matchFor is about the might of foes who give the party a fight of some difficulty.
func (p *partyFigures) matchFor(d forecast.Difficulty) float64 {
	return p.might * [...]float64{0.5, 0.85, 1.1, 1.25, 1.35, 1.55}[d]
}

func (p *partyFigures) mightOf(r *guild.Ruleset, g *encounter.Group) float64 {
	b := p.tokenOf(r, g)
	return float64(g.Count) * math.Sqrt(p.damageOf(&b)*p.bulkOf(&b))
}

// roundsFor is about how long the party takes to drop one token of a group.
func (p *partyFigures) roundsFor(r *guild.Ruleset, g *encounter.Group) float64 {
	return p.bulkOf(new(p.tokenOf(r, g))) / p.damage * 0.6
}

// tokenOf has a minion group stand as one creature. It takes a blow for each head, and hits less as it shrinks.
func (p *partyFigures) tokenOf(r *guild.Ruleset, g *encounter.Group) guild.StatBlock {
	b := g.Creature.StatBlock(r)
	if g.Minions > 0 {
		b.MaxHP, b.Defense, b.Routine = (2+3*p.tier)*g.Minions, r.MinionCard(&b).Defense, nil
		b.Attacks = []guild.Attack{{ToHit: (g.Minions + 1) / 2, Damage: r.Combat.MinionDamage}}
	}
	return b
}

// bulkOf is the damage that has to be aimed at a combatant to drop it.
func (p *partyFigures) bulkOf(b *guild.StatBlock) float64 {
	return float64(max(b.MaxHP, 1)) / guild.Chance(b.Defense, p.toHit)
}

// damageOf is what a combatant deals in a round.
func (p *partyFigures) damageOf(b *guild.StatBlock) (damage float64) {
	blow := func(a guild.Attack) float64 { return max(a.Damage.Mean(), 1) * guild.Chance(p.defense, a.ToHit) }
	for _, i := range b.Routine {
		damage += blow(b.Attacks[i])
	}
	for _, a := range b.Attacks {
		damage = max(damage, blow(a))
	}
	for _, a := range b.Abilities {
		each := 0.75 * max(a.Damage.Mean()+a.Ongoing.Mean(), 0) / float64(max(a.Every, 1))
		if a.When == guild.AfterHeroTurn && a.Every <= 1 {
			damage += each * float64(p.heroes)
		} else {
			damage += each / 2
		}
	}
	return damage
}
