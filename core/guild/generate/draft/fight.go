package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/theme"
	"guildhall/core/record"
)

const (
	lateRound    = 3
	roundsToHold = 5
)

func (d *Draft) foeNames(s slot) (names []string) {
	if s.kind == finale {
		names = append(names, literal(d.people[villain].Name))
	}
	for _, f := range s.scene.Foes {
		names = append(names, cmp.Or(f.Name, f.Like))
	}
	return names
}

func (d *Draft) fight(s slot) (*encounter.Encounter, error) {
	e := &encounter.Encounter{WholeParty: true, Tactics: d.writer(asItIs).inScene(s.scene, s.scene.Tactics),
		Objective: encounter.Objective{Goal: s.scene.Goal}}
	if s.scene.Goal == combat.HoldOut {
		e.Objective.Rounds = roundsToHold
	}
	e.AddHeroes(d.Heroes...)
	if s.kind == finale {
		boss, err := d.boss()
		if err != nil {
			return nil, err
		}
		e.Groups = append(e.Groups, boss)
		if e.Objective.Leader = e.Refer(0); d.request.Monster != nil {
			e.Groups = append(e.Groups, encounter.NewGroup(d.Rules, d.request.Monster, 1))
			e.Groups[1].Locked = true
		}
	}
	for i, f := range s.scene.Foes {
		g, err := d.group(f, f.Name)
		if err != nil {
			return nil, err
		}
		if i == 0 && s.kind != finale && !g.IsUnique(d.Rules) {
			g.Count = max(len(d.Heroes)-len(s.scene.Foes)+1, 1)
		}
		g.Minions = min(g.Minions, max(len(d.Heroes), 2))
		e.Groups = append(e.Groups, g)
	}
	kind, _, err := battlemap.ParseKind(s.scene.Maps[s.seed%uint64(len(s.scene.Maps))])
	e.Map = battlemap.Generate(battlemap.Request{Kind: kind, Setting: d.setting, Seed: s.seed})
	e.PlaceEveryone(d.Rules, d.Heroes)
	return e, err
}

// boss is the villain with the numbers that the GM has given them, or else with the theme's.
func (d *Draft) boss() (encounter.Group, error) {
	npc := &d.people[villain]
	if npc.ID != "" && npc.Creature != "" {
		own, err := d.Creatures.Get(npc.Creature)
		if !errors.Is(err, record.ErrNotFound) {
			g := encounter.NewGroup(d.Rules, &own, 1)
			g.Creature.Name, g.Creature.Unique, g.Minions = npc.Title(), new(true), 0
			return g, err
		}
	}
	g, err := d.group(d.story.Boss, npc.Title())
	g.Creature.Unique, g.Creature.Face, g.Creature.Picture = new(true), npc.FaceInUse(), npc.Picture
	return g, err
}

// group brings one of the bestiary's creatures to the party's tier, and with a name makes it the story's own.
func (d *Draft) group(f theme.Foe, name string) (encounter.Group, error) {
	all := bestiary.All()
	i := slices.IndexFunc(all, func(c creature.Creature) bool { return c.Name == f.Like })
	if i < 0 {
		return encounter.Group{}, fmt.Errorf("the bestiary has no %s", f.Like)
	}
	g := encounter.NewGroup(d.Rules, &all[i], 1)
	c := &g.Creature
	if f.Late {
		g.Entrance = encounter.Entrance{When: combat.InRound, Round: lateRound}
	}
	if c.Tier(d.Rules) != d.tier() {
		balance.Rescale(d.Rules, c, d.tier())
	}
	if name == "" {
		return g, nil
	}
	g.Source, g.Seen, g.Base = "", "", nil
	c.Face = c.FaceInUse()
	c.Name, c.Icon, c.Setting, c.Unique = name, cmp.Or(f.Icon, c.Icon), d.setting.String(), new(false)
	c.Flavour, c.Tactics, c.Notes = "", "", ""
	if len(c.Attacks) > 0 {
		c.Attacks[0].Name = cmp.Or(f.Attack, c.Attacks[0].Name)
	}
	c.Abilities = slices.DeleteFunc(c.Abilities, func(a guild.Ability) bool { return a.Summons != nil })
	for n, renamed := range f.Abilities[:min(len(f.Abilities), len(c.Abilities))] {
		c.Abilities[n].Name, c.Abilities[n].Text = renamed, ""
	}
	return g, nil
}
