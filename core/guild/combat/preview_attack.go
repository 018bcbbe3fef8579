package combat

import (
	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Modifier is one part of a sum, as it stands before the roll.
type Modifier struct {
	Source Source
	Name   string // of the Talent, weapon or condition
	Amount dice.Expr
	// Off is true of one that Command.Off leaves out.
	Off bool
}

// AttackPreview is an attack before it is rolled.
type AttackPreview struct {
	// Refusal is nil if the attack is allowed. With one that is not Forceable, the rest is empty.
	Refusal  error
	Weapon   string
	Ranged   bool
	Distance int // feet; 0 without a map

	ToHit, Defense, Damage []Modifier
	// Riders are what else the attack brings or meets, with no Amount unless it is armor. Each can be switched off.
	Riders []Modifier
	// Tickable lists the modifiers of position that do not hold, and that Command.On could add.
	Tickable []Source

	// Hit is the chance that it lands, criticals included, after Displacement and images but before reactions.
	Hit, Critical float64
	// Expected is the mean damage, misses included and a free attack not. For minions it is in heads.
	Expected float64
}

// PreviewAttack works out an Attack command, or the Accept of an attack that is offered.
func (e *Engine) PreviewAttack(c Command) (p AttackPreview) {
	var ok bool
	if ok, p.Refusal = e.forceable(c); !ok {
		return p
	}
	if e.c.Kind != Attack {
		return AttackPreview{Refusal: ErrMalformed}
	}
	var t task
	e.prepareStrike(&t, &e.c)
	p.Weapon, p.Ranged, p.Distance = e.strikeName(&t), t.Ranged, e.Distance(t.Who, t.Whom)
	e.hitModifiers(&t)
	p.ToHit = e.listModifiers(t.Off)
	e.defenseModifiers(&t)
	p.Defense = e.listModifiers(t.Off)
	e.damageModifiers(&t)
	p.Damage = e.listModifiers(t.Off)
	p.Riders, p.Tickable = e.listRiders(&t), e.listTickable(&t)

	p.Hit, p.Critical = e.chanceToHit(&t, p.ToHit, Total(p.Defense).Bonus)
	if p.Expected = p.Hit; !e.block(t.Whom).Minions {
		usual, critical := e.meanDamage(&t, Total(p.Damage))
		p.Expected = (p.Hit-p.Critical)*usual + p.Critical*critical
	}
	return p
}

// Total adds up the modifiers that are not switched off.
func Total(modifiers []Modifier) dice.Expr {
	var sum dice.Expr
	for _, m := range modifiers {
		if !m.Off {
			sum.Terms, sum.Bonus = append(sum.Terms, m.Amount.Terms...), sum.Bonus+m.Amount.Bonus
		}
	}
	return sum
}

func (e *Engine) listModifiers(off Sources) []Modifier {
	var list []Modifier
	for _, m := range e.modifiers {
		amount := dice.Expr{Bonus: m.value}
		if m.dice != nil {
			amount = m.dice.Times(m.value)
		}
		list = append(list, Modifier{Source: m.source, Name: m.name, Amount: amount, Off: off.Has(m.source)})
	}
	return list
}

var hitTalentSources = map[guild.EffectKind]Source{
	guild.RerollsDamage: FromReroll, guild.Trips: FromTrip, guild.Pushes: FromPush, guild.Grappling: FromGrapple}

func (e *Engine) listRiders(t *task) []Modifier {
	var list []Modifier
	for _, x := range e.Fighter(t.Who).Effects {
		source, ok := hitTalentSources[x.Kind]
		if ok && (source != FromGrapple || !t.Ranged) {
			list = append(list, Modifier{Source: source, Name: e.talent(x.Talent).Name, Off: t.Off.Has(source)})
		}
	}
	if x := e.bestArmor(t.Whom); x != nil {
		list = append(list, Modifier{Source: FromArmor, Name: e.EffectName(t.Whom, x),
			Amount: dice.Expr{Bonus: -x.Value}, Off: t.Off.Has(FromArmor)})
	}
	return list
}

func (e *Engine) listTickable(t *task) []Source {
	var list []Source
	offer := func(s Source, could bool) {
		if could && !t.With.Has(s) {
			list = append(list, s)
		}
	}
	minions := e.block(t.Who).Minions
	offer(FromFlank, !minions)
	offer(FromPointBlank, t.Ranged && !minions)
	offer(FromCover, t.Ranged || minions)
	offer(FromProne, true)
	offer(FromAmbush, e.Fighter(t.Who).Using(guild.Ambushes))
	return list
}

func (e *Engine) chanceToHit(t *task, toHit []Modifier, defense int) (hit, critical float64) {
	margin, lands := distribution(Total(toHit)), e.chanceToLand(t.Whom)
	for natural := guild.Disaster + 1; natural <= guild.Critical; natural++ {
		chance := margin.AtLeast(defense - natural)
		if natural == guild.Critical {
			chance = 1
		}
		if hit += chance / 20; natural >= e.criticalFrom(t.Who) {
			critical += chance / 20
		}
	}
	return hit * lands, critical * lands
}

func (e *Engine) chanceToLand(target ID) float64 {
	f, chance := e.Fighter(target), 1.0
	if x := f.using(guild.Displaces); x != nil {
		sides := e.talent(x.Talent).Effect.Die
		chance = float64(min(max(x.Value-1, 0), sides)) / float64(sides)
	}
	if x := f.using(guild.Mirrors); x != nil {
		chance /= float64(x.Value + 1)
	}
	return chance
}

// meanDamage leaves out the halving of a Disarm, which depends on the target's roll.
func (e *Engine) meanDamage(t *task, damage dice.Expr) (usual, critical float64) {
	armor := 0
	if !t.Off.Has(FromArmor) {
		armor = e.Armor(t.Whom)
	}
	dealt := func(rolled int) float64 { return float64(max(max(rolled, e.rules.MinDamage)-armor, 0)) }
	d, twice, below := distribution(damage), !t.Plain && e.hitTalent(t, guild.RerollsDamage, FromReroll) != nil, 0.0
	for i, chance := range d.Chance {
		kept := chance
		if twice {
			kept *= 2*below + chance
		}
		usual, below = usual+kept*dealt(d.Min+i), below+chance
	}
	return usual, dealt(damage.Max())
}
