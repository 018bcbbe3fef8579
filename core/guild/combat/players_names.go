package combat

// HealthOf is how someone or something looks with so many HP left.
func HealthOf(hp, most int) Health {
	switch {
	case hp <= 0:
		return Down
	case hp >= most:
		return Unhurt
	case 2*hp > most:
		return Hurt
	case 4*hp > most:
		return Bloodied
	}
	return Failing
}

// PlayersNames gives what the players call a combatant, or "" for one out of sight. It has no number until they have
// seen another like it.
func (e *Engine) PlayersNames() func(ID) string {
	known, seen := e.Fork(), map[string]int{}
	known.noteSeen()
	for id := range known.IDs {
		if !known.secret(id) {
			seen[e.block(id).title]++
		}
	}
	return func(id ID) string {
		switch {
		case !e.exists(id) || !e.InSight(id):
			return ""
		case seen[e.block(id).title] > 1 || known.Fighter(id).Number > 1:
			return known.Name(id)
		}
		return e.block(id).title
	}
}
