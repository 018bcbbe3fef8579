package match

import (
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Settle writes HP, Energy, used items and deaths back, in one step that can be undone.
func (m *Match) Settle() error {
	if m.Record.Settled() {
		return ErrSettled
	}
	step, err := m.Engine.Play(combat.Command{Kind: combat.Note, Text: "The results are written back to the Heroes."})
	if err != nil {
		return err
	}
	return m.withTable(func(also ...record.Document) error { return m.replay.Record(step, also...) }, m.settle)
}

func (m *Match) settle(heroes []hero.Hero, c *campaign.Campaign) {
	m.Record.Settle(len(m.Log()), m.Summary(), heroes, c)
}

// withTable changes the fight's Heroes and campaign as they are now, and saves them with a move of the journal.
func (m *Match) withTable(move func(...record.Document) error, change func([]hero.Hero, *campaign.Campaign)) error {
	var heroes []hero.Hero
	for _, id := range m.Record.Heroes() {
		if h, err := m.store.Heroes.Get(id); err == nil {
			heroes = append(heroes, h)
		} else if !errors.Is(err, record.ErrNotFound) {
			return err
		}
	}
	c, err := m.campaign()
	if err != nil {
		return err
	}
	docs := []record.Document{m.Record}
	for i := range heroes {
		docs = append(docs, &heroes[i])
	}
	if c != nil {
		docs = append(docs, c)
	}
	return m.atomically(func() error {
		change(heroes, c)
		return move(docs...)
	})
}

// campaign is nil if the fight had none, or it is gone.
func (m *Match) campaign() (*campaign.Campaign, error) {
	c, err := m.store.Campaigns.Get(m.Record.Campaign)
	if errors.Is(err, record.ErrNotFound) {
		return nil, nil
	}
	return &c, err
}

// Latecomers lists the library's Heroes who could still join.
func (m *Match) Latecomers() ([]hero.Hero, error) {
	all, err := m.store.Heroes.All()
	for id := range m.IDs {
		all = slices.DeleteFunc(all, func(h hero.Hero) bool { return h.ID == m.Block(id).Source })
	}
	return slices.DeleteFunc(all, func(h hero.Hero) bool { return h.Dead || h.Draft != nil }), err
}

// Welcome is the command that brings a Hero in, with their gear and proxies.
func (m *Match) Welcome(live *guild.Ruleset, h *hero.Hero) (combat.Command, error) {
	c, err := m.campaign()
	if err != nil {
		return combat.Command{}, err
	}
	entrant, proxies := m.Record.Latecomer(live, h, c)
	return m.Reinforce(entrant, proxies...), nil
}

// Update is the command that gives a combatant the numbers that the library has now.
func (m *Match) Update(live *guild.Ruleset, id combat.ID) (combat.Command, error) {
	block, err := m.latest(live, id)
	if err != nil {
		return combat.Command{}, fmt.Errorf("cannot update %s: %w", m.Name(id), err)
	}
	c := m.Refresh(id, block)
	if c.Index == m.Fighter(id).Block {
		return c, fmt.Errorf("%s is already the same as in the library", m.Name(id))
	}
	return c, nil
}

func (m *Match) latest(live *guild.Ruleset, id combat.ID) (guild.StatBlock, error) {
	source := m.Block(id).Source
	if !m.IsHero(id) {
		c, err := m.store.Creatures.Get(source)
		return c.StatBlock(m.Record.RulesFor(live)), err
	}
	h, err := m.store.Heroes.Get(source)
	if err != nil {
		return guild.StatBlock{}, err
	}
	c, err := m.campaign()
	if err != nil {
		return guild.StatBlock{}, err
	}
	entrant, _ := m.Record.Latecomer(live, &h, c)
	return entrant.Block, nil
}
