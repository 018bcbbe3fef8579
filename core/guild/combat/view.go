package combat

import (
	"slices"

	"guildhall/core/guild/combat/grid"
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
	switch {
	case f.HP <= 0 || f.Status == Out || f.Status == Dead:
		return Down
	case f.HP >= f.MaxHP:
		return Unhurt
	case 2*f.HP > f.MaxHP:
		return Hurt
	case 4*f.HP > f.MaxHP:
		return Bloodied
	}
	return Failing
}

// View is all that the players may see.
type View struct {
	Round int
	// Active is Nobody on the turn of someone whom they cannot see.
	Active ID
	// Map has its fogged squares made Open, and keeps the fog itself.
	Map *grid.Map
	// Figures are in turn order.
	Figures []Figure
	// Zones are the squares of walls and lanes that are clear of fog.
	Zones []grid.Cell
}

// Figure is a combatant as the players see it.
type Figure struct {
	ID      ID
	Name    string
	Picture record.PictureID
	Side    Side
	Status  Status
	Health  Health
	Stands  grid.Footprint
	// HP and MaxHP are 0 for anyone outside the party. Heads is 0 for anyone but minions.
	HP, MaxHP, Heads int
	// Conditions are those that anyone can see.
	Conditions []Condition
}

// PlayersView leaves out the hidden, the invisible, what is under fog, and foes' numbers.
func (e *Engine) PlayersView() View {
	m := e.s.Map
	v := View{Round: e.s.Round, Map: m.Clone()}
	if m != nil {
		w, h := m.Size()
		for i := range w * h {
			if c := (grid.Cell{X: i % w, Y: i / w}); m.Fogged(c) {
				v.Map.Paint(grid.Open, c)
			}
		}
	}
	for _, z := range e.s.Zones {
		v.Zones = append(v.Zones, slices.DeleteFunc(slices.Clone(z.Cells), m.Fogged)...)
	}
	for _, id := range e.s.Order {
		f, k := e.Fighter(id), e.kit(id)
		if f.Hidden || !f.Status.OnBoard() || f.Side != Party && (f.Unseen() || m.Conceals(e.Footprint(id))) {
			continue
		}
		figure := Figure{ID: id, Name: e.Name(id), Picture: k.Picture, Side: f.Side, Status: f.Status, Health: f.health(), Stands: e.Footprint(id)}
		if k.Minions {
			figure.Heads = f.HP
		} else if f.Side == Party {
			figure.HP, figure.MaxHP = f.HP, f.MaxHP
		}
		for _, x := range f.Effects {
			if x.Condition >= Prone && x.Condition < Custom && !slices.Contains(figure.Conditions, x.Condition) {
				figure.Conditions = append(figure.Conditions, x.Condition)
			}
		}
		if v.Figures = append(v.Figures, figure); id == e.s.Active {
			v.Active = id
		}
	}
	return v
}
