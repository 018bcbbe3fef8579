package tactics

import (
	"cmp"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
)

// Appraisal is what the tactics know of everyone in a fight. It never changes, so any goroutine may use it. It holds
// until the GM adds somebody or changes the map, or somebody changes sides or gets a new stat block.
type Appraisal struct {
	Features []Feature

	opts Options
	// field is the map as it was then, or nil.
	field *grid.Map
	roster
	heroes []combat.ID
	// byBlock includes those who are yet to be summoned.
	byBlock map[blockOnSide]*profile
}

// profile is what the tactics know of one stat block on one side. Its figures are rough averages that serve only to
// choose between commands. Worth is counted in HP saved for one's own side.
type profile struct {
	offense
	own, enemy *sideFigures
	// exchange is the worth of dealing 1 damage, and rounds how long the fight should last.
	exchange, rounds float64
	// menace is its output, weighed by how easy it is to hit.
	menace float64
	slots  int
	// attacksOnly is true of one with no action to weigh against its weapon.
	attacksOnly bool
	// goesOn is true of a Hero or proxy, who may have other fights to come.
	goesOn bool
	// owner is the Hero of a complex proxy.
	owner combat.ID

	// triggered are the abilities that take no action, and extraOutput their damage in a round.
	triggered   []*action
	extraOutput float64

	// keepsAway is true of one who would rather fight from a distance, and braces of one whose best weapon needs it.
	keepsAway, braces bool
	role              guild.Role
	// stride is the squares of a move, and meleeOutput the damage of a round with a melee weapon.
	stride      int
	meleeOutput float64
	// aids are the cheapest uses of the Talents that wait for their moment on a map. jump is an ability to teleport.
	aids map[guild.EffectKind]*action
	jump *action

	heals        []*action
	cheapestHeal int
	// loadouts[n] is the best use of n Energy.
	loadouts []loadout

	// patches and features index the Appraisal's Features.
	patches  int
	features map[combat.TalentRef]int
}

// stamina is the damage that would drop someone, where a minion is as good as one blow.
func (p *profile) stamina(f *combat.Fighter) float64 {
	if p.minions {
		return float64(f.HP) * p.enemy.blow
	}
	return float64(f.HP + f.TempHP)
}

// thriftiestHeal is the Talent for one patient that heals most for its Energy, or nil.
func (p *profile) thriftiestHeal() (best *action) {
	for _, x := range p.heals {
		if !x.mass && (best == nil || x.amount*float64(best.energy) > best.amount*float64(x.energy)) {
			best = x
		}
	}
	return best
}

// Appraise weighs up a fight as it stands.
func Appraise(fight *combat.Engine, opts Options) *Appraisal {
	// The figures are for the whole fight, whatever the present positions and question, and whoever is yet to come.
	state := fight.State().Clone()
	state.Map, state.Pending = nil, combat.Decision{}
	for i := range state.Fighters {
		if f := &state.Fighters[i]; f.Status == combat.Awaited {
			f.Status = combat.InPlay
		}
	}
	addSummonable(fight, &state)
	e := fight.Fork()
	e.Load(&state)

	opts.AreaTargets = min(max(cmp.Or(opts.AreaTargets, DefaultAreaTargets), 1), MaxAreaTargets)
	a := &Appraisal{opts: opts, field: fight.State().Map, byBlock: map[blockOnSide]*profile{}}
	a.profiles = make([]*profile, len(fight.State().Fighters)+1)
	for id := range fight.IDs {
		if f := e.Fighter(id); f.Present() {
			a.sides[f.Side] = append(a.sides[f.Side], id)
			if f.Side == combat.Party && e.IsHero(id) {
				a.heroes = append(a.heroes, id)
			}
		}
	}
	for _, id := range a.addProfiles(e) {
		a.addActions(e, id)
	}
	if opts.Style == Plain {
		for i := range a.Features {
			a.Features[i].WhyUnused = plainOnly
		}
	}
	return a
}

