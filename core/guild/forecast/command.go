package forecast

import "guildhall/core/guild/combat"

// compose begins the command that apply or do will give.
func (p *player) compose(kind combat.CommandKind, actor, target combat.ID) *combat.Command {
	c := &p.command
	*c = combat.Command{}
	c.Kind, c.Actor, c.Target = kind, actor, target
	return c
}

func (p *player) order(kind combat.CommandKind, actor, target combat.ID) bool {
	p.compose(kind, actor, target)
	return p.do()
}

// do gives the command, and answers every question that comes of it.
func (p *player) do() bool {
	ok := p.apply()
	p.answerAll()
	return ok
}

func (p *player) apply() bool {
	if p.seen != nil {
		p.given = p.command
	}
	events, err := p.e.ApplyInPlace(&p.command)
	if p.tally.commands++; err != nil {
		p.tally.refusals++
		return false
	}
	if p.seen != nil {
		p.seen(p.given, events)
	}
	return true
}

func (p *player) set(id combat.ID, field combat.Field, from, to int) {
	if from != to {
		c := p.compose(combat.Set, combat.Nobody, id)
		c.Field, c.Amount = field, to
		p.do()
	}
}
