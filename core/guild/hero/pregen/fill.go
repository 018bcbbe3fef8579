package pregen

import (
	"hash/fnv"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

// Parts lists what can be suggested, each after the parts that it depends on.
func Parts() []hero.Part {
	return []hero.Part{
		hero.ArchetypePart, hero.SpeciesPart, hero.NamePart, hero.StatsPart, hero.SkillsPart,
		hero.StylePart, hero.WeaponsPart,
		hero.SpendingPart, hero.TalentsPart, hero.ItemsPart, hero.TraitsPart, hero.ContactsPart,
		hero.ReputationPart, hero.StoryPart}
}

// Open reports whether a part may be suggested: it is empty, or holds only an earlier suggestion.
// A list is always open, since its rows are kept or replaced one by one.
func Open(h *hero.Hero, p hero.Part) bool {
	if slices.Contains(h.Suggested, p) {
		return true
	}
	blank := func(text string) bool { return strings.TrimSpace(text) == "" }
	switch p {
	case hero.ArchetypePart:
		return blank(h.Archetype)
	case hero.SpeciesPart:
		return blank(h.Species)
	case hero.NamePart:
		return blank(h.Name)
	case hero.ReputationPart:
		return blank(h.Reputation)
	case hero.StatsPart:
		return h.Start.Stats == guild.Stats{}
	case hero.SkillsPart:
		return h.Start.Skills == guild.Skills{}
	case hero.StylePart:
		return h.Start.Melee == 0 && h.Start.Ranged == 0
	case hero.SpendingPart:
		return len(h.Purchases)+len(h.Choices) == 0
	case hero.StoryPart:
		return slices.ContainsFunc(h.Story.Prompts(), func(p hero.Prompt) bool { return blank(*p.Answer) })
	default:
		return true
	}
}

// Fill suggests the given parts, or all of them if none is given. It replaces nothing that the user chose or typed.
// The same seed gives the same suggestions, and an archetype's stats and skills come as printed.
func (c *Catalogue) Fill(r *guild.Ruleset, h *hero.Hero, seed uint64, parts ...hero.Part) {
	for _, p := range Parts() {
		if len(parts) == 0 || slices.Contains(parts, p) {
			c.suggest(r, h, p, seed, false)
		}
	}
}

// Reroll suggests a part afresh, and then refits whichever suggestions followed from it.
func (c *Catalogue) Reroll(r *guild.Ruleset, h *hero.Hero, p hero.Part, seed uint64) {
	if Open(h, p) {
		c.suggest(r, h, p, seed, true)
		c.Refit(r, h, p, seed)
	}
}

// Refit brings the suggestions that follow from a part into line with it, after the part has changed.
func (c *Catalogue) Refit(r *guild.Ruleset, h *hero.Hero, changed hero.Part, seed uint64) {
	var follow []hero.Part
	switch changed {
	case hero.ArchetypePart:
		c.Fill(r, h, seed, Parts()[1:]...)
		return
	case hero.SpeciesPart:
		follow = []hero.Part{hero.NamePart, hero.TraitsPart}
	case hero.StylePart:
		follow = []hero.Part{hero.WeaponsPart, hero.SpendingPart, hero.TalentsPart}
	case hero.TalentsPart:
		// A Talent bought by hand is paid for out of the suggested purchases.
		if slices.Contains(h.Suggested, hero.SpendingPart) && h.Unspent(r) < 0 {
			c.maker(r, h, hero.SpendingPart, seed).buyAfresh()
			h.Disown(hero.SpendingPart)
		}
	case hero.StatsPart, hero.SkillsPart:
		follow = []hero.Part{hero.SpendingPart, hero.TalentsPart}
	case hero.SpendingPart:
		follow = []hero.Part{hero.TalentsPart}
	default:
		return
	}
	for _, p := range follow {
		if slices.Contains(h.Suggested, p) {
			c.suggest(r, h, p, seed, false)
		}
	}
	c.maker(r, h, hero.ContactsPart, seed).fitContacts(slices.Contains(h.Suggested, hero.ContactsPart))
}

func (c *Catalogue) suggest(r *guild.Ruleset, h *hero.Hero, p hero.Part, seed uint64, vary bool) {
	if !Open(h, p) {
		return
	}
	m := c.maker(r, h, p, seed)
	m.vary = vary
	steps := map[hero.Part]func(){
		hero.ArchetypePart: m.pickArchetype, hero.SpeciesPart: m.pickSpecies, hero.NamePart: m.pickName,
		hero.StatsPart: m.arrangeStats, hero.SkillsPart: m.arrangeSkills, hero.StylePart: m.pickStyle,
		hero.WeaponsPart: m.arm, hero.SpendingPart: m.spend, hero.TalentsPart: m.pickTalents,
		hero.ItemsPart: m.pickItems, hero.TraitsPart: m.pickTraits, hero.ContactsPart: m.pickContacts,
		hero.ReputationPart: m.pickReputation, hero.StoryPart: m.tellStory,
	}
	// A story that is partly the user's has only its blanks filled, and stays the user's.
	owned := p == hero.StoryPart && h.Story != (hero.Story{}) && !slices.Contains(h.Suggested, p)
	steps[p]()
	if !owned {
		h.Disown(p)
	}
}

// maker suggests one part. Each part draws on its own stream, so that changing one leaves the others as they were.
type maker struct {
	*Catalogue
	rules     *guild.Ruleset
	hero      *hero.Hero
	archetype Archetype
	species   Species
	rand      dice.Rand
	// vary asks for something other than the printed or the present answer.
	vary bool
}

func (c *Catalogue) maker(r *guild.Ruleset, h *hero.Hero, p hero.Part, seed uint64) *maker {
	stream := fnv.New64a()
	stream.Write([]byte(p))
	m := &maker{Catalogue: c, rules: r, hero: h, rand: dice.NewStream(seed, stream.Sum64())}
	m.archetype, _ = c.ArchetypeNamed(h.Archetype)
	m.species, _ = c.SpeciesNamed(h.Species)
	return m
}

func shuffled[T any](rand *dice.Rand, list []T) []T {
	list = slices.Clone(list)
	for i := len(list) - 1; i > 0; i-- {
		j := rand.Roll(i+1) - 1
		list[i], list[j] = list[j], list[i]
	}
	return list
}

// pick returns one of the list, or "" if it is empty. A re-roll avoids the present value when it can.
func (m *maker) pick(list []string, present string) string {
	for _, s := range shuffled(&m.rand, list) {
		if !m.vary || s != present || len(list) == 1 {
			return s
		}
	}
	return ""
}
