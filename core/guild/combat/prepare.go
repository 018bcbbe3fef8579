package combat

import (
	"slices"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// preparedBlock is a Block with everything worked out that Apply would otherwise allocate for.
type preparedBlock struct {
	Block
	title   string // without a number
	hero    bool
	defense int
	squares int // along a side of its token
	weapons []weapon
	// alwaysBest is the weapon that beats every other against any Defense, or -1.
	alwaysBest int
	talents    []TalentRef
	abilities  []*ability
	// hasTriggers is true if any ability takes no action.
	hasTriggers bool
	// knows has a bit for the guild.EffectKind of each Talent.
	knows uint64
}

// maxRoutine is how many attacks Turn.Routine has bits for.
const maxRoutine = 32

// weaponForm is when a weapon can be used.
type weaponForm uint8

const (
	ordinaryForm  weaponForm = iota
	empoweredForm            // the ranged form of a magical weapon
	animalForm               // while shapeshifted
	bareFists                // the fists of a creature that has lost its weapons, or is goaded without a melee attack
)

type weapon struct {
	guild.Attack
	form weaponForm
	// of is the weapon that must be in hand: itself, except for the empowered form.
	of        int
	mean, top float64
	// routine has a bit for each place that it has in the stat block's routine.
	routine uint32
}

// TalentRef names one combatant's Talent within a fight. Engine.Talents lists them; 0 is none.
type TalentRef int

// talent is a Talent as one owner has it, with its figures worked out for each Force.
type talent struct {
	guild.Talent
	permanent     bool
	topForce      int // the highest Force that its owner has
	amounts       [guild.TopForce + 1]dice.Expr
	secondAmounts [guild.TopForce + 1]dice.Expr
}

func (e *Engine) block(id ID) *preparedBlock { return e.blocks[e.s.Fighters[id-1].Block] }

func (e *Engine) talent(ref TalentRef) *talent { return e.talents[ref-1] }

func (e *Engine) weapon(id ID, index int) *weapon { return &e.block(id).weapons[index] }

// amountOf is the main figure of a Talent at work, at the Force that it was used at.
func (e *Engine) amountOf(x *Effect) *dice.Expr { return &e.talent(x.Talent).amounts[x.Force] }

func (e *Engine) prepareCommonTalents() {
	for _, t := range e.fight.Rules.Talents.Catalogue {
		if t.Everyone {
			e.common = append(e.common, e.prepareTalent(guild.KnownTalent{Talent: t}, t.MaxForce))
		}
	}
}

func (e *Engine) prepareTalent(known guild.KnownTalent, maxForce int) TalentRef {
	t := &talent{Talent: known.Talent, permanent: known.Permanent}
	t.Effect = t.Effect.Filled()
	t.MinForce = min(max(t.MinForce, 1), guild.TopForce)
	t.MaxForce = min(max(t.MaxForce, t.MinForce), guild.TopForce)
	if t.permanent {
		maxForce = max(known.Force, t.MinForce)
		// A creature's permanent Talent may be at a Force that nobody could buy.
		t.MaxForce = min(max(t.MaxForce, maxForce), guild.TopForce)
	}
	t.topForce = min(maxForce, t.MaxForce)
	for _, force := range t.Forces() {
		t.amounts[force], t.secondAmounts[force] = t.Amount(force), t.Second(force)
	}
	e.talents = append(slices.Clip(e.talents), t)
	return TalentRef(len(e.talents))
}

func (e *Engine) prepareBlock(frozen Block) {
	b := &preparedBlock{Block: frozen, title: frozen.Title(), defense: frozen.Defense, squares: frozen.Size.Squares()}
	b.hero = b.Kind == guild.KindHero && !b.Minions
	e.prepareAbilities(b)
	e.blocks = append(slices.Clip(e.blocks), b)
	if frozen.Minions {
		b.defense += e.rules.MinionDefense
		b.Routine = nil
		e.addWeapon(b, guild.Attack{Name: "Group attack", Damage: e.rules.MinionDamage, Unarmed: true}, ordinaryForm)
		return
	}
	for _, known := range frozen.Talents {
		if !known.Talent.Everyone || known.Permanent {
			b.talents = append(b.talents, e.prepareTalent(known, frozen.MaxForce))
		}
	}
	b.talents = append(b.talents, e.common...)
	for _, ref := range b.talents {
		b.knows |= 1 << e.talent(ref).Effect.Kind
	}
	e.prepareWeapons(b)
	b.alwaysBest = b.findAlwaysBest()
}

func (e *Engine) prepareAbilities(b *preparedBlock) {
	for i, own := range b.Abilities {
		a := &ability{Ability: own, ref: AbilityRef(len(e.abilities) + 1), index: i, summoned: -1}
		if own.Summons != nil {
			a.summoned = e.findBlock(summonedBlock(own.Summons))
		}
		e.abilities, b.abilities = append(slices.Clip(e.abilities), a), append(b.abilities, a)
		b.hasTriggers = b.hasTriggers || own.When != guild.AsAction
	}
}

func (e *Engine) prepareWeapons(b *preparedBlock) {
	strength := b.Stats[guild.Strength]
	unarmed := func(name string, die dice.Expr) guild.Attack {
		return guild.Attack{Name: name, ToHit: b.Melee, Damage: die.Plus(strength), Unarmed: true}
	}
	for _, a := range b.Attacks {
		e.addWeapon(b, a, ordinaryForm)
	}
	b.Routine = slices.DeleteFunc(slices.Clone(b.Routine), func(i int) bool { return i < 0 || i >= len(b.weapons) })
	b.Routine = b.Routine[:min(len(b.Routine), maxRoutine)]
	for place, i := range b.Routine {
		b.weapons[i].routine |= 1 << place
	}
	for i, a := range b.Attacks {
		if a.Magical && !a.IsRanged() {
			ranged := guild.Attack{Name: a.Name + " at range", Range: e.rules.Ranges[0], Magical: true,
				ToHit:  a.ToHit - b.Melee + b.Ranged,
				Damage: e.rules.MagicalDie.Plus(a.Damage.Bonus - strength + b.Stats[guild.Dexterity])}
			e.addWeapon(b, ranged, empoweredForm).of = i
		}
	}
	for _, ref := range b.talents {
		if t := e.talent(ref); t.Effect.Kind == guild.Shapeshifts {
			e.addWeapon(b, unarmed("Tooth and claw", t.amounts[t.MinForce]), animalForm)
		}
	}
	if !slices.ContainsFunc(b.Attacks, func(a guild.Attack) bool { return a.Unarmed && !a.IsRanged() }) {
		// A typed damage die may already stand for the creature's Strength, and fists must not outdo it.
		for _, a := range b.Attacks {
			strength = min(strength, a.Damage.Bonus)
		}
		e.addWeapon(b, unarmed("Unarmed", e.fight.Rules.Weapons[guild.Unarmed].Die), bareFists)
	}
}

func (e *Engine) addWeapon(b *preparedBlock, a guild.Attack, f weaponForm) *weapon {
	least := e.rules.MinDamage
	b.weapons = append(b.weapons, weapon{Attack: a, form: f, of: len(b.weapons),
		mean: distribution(a.Damage).MeanAtLeast(least), top: float64(max(a.Damage.Max(), least))})
	return &b.weapons[len(b.weapons)-1]
}

// distribution is the exact distribution of any likely roll. For a huge one it is only the mean, to stay quick.
func distribution(x dice.Expr) dice.Distribution {
	const widest = 2000
	if x.Max()-x.Min() > widest {
		return dice.Distribution{Min: int(x.Mean()), Chance: []float64{1}}
	}
	return x.Distribution()
}

func (b *preparedBlock) has(kind guild.EffectKind) bool { return b.knows&(1<<kind) != 0 }
