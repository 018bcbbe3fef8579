package forecast

import (
	"fmt"
	"slices"

	"guildhall/core/guild/tactics"
)

// unused lists the features that no trial used, by owner.
func (p *Plan) unused(used func(feature int) bool) []Unused {
	var all []Unused
	var owners []string
	for i, f := range p.features {
		if f.Who != tactics.EveryHero && !slices.Contains(owners, f.Who) {
			owners = append(owners, f.Who)
		}
		if !f.Passive && !used(i) {
			all = append(all, Unused{f.Who, f.What, f.WhyUnused})
		}
	}
	owners = append(owners, tactics.EveryHero)
	slices.SortStableFunc(all, func(a, b Unused) int {
		return slices.Index(owners, a.Who) - slices.Index(owners, b.Who)
	})
	return all
}

func (p *Plan) assumptions() []string {
	start := "The Heroes start as Run would start them: with their present HP, Energy and gear, and the encounter's " +
		"initiative. Hidden foes fight from the first round."
	if p.running {
		start = "The fight goes on from where it stands, with its wounds, Energy, effects and turn order."
	} else if p.opts.Rested {
		start = "The Heroes start as if rested, with their present gear and the encounter's initiative. " +
			"Hidden foes fight from the first round."
	}
	return slices.Concat([]string{
		"There is no map: everyone can reach everyone, and no modifier of position applies.",
		start,
		"The party loses when every Hero is down. No Hero flees, and nobody tries to cow minions.",
		"A Hero at 0 HP or less is down, and foes leave them alone, even after winning. The dying then roll it out " +
			"with the first aid at hand. After a defeat, those who are down can give none.",
	}, p.tacticsAssumptions(), []string{
		fmt.Sprintf("A fight still going after %d rounds is a stalemate, and not a win. "+
			"Margins are of 95%% confidence.", p.opts.roundCap()),
	})
}

func (p *Plan) tacticsAssumptions() (lines []string) {
	if p.opts.Tactics == tactics.Plain {
		lines = append(lines, "Each attacks the standing enemy with the fewest HP, with the weapon of highest "+
			"expected damage, and does nothing else. A minion group's HP is its head count. "+
			"Permanent Talents still work. Nobody gives up, and no ability is used.")
		if len(p.fights) > 1 {
			lines = append(lines, "Nobody sleeps or heals between fights. A defeat ends the chain.")
		}
		return lines
	}
	foes := "Each foe attacks whom its mind prefers."
	if p.opts.Focus {
		foes = "Foes focus on whoever has the fewest HP."
	}
	lines = append(lines,
		"The party gangs up on the foe that does most harm for the effort of dropping it. "+foes,
		"Everyone spends Energy and slots on the Talents that do most in this fight. Those that last for hours, "+
			"or raise initiative, are used beforehand. Protective Talents are used on oneself, and only Heroes "+
			"take a stance.",
		"Creatures use an ability whenever it does more than their attack, and all those that take no action. "+
			"They flee or surrender as their morale says, which counts as beating them.",
		"The dying get first aid at once. Healing goes to the worst hurt, and patches to a Hero who is down or "+
			"nearly so.",
		fmt.Sprintf("An area attack catches up to %d of the enemy and no friend. A minion group counts as one, "+
			"and is caught whole. An ability's larger area catches one or two more.", p.opts.AreaTargets))
	if len(p.fights) > 1 {
		lines = append(lines, "Nobody sleeps between fights, and every Talent lapses. Heroes share their Energy "+
			"among the fights, and between them heal with Talents, and with patches below half HP. "+
			"A defeat ends the chain.")
	}
	return lines
}
