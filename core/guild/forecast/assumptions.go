package forecast

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
)

// Why something went unused.
const (
	needsMap       = "it needs a map"
	gmJudges       = "the GM judges its effect"
	notForFights   = "it is not for fighting"
	notWorthIt     = "it was not worth its Energy, slot or action here"
	weaponBetter   = "an attack always did more"
	neverCalledFor = "the moment for it never came"
	onlyMinions    = "a minion group only makes its one attack"
	plainOnly      = "plain tactics only attack"
)

// everyHero owns the Talents that nobody has to buy.
const everyHero = "Every Hero"

func isReaction(kind guild.EffectKind) bool {
	return kind == guild.Parries || kind == guild.Counters || kind == guild.FollowsOn || kind == guild.EndsTalent
}

// reasonFor says why a Talent would go unused, and whether sensible tactics can use it at all.
func reasonFor(t *guild.Talent) (why string, modelled bool) {
	switch kind := t.Effect.Kind; kind {
	case guild.Judged, guild.Goads, guild.Probes, guild.Vanishes:
		return gmJudges, false
	case guild.AddsSkill:
		return notForFights, false
	case guild.AddsMovement, guild.Trips, guild.Pushes, guild.Hobbles, guild.Flies, guild.Teleports, guild.FightsClose, guild.Disarming,
		guild.Escapes, guild.ExtendsRange, guild.ExtendsReach, guild.RunsEvasively, guild.RaisesWall, guild.RunsWalls:
		return needsMap, false
	default:
		if isReaction(kind) || kind == guild.Heals {
			return neverCalledFor, true
		}
		return notWorthIt, true
	}
}

func (p *Plan) unused(used func(feature int) bool) []Unused {
	var all []Unused
	var order []string
	for i, f := range p.features {
		if f.Who != everyHero && !slices.Contains(order, f.Who) {
			order = append(order, f.Who)
		}
		if f.always || used(i) {
			continue
		}
		if p.opts.Tactics == Plain {
			f.Why = plainOnly
		}
		all = append(all, f.Unused)
	}
	order = append(order, everyHero)
	slices.SortStableFunc(all, func(a, b Unused) int { return slices.Index(order, a.Who) - slices.Index(order, b.Who) })
	return all
}

func (p *Plan) assumptions() []string {
	lines := []string{"There is no map: everyone can reach everyone, and no modifier of position applies."}
	if p.running {
		lines = append(lines, "The fight goes on from where it stands, with its wounds, Energy, effects and turn order.")
	} else {
		lines = append(lines, "Everyone starts rested, initiative is Standard, and hidden foes fight from the first round.")
	}
	lines = append(lines,
		"The party loses when no Hero can attack. Nobody flees or surrenders, and a last minion fights on.",
		"A Hero at 0 HP or less is down, and foes leave them alone. Afterwards the dying roll it out with the first aid at hand. "+
			"After a defeat, those who are down can give none.")
	if p.opts.Tactics == Plain {
		lines = append(lines, "Each attacks the standing enemy with the fewest HP, with the weapon of highest expected damage, and does nothing else. "+
			"A minion group's HP is its head count. Permanent Talents still work.")
	} else {
		foes := "Foes spread their attacks at random."
		if p.opts.Focus {
			foes = "Foes focus on whoever has the fewest HP."
		}
		lines = append(lines,
			"The party gangs up on the foe that does most harm for the effort of dropping it. "+foes,
			"Everyone spends Energy and slots on the Talents that do most in this fight. Those that last for hours, or raise initiative, "+
				"are used beforehand. Protective Talents are used on oneself, and only Heroes take a stance.",
			"The dying get first aid at once. Healing goes to the worst hurt, and patches to a Hero who is down or nearly so.",
			fmt.Sprintf("An area attack catches up to %d of the enemy and no friend. A minion group counts as one, and is caught whole.", p.opts.AreaTargets))
	}
	switch {
	case len(p.legs) > 1 && p.opts.Tactics == Plain:
		lines = append(lines, "Nobody sleeps or heals between fights. A defeat ends the chain.")
	case len(p.legs) > 1:
		lines = append(lines, "Nobody sleeps between fights, and every Talent lapses. Heroes share their Energy among the fights, "+
			"and between them heal with Talents, and with patches below half HP. A defeat ends the chain.")
	}
	return append(lines, fmt.Sprintf("A fight still going after %d rounds is a stalemate, and not a win. Margins are of 95%% confidence.", p.opts.roundCap()))
}
