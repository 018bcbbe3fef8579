package pregen

import (
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

// Request asks for a Hero. Whatever it leaves empty is suggested.
type Request struct {
	Name, Archetype, Species string
	Level                    int
	Seed                     uint64
}

// Hero makes a legal, named Hero with XP spent. The same request gives the same Hero.
func (c *Catalogue) Hero(r *guild.Ruleset, req Request) hero.Hero {
	h := hero.Hero{Name: strings.TrimSpace(req.Name)}
	h.Archetype, h.Species = strings.TrimSpace(req.Archetype), strings.TrimSpace(req.Species)
	if a, ok := c.ArchetypeNamed(req.Archetype); ok {
		h.Archetype = a.Name
	}
	if s, ok := c.SpeciesNamed(req.Species); ok {
		h.Species = s.Name
	}
	h.SetLevel(r, req.Level)
	h.Settled = h.Level(r)
	c.Fill(r, &h, req.Seed)
	return h
}

// MaxParty is the most Heroes made at once.
const MaxParty = 12

// Party makes Heroes of different roles, archetypes and first names.
func (c *Catalogue) Party(r *guild.Ruleset, size, level int, seed uint64) []hero.Hero {
	rand := dice.NewRand(seed)
	roles := AllRoles()
	roles = append(roles[:3], shuffled(&rand, roles[3:])...)
	var party []hero.Hero
	var pool []Archetype
	before := c.members()
	c = c.ForParty(func() []hero.Hero { return slices.Concat(before, party) })
	for n := range size {
		if len(pool) == 0 {
			pool = shuffled(&rand, c.Archetypes)
		}
		i := max(slices.IndexFunc(pool, func(a Archetype) bool { return a.Role == roles[n%len(roles)] }), 0)
		req := Request{Archetype: pool[i].Name, Level: level}
		pool = slices.Delete(pool, i, i+1)
		var h hero.Hero
		for range 20 {
			req.Seed = rand.Uint64()
			h = c.Hero(r, req)
			if !slices.ContainsFunc(party, func(other hero.Hero) bool { return alike(&h, &other, n) }) {
				break
			}
		}
		h.Suggested = append(h.Suggested, hero.ArchetypePart)
		party = append(party, h)
	}
	return party
}

// Newcomer makes a Hero whose archetype and name nobody in a party has, if it can find one.
func (c *Catalogue) Newcomer(r *guild.Ruleset, party []hero.Hero, level int, seed uint64) (h hero.Hero) {
	rand := dice.NewRand(seed)
	everyone := append(c.members(), party...)
	c = c.ForParty(func() []hero.Hero { return everyone })
	repeats := func(other hero.Hero) bool { return other.Archetype == h.Archetype || other.Name == h.Name }
	for range 50 {
		if h = c.Hero(r, Request{Level: level, Seed: rand.Uint64()}); !slices.ContainsFunc(party, repeats) {
			break
		}
	}
	return h
}

// alike reports whether two Heroes are easily confused. Only a small party can be all of different species.
func alike(a, b *hero.Hero, size int) bool {
	given, _, _ := strings.Cut(a.Name, " ")
	return strings.HasPrefix(b.Name, given) || a.Species == b.Species && size < 5
}

// SampleParty is four level 2 Heroes to try the app with.
func SampleParty(r *guild.Ruleset) []hero.Hero {
	var party []hero.Hero
	for i, req := range []Request{
		{Name: "Karga Redtusk", Archetype: "Barbarian", Species: "Orc"},
		{Name: "Imani Calloway", Archetype: "Gunslinger", Species: "Human"},
		{Name: "Borrin Deepdelve", Archetype: "Cleric", Species: "Dwarf"},
		{Name: "Zanna Gimbal", Archetype: "Hacker", Species: "Gnome"},
	} {
		req.Level, req.Seed = 2, uint64(i+1)
		party = append(party, Builtin().Hero(r, req))
	}
	return party
}
