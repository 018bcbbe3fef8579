package tactics

import (
	"slices"

	"guildhall/core/guild"
)

// Feature is a Talent, an ability or a kind of gear that somebody in the fight has.
type Feature struct {
	Who, What string
	// WhyUnused is the reason to give if the tactics never pick it.
	WhyUnused string
	// Passive is true of what is at work with nobody choosing it.
	Passive bool
}

// NoFeature is the Feature of a Choice that uses none.
const NoFeature = -1

// EveryHero is Who for the Talents that nobody has to buy.
const EveryHero = "Every Hero"

// Why something goes unused.
const (
	needsMap       = "it needs a map"
	gmJudges       = "the GM judges its effect"
	notForFights   = "it is not for fighting"
	notWorthIt     = "it was not worth its Energy, slot or action here"
	aboveForce     = "it is above their Force"
	weaponBetter   = "an attack always did more"
	neverCalledFor = "the moment for it never came"
	onlyMinions    = "minions use no Talents"
	plainOnly      = "plain tactics only attack"
)

func isReaction(kind guild.EffectKind) bool {
	return kind == guild.Parries || kind == guild.Counters || kind == guild.FollowsOn || kind == guild.EndsTalent
}

// isAid is true of the Talents that are bought when the map calls for them, and not planned for.
func isAid(kind guild.EffectKind) bool {
	switch kind {
	case guild.AddsMovement, guild.RunsEvasively, guild.Flies, guild.Teleports, guild.Escapes, guild.FightsClose,
		guild.ExtendsRange, guild.ExtendsReach, guild.Disarming, guild.Goads, guild.RaisesWall:
		return true
	default:
		return false
	}
}

// reasonFor says why a Talent would go unused, and whether sensible tactics can use it at all.
func reasonFor(t *guild.Talent, onMap bool) (why string, usable bool) {
	switch kind := t.Effect.Kind; kind {
	case guild.Judged, guild.Probes, guild.RunsWalls:
		return gmJudges, false
	case guild.AddsSkill:
		return notForFights, false
	case guild.Trips, guild.Pushes, guild.Hobbles, guild.Vanishes:
		if !onMap {
			return needsMap, false
		}
		return notWorthIt, true
	default:
		if isAid(kind) && !onMap {
			return needsMap, false
		}
		if isReaction(kind) || isAid(kind) || kind == guild.Heals {
			return neverCalledFor, true
		}
		return notWorthIt, true
	}
}

// feature finds a Feature's index, adding it if it is new.
func (a *Appraisal) feature(who, what, why string) int {
	i := slices.IndexFunc(a.Features, func(f Feature) bool { return f.Who == who && f.What == what })
	if i < 0 {
		i, a.Features = len(a.Features), append(a.Features, Feature{Who: who, What: what, WhyUnused: why})
	}
	return i
}
