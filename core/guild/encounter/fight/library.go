package fight

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Latecomers lists the library's Heroes who could still join.
func (s *Session) Latecomers() ([]hero.Hero, error) {
	all, err := encounter.Available(s.store.Heroes)
	for id := range s.IDs {
		all = slices.DeleteFunc(all, func(h hero.Hero) bool { return h.ID == s.Block(id).Source })
	}
	return all, err
}

// JoinHero is the command that brings a Hero in, with their gear and proxies.
func (s *Session) JoinHero(h *hero.Hero) (combat.Command, error) {
	c, err := s.campaign()
	if err != nil {
		return combat.Command{}, err
	}
	entrant, proxies := s.Record.latecomer(s.store.Rules(), h, c)
	s.Record.Enter(h)
	s.blocks = 0 // so that the Record is saved even if an undone arrival has left the Hero's block in it
	return s.Reinforce(entrant, proxies...), nil
}

// Latest is a combatant's stat block as the library has it now, for Refresh, with the fields in which that differs.
func (s *Session) Latest(id combat.ID) (guild.StatBlock, []record.Change, error) {
	block, err := s.latest(id)
	if err != nil {
		return block, nil, fmt.Errorf("cannot update %s: %w", s.Name(id), err)
	}
	return block, record.Changes(&s.Block(id).StatBlock, &block), nil
}

func (s *Session) latest(id combat.ID) (guild.StatBlock, error) {
	source, live := s.Block(id).Source, s.store.Rules()
	if !s.IsHero(id) {
		return s.latestCreature(id)
	}
	h, err := s.store.Heroes.Get(source)
	if err != nil {
		return guild.StatBlock{}, err
	}
	c, err := s.campaign()
	if err != nil {
		return guild.StatBlock{}, err
	}
	entrant, _ := s.Record.latecomer(live, &h, c)
	return entrant.Block, nil
}

// latestCreature keeps the tuning of the group that the creature came in with, which is known by its stat block.
func (s *Session) latestCreature(id combat.ID) (guild.StatBlock, error) {
	then, err := s.arrival(id)
	if err != nil {
		return guild.StatBlock{}, err
	}
	arrived, rules := then.Block(id), s.Record.rulesFor(s.store.Rules())
	c, err := s.store.Creatures.Get(arrived.Source)
	if err != nil {
		return guild.StatBlock{}, err
	}
	for _, g := range s.Record.Tuned {
		if g.Source == c.ID && len(record.Changes(new(g.Creature.StatBlock(rules)), &arrived.StatBlock)) == 0 {
			c, _ = g.Updated(rules, &c)
			break
		}
	}
	return c.StatBlock(rules), nil
}

// JoinGroup is the command that brings in a group of creatures, worked out by the rules that the fight began with.
// It refuses a second of a unique creature.
func (s *Session) JoinGroup(g *encounter.Group) (combat.Command, error) {
	rules := s.Record.rulesFor(s.store.Rules())
	var present []string
	for id := range s.IDs {
		if s.Present(id) {
			present = append(present, s.Block(id).Title())
		}
	}
	if err := g.CheckUnique(rules, present); err != nil {
		return combat.Command{}, err
	}
	return s.Reinforce(g.Entrant(rules)), nil
}
