package encounter

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// Label gives figures the names and marks that they will have when the fight begins. Those whom the players will
// see are numbered first, so that no gap tells of the others.
func Label(m *grid.Map, figures []Figure) {
	var (
		order  []*Figure
		tokens []combat.Token
	)
	numbers := map[string]int{}
	var party []grid.Footprint
	for i := range figures {
		if figures[i].Hero != nil {
			party = append(party, figures[i].Stands())
		}
	}
	unseen := func(f *Figure) bool {
		return f.secret(m) || m != nil && m.LineOfSight && len(party) > 0 && f.Hero == nil &&
			!m.Shows(party, f.Stands())
	}
	for _, secret := range []bool{false, true} {
		for i := range figures {
			if f := &figures[i]; unseen(f) == secret {
				title := f.Title()
				numbers[title]++
				order = append(order, f)
				tokens = append(tokens, combat.Token{Title: title, Number: numbers[title], Secret: secret})
			}
		}
	}
	for i, mark := range combat.Marks(tokens) {
		f, t := order[i], tokens[i]
		if f.Name, f.Mark = t.Title, mark; numbers[t.Title] > 1 {
			f.Name = fmt.Sprintf("%s %d", t.Title, t.Number)
		}
	}
}

// Title is the figure's name without a number.
func (f *Figure) Title() string { return f.block().Title() }

func (f *Figure) block() *combat.Block {
	return &combat.Block{StatBlock: f.Block, Minions: f.Minions > 0}
}

func (f *Figure) secret(m *grid.Map) bool {
	return f.Hidden || f.When.Arrives() || !f.Ally && (m.Conceals(f.Stands()) || f.block().AlwaysInvisible())
}
