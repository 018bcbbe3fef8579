package tactics

import (
	"slices"

	"guildhall/core/guild/combat"
)

// energyPrice is the HP that a point of Energy must heal to be well spent, when nobody is in danger.
const energyPrice = 3

// firstAid goes to the Hero who has been dying longest. A healing Talent would do no more for them (R29).
func (c *Chooser) firstAid() bool {
	if c.self.Side != combat.Party {
		return false
	}
	patient, longest := combat.Nobody, -1
	for _, id := range c.heroes {
		if f := c.e.Fighter(id); f.Status == combat.Dying && f.DyingCount > longest && c.canTend(id, 0) {
			patient, longest = id, f.DyingCount
		}
	}
	return patient != combat.Nobody && c.try(combat.FirstAid, patient)
}

// neediest is the one in range with the least share of HP left, if any is hurt, but not the dying or minions.
func (c *Chooser) neediest(among []combat.ID, feet int) (combat.ID, *combat.Fighter) {
	best, worst := combat.Nobody, (*combat.Fighter)(nil)
	for _, id := range among {
		f := c.e.Fighter(id)
		if c.canBeHealed(id, f) && (worst == nil || f.HP*worst.MaxHP < worst.HP*f.MaxHP) && c.canTend(id, feet) {
			best, worst = id, f
		}
	}
	return best, worst
}

// canTend is true of anyone after the fight, when there is time to walk over.
func (c *Chooser) canTend(id combat.ID, feet int) bool {
	return !c.onMap() || id == c.id || c.e.State().Phase == combat.Finished || c.e.CanReach(c.id, id, feet)
}

func (c *Chooser) canBeHealed(id combat.ID, f *combat.Fighter) bool {
	return f.Status == combat.InPlay && f.HP < f.MaxHP && !c.profiles[id].minions
}

// heal picks the healing that does most for its Energy. Danger makes Energy cheap, even what was saved for later.
func (c *Chooser) heal() bool {
	f, p := c.self, c.profile
	if len(p.heals) == 0 || f.Energy < p.cheapestHeal {
		return false
	}
	patient, hurt := c.neediest(c.sides[f.Side], c.e.Fight().Rules.Combat.Ranges[0])
	if hurt == nil {
		return false
	}
	energy, price := f.Energy-c.budgets[c.id].saved, float64(energyPrice)
	danger := 3*hurt.HP <= hurt.MaxHP || float64(hurt.HP) <= p.enemy.blow && 3*hurt.HP <= 2*hurt.MaxHP
	if danger {
		energy, price = f.Energy, price/2
	}
	var best *action
	top := 0.0
	for _, x := range p.heals {
		if x.energy > energy || !danger && float64(hurt.MaxHP-hurt.HP) < x.amount ||
			x.takesAttack && (!danger || f.HP <= 0) {
			continue
		}
		if worth := c.wouldHeal(x, hurt) - price*float64(x.energy); worth > top {
			best, top = x, worth
		}
	}
	if best == nil || !danger && c.nearlyOver() {
		return false
	}
	if best.mass {
		patient = combat.Nobody
	}
	return c.use(best, patient)
}

// wouldHeal is the HP that a heal would give back.
func (c *Chooser) wouldHeal(x *action, patient *combat.Fighter) (hp float64) {
	if !x.mass {
		return min(x.amount, float64(patient.MaxHP-patient.HP))
	}
	for _, id := range c.sides[c.self.Side] {
		if f := c.e.Fighter(id); c.canBeHealed(id, f) && c.canTend(id, x.of.Effect.Range) {
			hp += min(x.amount, float64(f.MaxHP-f.HP))
		}
	}
	return hp
}

// patch spends the attack action on a Hero who is down, or whom the next blow would drop.
func (c *Chooser) patch() bool {
	f, p := c.self, c.profile
	if f.Patches == 0 || f.Side != combat.Party {
		return false
	}
	patient, hurt := c.neediest(c.heroes, 0)
	if hurt == nil || 3*hurt.HP > hurt.MaxHP || float64(hurt.HP) > p.enemy.blow || c.nearlyOver() {
		return false
	}
	each := max(c.e.Fight().Rules.Combat.Patch.Mean(), 1)
	patches := min(max(int(float64(hurt.MaxHP-hurt.HP)/each), 1), f.Patches)
	return (hurt.HP <= 0 || each*float64(patches) > p.output*p.exchange) && c.usePatches(patient, patches)
}

func (c *Chooser) usePatches(patient combat.ID, patches int) bool {
	choice := c.choose(combat.UsePatches, patient)
	choice.Amount, choice.Feature = patches, c.profile.patches
	return c.allowed()
}

// rest heals the worst hurt Hero after a fight, where healing does its most: with Talents while little of one would
// be wasted, and once nobody has a Talent for it, with patches up to half their HP.
func (c *Chooser) rest() bool {
	patient, hurt := c.neediest(c.heroes, 0)
	if hurt == nil || !slices.Contains(c.heroes, c.id) {
		return false
	}
	low := 2*hurt.HP < hurt.MaxHP
	healOf := func(id combat.ID) *action {
		f, x := c.e.Fighter(id), c.profiles[id].thriftiestHeal()
		able := x != nil && f.Status == combat.InPlay && x.energy <= f.Energy
		if able && (low || float64(hurt.MaxHP-hurt.HP) >= x.amount) {
			return x
		}
		return nil
	}
	if x := healOf(c.id); x != nil {
		return c.use(x, patient)
	}
	anyHealer := slices.ContainsFunc(c.heroes, func(id combat.ID) bool { return healOf(id) != nil })
	return low && !anyHealer && c.self.Patches > 0 && c.usePatches(patient, 1)
}
