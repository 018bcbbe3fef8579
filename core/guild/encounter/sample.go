package encounter

import (
	"errors"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// tollhouse is the sample's map. H is a Hero, and the digits are the groups in order.
var tollhouse = []string{
	"..................",
	".o.......#########",
	"......o..#...#...#",
	"..H....3.#.0.+.2.#",
	"...H.....#o..#...#",
	"..H..o..0/...##++#",
	"...H.o...#.......#",
	"..H......#..1.4..#",
	"...H...0.#......o#",
	".......o.###//####",
	"..oo......0.0.....",
	"..................",
}

// Sample is a fight that tests four Heroes of level 2, with something of everything: a map, minions and an ambush.
func Sample(r *guild.Ruleset, compendium record.Shelf[creature.Creature], party []hero.Hero) (Encounter, error) {
	var groups []Group
	for _, foe := range []struct {
		id        record.ID
		shorthand string
		count     int
	}{
		{"bestiary-goblin-scrapper", "Goblin Scrapper +3/14/8", 5},
		{"bestiary-goblin-scrapper", "Goblin Scrapper +3/14/8", 1},
		{"bestiary-giant", "Giant +6/12/12", 1},
		{"bestiary-toll-troll", "Toll Troll +7/14/38", 1},
		{"bestiary-hedge-witch", "Hedge Witch +3/12/14", 1},
	} {
		c, err := fromBestiary(r, compendium, foe.id, foe.shorthand)
		if err != nil {
			return Encounter{}, err
		}
		groups = append(groups, NewGroup(r, &c, foe.count))
	}
	e := Encounter{
		Name: "The Tollhouse",
		Notes: "A witch and her goblins have taken the tollhouse on the only road to the rift, " +
			"and want one boot from every traveller. " +
			"The strongroom holds forty left boots and the Guild's missing Chronoline.",
		Tactics: "The troll holds the road while the scrappers fall back through the door, " +
			"where the minions and the witch wait. " +
			"The Giant is asleep in the strongroom: reveal it in round 3, or when a door there opens.",
		Groups: groups, WholeParty: true,
	}
	e.Groups[1].Minions, e.Groups[2].Hidden = UsualMinions(r), true
	e.AddHeroes(party...)
	var err error
	if e.Map, err = grid.New(len(tollhouse[0]), len(tollhouse)); err != nil {
		return Encounter{}, err
	}
	placed := 0
	for y, row := range tollhouse {
		for x, mark := range row {
			c := grid.Cell{X: x, Y: y}
			e.Map.SetFog(x > 13 && x < 17 && y > 1 && y < 5, c)
			switch terrain := strings.IndexRune(".#o+/", mark); {
			case terrain >= 0:
				e.Map.Paint(grid.Terrain(terrain), c)
			case mark != 'H':
				g := &e.Groups[mark-'0']
				g.At = append(g.At, c)
			case placed < len(e.Party):
				e.Party[placed].At = &c
				placed++
			}
		}
	}
	return e, nil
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
