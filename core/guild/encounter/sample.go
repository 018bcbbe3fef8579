package encounter

import (
	"errors"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Sample is a fight that tests four Heroes of level 2, with something of everything: a map, minions and a sleeper.
func Sample(r *guild.Ruleset, compendium record.Shelf[creature.Creature], party []hero.Hero) (Encounter, error) {
	var groups []Group
	for _, foe := range []struct {
		id        record.ID
		shorthand string
		at        []grid.Cell
	}{
		{"bestiary-goblin-scrapper", "Goblin Scrapper +3/14/8",
			[]grid.Cell{xy(9, 10), xy(10, 8), xy(11, 6), xy(12, 10), xy(13, 7)}},
		{"bestiary-goblin-scrapper", "Goblin Scrapper +3/14/8", []grid.Cell{xy(13, 3)}},
		{"bestiary-giant", "Giant +6/12/12", []grid.Cell{xy(8, 3)}},
		{"bestiary-toll-troll", "Toll Troll +7/14/38", []grid.Cell{xy(7, 7)}},
		{"bestiary-hedge-witch", "Hedge Witch +3/12/14", []grid.Cell{xy(15, 5)}},
	} {
		c, err := fromBestiary(r, compendium, foe.id, foe.shorthand)
		if err != nil {
			return Encounter{}, err
		}
		g := NewGroup(r, &c, len(foe.at))
		g.At = foe.at
		groups = append(groups, g)
	}
	e := Encounter{
		Name: "The Tollhouse",
		Notes: "A witch and her goblins have taken the tollhouse on the only road to the rift, " +
			"and want one boot from every traveller. " +
			"The strongroom holds forty left boots and the Guild's missing Chronoline.",
		Tactics: "The troll holds the bridge while the scrappers watch the ford and fall back through the door, " +
			"where the minions and the witch wait. Nobody wants to be the one who wakes the Giant.",
		Groups: groups, WholeParty: true,
	}
	e.Groups[1].Minions, e.Groups[2].Entrance.When = UsualMinions(r), combat.Asleep
	e.AddHeroes(party...)
	for i, at := range []grid.Cell{xy(2, 7), xy(2, 8), xy(1, 6), xy(1, 9), xy(0, 8)} {
		if i < len(e.Party) {
			e.Party[i].At = &at
		}
	}
	var err error
	e.Map, err = tollhouse()
	return e, err
}

// fromBestiary is a creature of the bestiary, or its shorthand if the GM has deleted it.
func fromBestiary(
	r *guild.Ruleset, compendium record.Shelf[creature.Creature], id record.ID, shorthand string,
) (creature.Creature, error) {
	c, err := compendium.Get(id)
	if errors.Is(err, record.ErrNotFound) {
		return creature.Parse(r, shorthand)
	}
	return c, err
}
