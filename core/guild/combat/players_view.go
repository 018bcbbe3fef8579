package combat

import (
	"math"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/face"
	"guildhall/core/guild/grid"
	"guildhall/core/record"
)

// Health is how hurt someone looks.
type Health uint8

// The looks: at full HP, above half, above a quarter, above 0, and at 0 or less.
const (
	Unhurt Health = iota
	Hurt
	Bloodied
	Failing
	Down
)

func (h Health) String() string {
	return [...]string{"Unhurt", "Hurt", "Bloodied", "Failing", "Down"}[h]
}

func (f *Fighter) health() Health {
	if f.Status == Out || f.Status == Dead {
		return Down
	}
	return HealthOf(f.HP, f.MaxHP)
}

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

// View is all that the players know of a fight. It is the same as if those who are out of their sight did not exist.
type View struct {
	// Round is 0 before initiative, and when nobody in sight is left to take a turn.
	Round int
	// Map has no secrets, and has the squares that they do not know empty and under fog.
	Map *grid.Map
	// Dim is the squares that they have explored, and do not see now.
	Dim grid.Region
	// Figures are in turn order.
	Figures []Figure
	// Zones are the squares of walls and lanes that they see.
	Zones []grid.Cell
}

// Figure is a combatant as the players see it. It has no ID, since a gap in the IDs would tell of someone unseen.
type Figure struct {
	Name, Mark string
	Picture    record.PictureID
	Face       face.Face
	Side       Side
	Status     Status
	Health     Health
	Active     bool
	Unaware    bool
	Footprint  grid.Footprint
	// HP and MaxHP are 0 for anyone outside the party. Heads is 0 for anyone but minions.
	HP, MaxHP, Heads int
	// Conditions are those that anyone can see.
	Conditions []guild.Condition
}

// PlayersView is what the players know. It is empty until the fight is Shown.
func (e *Engine) PlayersView() View {
	known := e.Fork()
	if known.noteSeen(); !known.s.Shown {
		return View{}
	}
	marks, name := known.Marks(), e.PlayersNames()
	var v View
	if slices.ContainsFunc(e.s.Order, func(id ID) bool { return e.Fighter(id).takesTurns() && e.InSight(id) }) {
		known.skipUnseenTurns()
		v.Round = known.s.Round
	}
	v.Map, v.Dim, v.Zones = known.playersMap()
	for _, id := range known.s.Order {
		if !e.InSight(id) || !known.Fighter(id).Status.OnBoard() {
			continue
		}
		figure := known.figure(id)
		figure.Name, figure.Mark = name(id), marks[id-1]
		v.Figures = append(v.Figures, figure)
	}
	return v
}

// PlayersNames gives what the players call a combatant, or "" for one out of sight. It has no number until they have
// seen another like it.
func (e *Engine) PlayersNames() func(ID) string {
	known, seen := e.Fork(), map[string]int{}
	known.noteSeen()
	for id := range known.IDs {
		if !known.secret(id) {
			seen[e.title(id)]++
		}
	}
	return func(id ID) string {
		switch {
		case !e.exists(id) || !e.InSight(id):
			return ""
		case seen[e.title(id)] > 1 || known.Fighter(id).Number > 1:
			return known.Name(id)
		}
		return e.title(id)
	}
}

// skipUnseenTurns plays a fork on to the next turn of someone in sight, in the next round if need be. Otherwise the
// players would see a turn that is nobody's.
func (e *Engine) skipUnseenTurns() {
	s, before := &e.s, e.s.Clone()
	waitsFor := s.Active
	if waitsFor == Nobody {
		waitsFor = s.Pending.Who // a question between rounds
	}
	if waitsFor == Nobody || e.InSight(waitsFor) {
		return
	}
	unseen := func(id ID) bool { return !e.InSight(id) }
	for id := range e.IDs {
		if unseen(id) && e.Fighter(id).Present() {
			e.Fighter(id).Went = math.MaxInt
		}
	}
	s.Interrupted = slices.DeleteFunc(s.Interrupted, unseen)
	if s.Pending = (Decision{}); s.Active != Nobody {
		s.Agenda = append(s.Agenda[:0], task{Kind: taskNextTurn})
	}
	// Nothing is rolled or asked until the turn really begins.
	e.Plain, e.fight.Squads, e.fight.Objective = true, nil, Objective{}
	for id := range e.IDs {
		e.Fighter(id).Squad = 0
	}
	if m := s.Map; len(m.Hazards()) > 0 {
		defer func() { s.Map = m }()
		s.Map = m.Clone()
		s.Map.SetHazards(nil)
	}
	e.runAgenda()
	// Regeneration's die is not rolled until the turn really begins.
	for id := range e.IDs {
		if !e.block(id).Minions {
			e.Fighter(id).HP = before.Fighters[id-1].HP
		}
	}
}

// figure has no name or mark.
func (e *Engine) figure(id ID) Figure {
	f, b := e.Fighter(id), e.block(id)
	figure := Figure{Picture: b.Picture, Face: b.Face, Side: f.Side, Status: f.Status,
		Health: f.health(), Active: id == e.s.Active, Unaware: f.Unaware && f.Able(), Footprint: e.Footprint(id)}
	if b.Minions {
		figure.Heads = f.HP
	} else if f.Side == Party {
		figure.HP, figure.MaxHP = f.HP, f.MaxHP
	}
	for _, x := range f.Effects {
		if x.Condition.Is(guild.Obvious) && !slices.Contains(figure.Conditions, x.Condition) {
			figure.Conditions = append(figure.Conditions, x.Condition)
		}
	}
	return figure
}
