package forecast

import (
	"guildhall/core/dice"
	"guildhall/core/guild/combat"
)

// noPosition switches off the modifiers of position that hold even without a map.
var noPosition = combat.Sources(0).With(combat.FromProne).With(combat.FromCover)

// player plays trials one after another on its own engines. Once warm, it allocates nothing.
type player struct {
	plan     *Plan
	sensible bool
	engines  []*combat.Engine
	tally    tally
	// If set, opened is told of the start of each leg, and seen of every command that the engine accepts.
	opened func()
	seen   func(combat.Command, []combat.Event)

	// The fight in hand.
	leg *leg
	e   *combat.Engine
	// whim picks targets. It is apart from the engine's dice, so that the commands alone replay a fight.
	whim    dice.Rand
	minds   []mind // by ID
	down    []bool // by Hero
	taken   []int  // by Hero: the damage that has been put down to a source
	source  int
	targets []combat.ID
	// given keeps the command for seen, as it was before the engine filled it in.
	command, given combat.Command
}

func newPlayer(plan *Plan) *player {
	heroes := len(plan.legs[0].heroes)
	p := &player{plan: plan, sensible: plan.opts.Tactics == Sensible, tally: newTally(plan), down: make([]bool, heroes), taken: make([]int, heroes)}
	most := 0
	for _, l := range plan.legs {
		e := l.engine.Fork()
		e.Quiet = true
		p.engines, most = append(p.engines, e), max(most, len(l.books))
	}
	p.minds = make([]mind, most)
	return p
}

// play plays one trial through every leg that the party reaches.
func (p *player) play(trial int) combat.Outcome {
	p.whim = dice.NewStream(p.plan.opts.Seed, uint64(trial))
	clear(p.down)
	rounds, outcome := 0, combat.Won
	for i := 0; i < len(p.plan.legs) && outcome == combat.Won; i++ {
		if i > 0 && p.sensible {
			p.rest()
		}
		p.open(i)
		var n int
		n, outcome = p.fight()
		p.countLeg(i, n, outcome)
		rounds += n
	}
	p.countTrial(rounds, outcome)
	return outcome
}

// open returns a leg to its start, with new dice and the party as the last leg left it.
func (p *player) open(index int) {
	previous := p.e
	p.leg, p.e = p.plan.legs[index], p.engines[index]
	p.e.Load(p.leg.engine.State())
	p.e.Reseed(dice.NewRand(p.whim.Uint64()))
	if p.opened != nil {
		p.opened()
	}
	for id := combat.ID(1); index > 0 && int(id) <= p.leg.carried; id++ {
		was, now := previous.Fighter(id), p.e.Fighter(id)
		p.set(id, combat.FieldHP, now.HP, max(was.HP, 0))
		p.set(id, combat.FieldEnergy, now.Energy, was.Energy)
		p.set(id, combat.FieldPatches, now.Patches, was.Patches)
		p.set(id, combat.FieldGrenades, now.Grenades, was.Grenades)
		if was.Status == combat.Dead {
			c := p.compose(combat.Leave, combat.Nobody, id)
			c.Status = combat.Dead
			p.do()
		}
	}
	for i, id := range p.leg.heroes {
		p.taken[i] = p.e.Fighter(id).Tally.Taken
	}
	if p.sensible {
		p.makeUpMinds(len(p.plan.legs) - index)
	}
}

// fight plays to the end and has the dying roll it out. A stalemate stays Undecided.
func (p *player) fight() (rounds int, outcome combat.Outcome) {
	s := p.e.State()
	first, limit := max(s.Round, 1), p.plan.opts.roundCap()
	if p.plan.running {
		p.takeUp()
	}
	if s.Phase == combat.Preparing {
		if p.sensible {
			p.prepare()
		}
		p.order(combat.Start, combat.Nobody, combat.Nobody)
	}
	for outcome = p.e.Outcome(); outcome == combat.Undecided && s.Round-first < limit; {
		if id := s.Active; id != combat.Nobody && p.turn(id) {
			if outcome = p.e.Outcome(); outcome != combat.Undecided {
				break
			}
		}
		if !p.order(combat.EndTurn, combat.Nobody, combat.Nobody) {
			break
		}
	}
	rounds = min(s.Round-first+1, limit)
	p.order(combat.Finish, combat.Nobody, combat.Nobody)
	return rounds, outcome
}

// takeUp settles what the board left in the air, and then puts the map away.
func (p *player) takeUp() {
	s := p.e.State()
	if s.Active != combat.Nobody && p.leg.books[s.Active] != nil {
		p.source = p.leg.books[s.Active].source
	}
	p.answerAll()
	if s.Map != nil {
		p.order(combat.Redraw, combat.Nobody, combat.Nobody)
	}
	for _, id := range p.leg.heroes {
		if f := p.e.Fighter(id); f.Holding && !f.Turn.Reaction {
			p.order(combat.Interrupt, id, combat.Nobody)
		}
	}
	p.blame()
}

// turn plays one turn short of ending it, and reports whether anything was done.
func (p *player) turn(id combat.ID) bool {
	f := p.e.Fighter(id)
	if f.Status != combat.InPlay || f.Turn.Lost || f.Side == combat.Bystanders {
		return false
	}
	if len(f.Effects) > 0 {
		if f.Has(combat.Compelled) {
			return false
		}
		if f.Has(combat.Grappled) && (f.HP <= 0 || f.Turn.Attack || !p.order(combat.BreakFree, id, combat.Nobody) || f.Has(combat.Grappled)) {
			return false
		}
	}
	book := p.leg.books[id]
	p.source = book.source
	if p.sensible && (len(f.Effects) > 0 || f.Side == combat.Party || !book.attacksOnly) {
		p.sensibleTurn(id, f)
	} else {
		p.attackAll(id, f)
	}
	if f.Side == combat.Foes {
		p.blame()
	}
	return true
}

// attackAll makes every attack of the attack action.
func (p *player) attackAll(id combat.ID, f *combat.Fighter) {
	for p.e.CanAttack(id) && p.attack(id, p.target(id, f)) {
		p.answerAll()
	}
}

func (p *player) attack(id, target combat.ID) bool {
	if target == combat.Nobody {
		return false
	}
	weapon, ok := p.e.BestWeapon(id, target)
	c := p.compose(combat.Attack, id, target)
	c.Weapon, c.Off = weapon, noPosition
	if !ok {
		// Plain tactics do not search for the invisible, and everyone can be reached.
		if c.Forced = !p.sensible && p.e.Fighter(target).Unseen(); !c.Forced {
			return false
		}
	}
	return p.apply()
}

// blame puts the Heroes' new wounds down to the current source.
func (p *player) blame() {
	for i, id := range p.leg.heroes {
		if taken := p.e.Fighter(id).Tally.Taken; taken != p.taken[i] {
			p.tally.heroes[i].taken[p.source] += taken - p.taken[i]
			p.taken[i] = taken
		}
	}
}
