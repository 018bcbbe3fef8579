package combat

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// kit is a Block with everything worked out that Apply would otherwise allocate for.
type kit struct {
	Block
	title   string // without a number
	hero    bool
	defense int
	squares int // along a side of its token
	weapons []weapon
	// favourite is the weapon that beats every other against any Defense, or -1.
	favourite int
	talents   []TalentRef
	// knows has a bit for the guild.EffectKind of each Talent.
	knows uint64
}

// maxRoutine is how many attacks Turn.Routine has bits for.
const maxRoutine = 32

// form is when a weapon can be used.
type form uint8

const (
	usual     form = iota
	empowered      // the ranged form of a magical weapon
	animal         // while shapeshifted
	bare           // the fists of a creature that has lost its weapons, or is goaded without a melee attack
)

type weapon struct {
	guild.Attack
	form form
	// of is the weapon that must be in hand: itself, except for the empowered form.
	of        int
	mean, top float64
	// routine has a bit for each place that it has in the stat block's routine.
	routine uint32
}

// TalentRef names one combatant's Talent within a fight. Engine.Talents lists them; 0 is none.
type TalentRef int

type talent struct {
	guild.Talent
	permanent bool
	top       int // the highest Force that its owner has
	amounts   [guild.TopForce + 1]dice.Expr
	seconds   [guild.TopForce + 1]dice.Expr
}

func (e *Engine) kit(id ID) *kit { return e.kits[e.s.Fighters[id-1].Block] }

func (e *Engine) talent(ref TalentRef) *talent { return e.talents[ref-1] }

func (e *Engine) learnRules() {
	for _, t := range e.fight.Rules.Talents.Catalogue {
		if t.Everyone {
			e.common = append(e.common, e.learnTalent(guild.KnownTalent{Talent: t}, t.MaxForce))
		}
	}
}

func (e *Engine) learnTalent(known guild.KnownTalent, maxForce int) TalentRef {
	t := &talent{Talent: known.Talent, permanent: known.Permanent}
	t.Effect = t.Effect.Filled()
	t.MinForce = min(max(t.MinForce, 1), guild.TopForce)
	t.MaxForce = min(max(t.MaxForce, t.MinForce), guild.TopForce)
	if t.permanent {
		maxForce = max(known.Force, t.MinForce)
		// A creature may have for good a Force that nobody could buy.
		t.MaxForce = min(max(t.MaxForce, maxForce), guild.TopForce)
	}
	t.top = min(maxForce, t.MaxForce)
	for _, force := range t.Forces() {
		t.amounts[force], t.seconds[force] = t.Amount(force), t.Second(force)
	}
	e.talents = append(slices.Clip(e.talents), t)
	return TalentRef(len(e.talents))
}

func (e *Engine) learn(b Block) {
	k := &kit{Block: b, title: b.Title(), hero: b.Kind == guild.KindHero && !b.Minions, defense: b.Defense, squares: b.Size.Squares()}
	e.kits = append(slices.Clip(e.kits), k)
	if b.Minions {

		k.defense += e.rules.MinionDefense
		k.Routine, k.Abilities = nil, nil
		e.arm(k, guild.Attack{Name: "Group attack", Damage: e.rules.MinionDamage, Unarmed: true}, usual)
		return
	}
	for _, known := range b.Talents {
		if !known.Talent.Everyone || known.Permanent {
			k.talents = append(k.talents, e.learnTalent(known, b.MaxForce))
		}
	}
	k.talents = append(k.talents, e.common...)
	for _, ref := range k.talents {
		k.knows |= 1 << e.talent(ref).Effect.Kind
	}
	e.learnWeapons(k)
	k.favourite = k.findFavourite()
}

func (e *Engine) learnWeapons(k *kit) {
	strength, fists := k.Stats[guild.Strength], e.fight.Rules.Weapons[guild.Unarmed].Die
	for _, a := range k.Attacks {
		e.arm(k, a, usual)
	}
	k.Routine = slices.DeleteFunc(slices.Clone(k.Routine), func(i int) bool { return i < 0 || i >= len(k.weapons) })
	k.Routine = k.Routine[:min(len(k.Routine), maxRoutine)]
	for place, i := range k.Routine {
		k.weapons[i].routine |= 1 << place
	}
	for i, a := range k.Attacks {
		if a.Magical && !a.IsRanged() {
			e.arm(k, guild.Attack{Name: a.Name + " at range", ToHit: a.ToHit - k.Melee + k.Ranged, Range: e.rules.Ranges[0], Magical: true,
				Damage: e.rules.MagicalDie.Plus(a.Damage.Bonus - strength + k.Stats[guild.Dexterity])}, empowered).of = i
		}
	}
	for _, ref := range k.talents {
		if t := e.talent(ref); t.Effect.Kind == guild.Shapeshifts {
			e.arm(k, guild.Attack{Name: "Tooth and claw", ToHit: k.Melee, Damage: t.amounts[t.MinForce].Plus(strength), Unarmed: true}, animal)
		}
	}
	if !slices.ContainsFunc(k.Attacks, func(a guild.Attack) bool { return a.Unarmed && !a.IsRanged() }) {
		// A typed damage die may already stand for the creature's Strength, and fists must not outdo it.
		for _, a := range k.Attacks {
			strength = min(strength, a.Damage.Bonus)
		}
		e.arm(k, guild.Attack{Name: "Unarmed", ToHit: k.Melee, Damage: fists.Plus(strength), Unarmed: true}, bare)
	}
}

func (e *Engine) arm(k *kit, a guild.Attack, f form) *weapon {
	least := e.rules.MinDamage
	k.weapons = append(k.weapons, weapon{Attack: a, form: f, of: len(k.weapons),
		mean: distribution(a.Damage).MeanAtLeast(least), top: float64(max(a.Damage.Max(), least))})
	return &k.weapons[len(k.weapons)-1]
}

// distribution is the exact distribution of any dice that a table would throw, and the mean alone of a bucketful.
func distribution(x dice.Expr) dice.Distribution {
	const widest = 2000
	if x.Max()-x.Min() > widest {
		return dice.Distribution{Min: int(x.Mean()), Chance: []float64{1}}
	}
	return x.Distribution()
}

func (k *kit) has(kind guild.EffectKind) bool { return k.knows&(1<<kind) != 0 }
