package combat

// Expiry is the start or end of someone's turn in a given round. The zero value never comes.
type Expiry struct {
	Of    ID   `json:"of"`
	Round int  `json:"round"`
	End   bool `json:"end,omitempty"`
}

// until is the start or end of someone's nth turn from now, not counting one that has begun.
func (e *Engine) until(of ID, turns int, end bool) Expiry {
	round := e.s.Round + turns
	if e.Fighter(of).Went < e.s.Round {
		round--
	}
	return Expiry{Of: of, Round: round, End: end}
}

func (e *Engine) schedule(x Expiry) {
	if x.Of == Nobody {
		return
	}
	if f := e.Fighter(x.Of); f.Due == 0 || x.Round < f.Due {
		f.Due = x.Round
	}
}

// expire ends whatever lasts until this edge of a turn, or until an earlier one that a held turn never reached.
func (e *Engine) expire(of ID, end bool) {
	if due := e.s.Fighters[of-1].Due; due != 0 && due <= e.s.Round {
		e.expireDue(of, end)
	}
}

func (e *Engine) expireDue(of ID, end bool) {
	e.Fighter(of).Due = 0
	for i := range e.s.Fighters {
		for f, at := &e.s.Fighters[i], 0; at < len(f.Effects); at++ {
			if x := &f.Effects[at]; x.Until.Of == of && e.lapses(x.Until, end) {
				e.endEffect(ID(i+1), x)
				at--
			}
		}
	}
	for i := len(e.s.Zones) - 1; i >= 0; i-- {
		if until := e.s.Zones[i].Until; until.Of == of && e.lapses(until, end) {
			e.clearZone(i)
		}
	}
}

// lapses reports whether an expiry has come at this edge of its turn, and otherwise schedules it again.
func (e *Engine) lapses(x Expiry, end bool) bool {
	if x.Round < e.s.Round || x.Round == e.s.Round && (end || !x.End) {
		return true
	}
	e.schedule(x)
	return false
}