// addProfiles works out how each side fights with weapons alone. It returns one combatant for each profile.
func (a *Appraisal) addProfiles(e *combat.Engine) (firsts []combat.ID) {
	var figures [len(a.sides)]sideFigures
	for side, ids := range a.sides {
		figures[side] = defensesOf(e, ids)
	}
	for id := range e.IDs {
		f := e.Fighter(id)
		if !f.Present() {
			continue
		}
		p := a.byBlock[blockOnSide{f.Block, f.Side}]
		if p == nil {
			own, enemy := &figures[f.Side], &figures[enemyOf(f.Side)]
			p = &profile{offense: offenseOf(e, id, enemy.defense), own: own, enemy: enemy, owner: a.ownerOf(e, id)}
			p.describeMovement(e, id)
			if a.opts.Style == Sensible {
				p.extraOutput = p.triggeredOutput(e.Block(id).Abilities)
			}
			a.byBlock[blockOnSide{f.Block, f.Side}], firsts = p, append(firsts, id)
		}
		if here := int(id) < len(a.profiles); here {
			a.profiles[id] = p
			p.own.add(&p.offense)
			p.own.output += p.extraOutput
		}
	}
	for id, p := range a.profiles {
		if p != nil {
			stamina := p.stamina(e.Fighter(combat.ID(id)))
			if p.own.hp += stamina; p.minions {
				p.own.minionHP += stamina
			}
		}
	}
	return firsts
}

// describeMovement says how a combatant fights on a map. A role comes before the best weapon.
func (p *profile) describeMovement(e *combat.Engine, id combat.ID) {
	block, shoots := e.Block(id), false
	p.role, p.stride = block.Mind.Role, e.Squares(max(block.Speed, block.Fly))
	for _, a := range e.Attacks(id) {
		if shoots = shoots || a.Ranged && !a.Empowerable; !a.Ranged {
			p.meleeOutput = max(p.meleeOutput, p.attacks*hitChance(p.enemy.defense, float64(a.ToHit))*a.Damage.Mean())
		}
	}
	switch p.keepsAway, p.braces = p.weapon.Ranged, p.weapon.Braced; p.role {
	case guild.Sniper, guild.Controller, guild.Support:
		p.keepsAway = shoots || p.minions
	case guild.Brute:
		p.keepsAway = p.keepsAway && p.meleeOutput < 0.8*p.output
	default:
	}
}

func (a *Appraisal) ownerOf(e *combat.Engine, id combat.ID) combat.ID {
	for _, hero := range a.heroes {
		if owner := e.Block(id).Owner; owner != "" && owner == e.Block(hero).Source {
			return hero
		}
	}
	return combat.Nobody
}

// addActions fills in what a combatant can do besides attacking.
func (a *Appraisal) addActions(e *combat.Engine, id combat.ID) {
	const shortest, longest = 1.5, 8 // rounds
	block, f := e.Block(id), e.Fighter(id)
	p := a.byBlock[blockOnSide{f.Block, f.Side}]
	p.exchange = min(max(p.enemy.output/max(p.own.output, 1), 0.5), 2)
	p.rounds = min(max(min(p.enemy.hp/max(p.own.output, 1), p.own.hp/max(p.enemy.output, 1)), shortest), longest)
	p.slots, p.goesOn = block.Slots, f.Side == combat.Party && (e.IsHero(id) || block.Proxy != 0)
	p.patches, p.features = NoFeature, map[combat.TalentRef]int{}

	v := appraiser{profile: p, fight: a, e: e, id: id, who: block.Title()}
	var talents [][]*action
	for _, t := range e.Talents(id) {
		if uses := v.talent(t); len(uses) > 0 {
			talents = append(talents, uses)
		}
	}
	if p.minions {
		for _, known := range e.Fight().Blocks[f.Block].Talents {
			a.feature(v.who, known.Talent.Name, onlyMinions)
		}
	}
	free := v.abilities()
	if f.Grenades > 0 {
		free = append(free, v.grenade())
	}
	if f.Patches > 0 {
		p.patches = a.feature(v.who, "Trauma Patches", neverCalledFor)
	}
	if len(p.heals) > 0 {
		p.cheapestHeal = slices.MinFunc(p.heals, func(x, y *action) int { return x.energy - y.energy }).energy
	}
	p.loadouts = loadouts(talents, free, max(f.Energy, 0), p.slots)

	p.attacksOnly = len(talents)+len(free)+len(p.heals)+len(p.aids) == 0
	harm := p.output
	for _, x := range free {
		harm = max(harm, (p.output+x.amount*v.caught(x))/2)
	}
	p.menace = (harm + p.extraOutput) * hitChance(float64(e.Defense(id)), p.enemy.toHit)
}

func enemyOf(s combat.Side) combat.Side {
	if s == combat.Foes {
		return combat.Party
	}
	return combat.Foes
}
