package forecast

import (
	"math"

	"guildhall/core/guild/combat"
)

// answerAll makes each decision that the engine waits for.
func (p *player) answerAll() {
	for d := &p.e.State().Pending; d.Question != combat.NoQuestion; {
		p.answer(*d)
	}
}

func (p *player) answer(d combat.Decision) {
	f, book := p.e.Fighter(d.Who), p.leg.books[d.Who]
	accepted := false
	if p.wants(&d, f) {
		if d.Question.OffersAttack() {
			target := d.Against
			if target == combat.Nobody {
				target = p.target(d.Who, f)
			}
			accepted = p.attack(d.Who, target)
		}
		// On a map, the engine knows who is in reach.
		if !accepted {
			p.compose(combat.Accept, d.Who, combat.Nobody)
			accepted = p.apply()
		}
	}
	switch {
	case !accepted:
		if p.compose(combat.Decline, d.Who, combat.Nobody); !p.apply() {
			panic("the engine would not take no for an answer")
		}
	case d.Talent != 0:
		if feature, own := book.features[d.Talent]; own {
			p.tally.used[feature]++
		}
	}
	if accepted && f.Side == combat.Foes && d.Question.OffersAttack() {
		p.source = book.source
		p.blame()
	}
}

func (p *player) wants(d *combat.Decision, f *combat.Fighter) bool {
	switch {
	case d.Question == combat.AskFreeAttack, d.Question == combat.AskLastMinion, d.Question == combat.AskThreat:
		return true
	case !p.sensible, d.Energy > p.spendable(d.Who, f):
		return false
	case d.Question == combat.AskParry && d.Buy:
		// Energy goes on a roll only if the average one would do.
		return float64(d.Gap) <= p.e.MeanAmount(d.Talent, d.Force)+0.5
	case d.Question == combat.AskFortune:
		return float64(d.Gap) <= math.Floor(p.e.MeanAmount(d.Talent, d.Force))*float64(d.Force*p.e.Talent(d.Talent).Effect.Factor)
	}
	return true
}
