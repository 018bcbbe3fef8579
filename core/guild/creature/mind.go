package creature

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/face"
	"guildhall/core/record"
)

func (c *Creature) tagged(tags ...string) bool {
	return slices.ContainsFunc(c.Tags, func(has string) bool { return slices.Contains(tags, record.Fold(has)) })
}

// MindInUse is the Mind with a default for each part that the GM has left empty.
func (c *Creature) MindInUse(r *guild.Ruleset) guild.Mind {
	m := c.Mind
	if m.Role == "" {
		m.Role = c.usualRole(r)
	}
	m.Target = cmp.Or(m.Target, usualTargets[m.Role])
	morale, breaks := guild.FightsToTheEnd, guild.WhenAtHalfHP
	switch {
	case m.Role == guild.Boss || c.tagged("undead", "construct", "robot", "machine"):
	case c.Class == guild.KindMinion:
		morale, breaks = guild.Flees, guild.WhenLeaderFalls
	case c.Class == guild.KindNPC:
		morale, breaks = guild.Surrenders, guild.WhenLeaderFalls
	case c.tagged("animal", "beast"):
		morale, breaks = guild.Flees, guild.WhenHalfSideIsDown
	}
	m.Morale, m.Breaks = cmp.Or(m.Morale, morale), cmp.Or(m.Breaks, breaks)
	return m
}

var usualTargets = map[guild.Role]guild.TargetChoice{
	guild.Brute: guild.Nearest, guild.Skirmisher: guild.Weakest, guild.Sniper: guild.Weakest,
	guild.Controller: guild.MostDangerous, guild.Support: guild.Nearest, guild.Boss: guild.WhoeverHurtIt,
}

// usualRole goes by a tag that names one, then by the creature's abilities, and then by its numbers.
func (c *Creature) usualRole(r *guild.Ruleset) guild.Role {
	for _, role := range slices.Backward(guild.AllRoles()) {
		if c.tagged(string(role)) {
			return role
		}
	}
	has := func(match func(*guild.Ability) bool) bool {
		return slices.ContainsFunc(c.Abilities, func(a guild.Ability) bool { return match(&a) })
	}
	defense, hp := Benchmark(r, c.ToHit(r))
	switch {
	case has(func(a *guild.Ability) bool { return a.When == guild.AfterHeroTurn }):
		return guild.Boss
	case has(func(a *guild.Ability) bool { return a.Helps() && !a.HelpsOnlyItsUser() }):
		return guild.Support
	case has(func(a *guild.Ability) bool { return a.Harms() && a.Damage.IsZero() && a.Range != 0 }):
		return guild.Controller
	case c.attack(r, c.listed()[c.mainAttack(r)]).IsRanged():
		return guild.Sniper
	case c.Fly > 0, c.Speed != nil && *c.Speed > r.Combat.Move, c.Defense > defense && c.HP < hp:
		return guild.Skirmisher
	}
	return guild.Brute
}

// IsUnique reports whether there is only one of the creature. Unless the GM says otherwise, that is so of a boss, and
// of an NPC whose name does not end in a word for a kind of person, such as "guard".
func (c *Creature) IsUnique(r *guild.Ruleset) bool {
	switch words := record.Words(c.Name); {
	case c.Class == guild.KindMinion:
		return false
	case c.Unique != nil:
		return *c.Unique
	case c.Class == guild.KindNPC && len(words) > 0 && !face.IsCommonNoun(words[len(words)-1]):
		return true
	}
	return c.MindInUse(r).Role == guild.Boss
}

// FaceInUse is the Face, with an icon and a colour that suit the name and tags where the GM has chosen none.
func (c *Creature) FaceInUse() face.Face {
	if c.Icon != "" && c.Colour != "" {
		return c.Face
	}
	fallback := "daemon-skull"
	if c.Class == guild.KindNPC {
		fallback = "person"
	}
	suggested := face.Suggest(c.Name, c.Tags, fallback)
	return face.Face{Icon: cmp.Or(c.Icon, suggested.Icon), Colour: cmp.Or(c.Colour, suggested.Colour)}
}
