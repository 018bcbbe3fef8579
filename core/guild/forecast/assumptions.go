package forecast

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/tactics"
	"guildhall/core/wording"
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
		"initiative."
	if p.running {
		start = "The fight goes on from where it stands, with its wounds, Energy, effects and turn order."
	} else if p.opts.Rested {
		start = "The Heroes start as if rested, with their present gear and the encounter's initiative."
	}
	stalemate := fmt.Sprintf("A fight still going after %d rounds is a stalemate, and not a win.", p.opts.roundCap())
	if p.OnMap() {
		stalemate += " So is one in which nobody can reach anyone."
	}
	return slices.Concat(p.mapAssumptions(), []string{start}, p.scripts(), []string{
		"The party loses when no Hero can attack, even if its allies can. No Hero flees, and nobody tries to cow " +
			"minions.",
		"A Hero at 0 HP or less is down, and no foe aims at them, even after winning. The dying then roll it " +
			"out with the first aid at hand. After a defeat, those who are down can give none.",
	}, p.tacticsAssumptions(), []string{stalemate + " Margins are of 95% confidence."})
}

func (p *Plan) mapAssumptions() []string {
	const (
		rules = "everyone starts on their square, and range, sight, cover, flanking, doors and hazards all count. " +
			"Each side knows where the other is, but a hidden foe is not aimed at before its first turn."
		noRules = "everyone can reach everyone, hidden or not, and no modifier of position applies."
	)
	switch mapped := p.mapped(); {
	case p.opts.NoMap:
		return []string{"It is played with no map: " + noRules}
	case mapped == 0:
		return []string{"There is no map: " + noRules}
	case mapped == len(p.fights):
		return []string{"Each trial is played on the map: " + rules}
	}
	return []string{"In a fight with a map, " + rules, "In one without, " + noRules}
}

// scriptOf words a fight's objective, and who has yet to wake or arrive.
func scriptOf(e *combat.Engine) (lines []string) {
	for _, aim := range narrate.Aims(e) {
		lines = append(lines, "Objective: "+aim.Text+".")
	}
	for _, wait := range narrate.Waits(e) {
		lines = append(lines, wording.Capital(wait.Who)+": "+wait.Until+".")
	}
	return lines
}

func (p *Plan) scripts() (lines []string) {
	for _, f := range p.fights {
		script := strings.Join(f.script, " ")
		if script != "" && len(p.fights) > 1 {
			script = f.engine.Fight().Title() + ". " + script
		}
		if script != "" {
			lines = append(lines, script)
		}
	}
	if len(lines) > 0 {
		lines = append(lines, "The GM says yes as soon as anyone is to wake or arrive, or an objective ends the fight.")
	}
	return lines
}

func (p *Plan) tacticsAssumptions() (lines []string) {
	if p.opts.Tactics == tactics.Plain {
		lines = append(lines, "Each attacks the standing enemy with the fewest HP, with the weapon of highest "+
			"expected damage, and does nothing else. A minion group's HP is its head count. "+
			"Permanent Talents still work. Nobody gives up, and no ability is used.")
		if p.OnMap() {
			lines = append(lines, "On a map, whoever can attack stays put, and picks from those in reach. The rest "+
				"take a shortest walk toward the nearest enemy until they can, and sprint if it is too far.")
		}
		if len(p.fights) > 1 {
			lines = append(lines, p.sleepText()+", and there is no other healing. A defeat ends the chain.")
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
		"The dying get first aid from whoever can get to them. Healing goes to the worst hurt, and patches to a "+
			"Hero who is down or nearly so.")
	if p.OnMap() {
		lines = append(lines, "On a map, each picks from the enemies that it can get at this turn. Fighters close "+
			"in and flank, and shooters keep their distance and take cover. All avoid free attacks and the hazards "+
			"that they know of, and aim areas at real squares. They open doors, and try a locked or secret one "+
			"when no other way is nearly as short.")
	}
	if p.mapped() < len(p.fights) {
		lines = append(lines, fmt.Sprintf("Without a map, an area attack catches up to %d of the enemy and no friend. "+
			"A minion group counts as one, and is caught whole. An ability's larger area catches one or two more.",
			p.opts.AreaTargets))
	}
	if len(p.fights) > 1 {
		lines = append(lines, p.sleepText()+", and every Talent lapses. Heroes share their Energy "+
			"among the fights unless one goes badly, and between them heal with Talents, and with patches "+
			"below half HP. A defeat ends the chain.")
	}
	return lines
}

func (p *Plan) sleepText() string {
	if p.opts.Sleeps != 0 {
		return "The party sleeps only where the mission says"
	}
	return "Nobody sleeps between fights"
}
