package tactics

import (
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// blockOnSide is what those who share a profile have in common.
type blockOnSide struct {
	block int
	side  combat.Side
}

// summonedBlocks lists the fight's blocks that a Summons may bring in. There is one, unless others share its name.
func summonedBlocks(e *combat.Engine, s *guild.Summons) (blocks []int) {
	for i, b := range e.Fight().Blocks {
		if b.Name == s.Block.Name && b.Minions == (s.Block.Kind == guild.KindMinion) {
			blocks = append(blocks, i)
		}
	}
	return blocks
}

// addSummonable adds to a copy of a fight's state one of each creature that could be summoned, so that it can be
// appraised before it comes.
func addSummonable(e *combat.Engine, s *combat.State) {
	for id := range e.IDs {
		for _, a := range e.Block(id).Abilities {
			if a.Summons == nil {
				continue
			}
			for _, i := range summonedBlocks(e, a.Summons) {
				b := &e.Fight().Blocks[i]
				f := combat.Fighter{Block: i, Side: e.Fighter(id).Side, MaxHP: max(b.MaxHP, 1), Energy: b.MaxEnergy}
				if b.Minions {
					f.MaxHP, f.Energy = min(max(a.Summons.Count, 1), e.Fight().Rules.Combat.MinionGroup), 0
				}
				f.HP = f.MaxHP
				s.Fighters = append(s.Fighters, f)
				s.Order = append(s.Order, combat.ID(len(s.Fighters)))
			}
		}
	}
}

// roster is who is in a fight.
type roster struct {
	sides    [combat.Bystanders + 1][]combat.ID
	profiles []*profile // by ID, and nil for those who have left
}

// copyFrom reuses the roster's own memory.
func (r *roster) copyFrom(other *roster) {
	r.profiles = append(r.profiles[:0], other.profiles...)
	for side, ids := range other.sides {
		r.sides[side] = append(r.sides[side][:0], ids...)
	}
}

// addArrivals adds to the Chooser's roster those who have been summoned since it was last brought up to date.
func (c *Chooser) addArrivals() {
	for id := combat.ID(len(c.profiles)); int(id) <= len(c.e.State().Fighters); id++ {
		f := c.e.Fighter(id)
		p := c.byBlock[blockOnSide{f.Block, f.Side}]
		c.profiles, c.budgets = append(c.profiles, p), append(c.budgets, budget{})
		if p != nil {
			c.sides[f.Side] = append(c.sides[f.Side], id)
			c.budget(id, 1)
		}
	}
}
