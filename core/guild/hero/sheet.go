package hero

import (
	"fmt"
	"slices"

	"guildhall/core/guild"
)

// Sheet is every number of a Hero under one ruleset, each with how it adds up.
type Sheet struct {
	Level, Tier int
	// NextLevel is the XP still to earn for the next level, or 0 at the top.
	XP, Spent, Unspent, NextLevel int

	Stats [guild.StatCount]guild.Sum
	// Skills are whole bonuses to a roll, stat included. AttackSkill holds the better of Melee and Ranged.
	Skills        [guild.SkillCount]guild.Sum
	Melee, Ranged guild.Sum // to hit

	// Defense leaves out the penalty of a heavy weapon.
	Defense, Resilience, Ego, Initiative guild.Sum
	MaxHP, MaxEnergy                     guild.Sum
	HP, Energy                           int // current
	MaxForce, Slots                      int
	Contacts                             int // how many the Hero may have

	// Weapons matches Hero.Weapons by index, and ends with bare hands unless the Hero lists an unarmed weapon.
	Weapons []WeaponLine
	// Talents matches Hero.Talents by index.
	Talents []TalentLine
}

// Sheet works out the Hero's numbers.
func (h *Hero) Sheet(r *guild.Ruleset) Sheet {
	rules := &r.Heroes
	s := Sheet{Level: h.Level(r), XP: h.XP, Spent: h.Spent(r)}
	s.Tier, s.Unspent = tierOf(r, s.Level), h.XP+h.BonusXP-s.Spent
	if s.Level < rules.MaxLevel {
		s.NextLevel = (s.Level+1-h.LevelShift)*rules.XPPerLevel - h.XP
	}
	s.MaxForce, s.Slots = rules.ForceLevels.By(s.Level), rules.SlotLevels.By(s.Level)

	for _, stat := range guild.AllStats() {
		s.Stats[stat] = h.Score(r, StatScore(stat))
	}
	for _, skill := range guild.AllSkills() {
		score := SkillScore(skill)
		s.Skills[skill] = h.adjusted(guild.Sum{s.stat(skill.Stat()), {Label: "skill", Value: h.Rank(r, score)}}, score)
	}
	attack := guild.Part{Label: "Attack", Value: h.Score(r, SkillScore(guild.AttackSkill)).Total()}
	toHit := func(stat guild.Stat, label string, modifier Score) guild.Sum {
		sum := guild.Sum{s.stat(stat), attack}.With(label, h.Score(r, modifier).Total())
		return slices.Concat(sum, h.Score(r, AttackBonus))
	}
	s.Melee, s.Ranged = toHit(guild.Strength, "melee", MeleeModifier), toHit(guild.Dexterity, "ranged", RangedModifier)
	s.Skills[guild.AttackSkill] = s.Melee
	if s.Ranged.Total() > s.Melee.Total() {
		s.Skills[guild.AttackSkill] = s.Ranged
	}

	defense := func(parts ...guild.Part) guild.Sum {
		return guild.Sum(parts).With("Defense bonus", h.Score(r, DefenseBonus).Total())
	}
	rating := guild.Part{Label: "rating", Value: h.Score(r, DefenseRating).Total()}
	s.Defense = defense(guild.Part{Label: "base", Value: rules.DefenseBase}, rating)
	s.Resilience = defense(s.stat(guild.Strength), s.stat(guild.Dexterity), s.stat(guild.Endurance))
	s.Ego = defense(s.stat(guild.Intuition), s.stat(guild.Education), s.stat(guild.Charisma))
	s.Initiative = h.adjusted(guild.Sum{s.stat(guild.Intuition)}, Initiative)
	s.Contacts = max(rules.Contacts+s.Stats[guild.Charisma].Total(), 0)

	s.MaxHP, s.MaxEnergy = h.maxHP(r), h.maxEnergy(r)
	s.HP, s.Energy = s.MaxHP.Total()-h.Wounds, max(s.MaxEnergy.Total()-h.EnergySpent, 0)

	for _, w := range h.Weapons {
		s.Weapons = append(s.Weapons, s.weaponLine(r, w))
	}
	if !slices.ContainsFunc(h.Weapons, func(w Weapon) bool { return w.Class == guild.Unarmed }) {
		s.Weapons = append(s.Weapons, s.weaponLine(r, Weapon{Name: "Unarmed"}))
	}
	for _, t := range h.Talents {
		entry, known := t.Find(r)
		s.Talents = append(s.Talents, TalentLine{entry, known, t.Source, t.Notes})
	}
	return s
}

func (s *Sheet) stat(stat guild.Stat) guild.Part {
	return guild.Part{Label: stat.Short(), Value: s.Stats[stat].Total()}
}

// maxHP uses today's Endurance for every level, so raising it is retroactive.
func (h *Hero) maxHP(r *guild.Ruleset) guild.Sum {
	level, end := h.Level(r), h.Score(r, StatScore(guild.Endurance)).Total()
	each := r.Heroes.HPPerLevel + end
	sum := guild.Sum{{Label: "base", Value: r.Heroes.HPBase}, {Label: guild.Endurance.Short(), Value: end}}
	return h.adjusted(sum.With(fmt.Sprintf("from levels (%d × %d)", level, each), level*each), HitPoints)
}

func (h *Hero) maxEnergy(r *guild.Ruleset) guild.Sum {
	level, each := h.Level(r), r.Heroes.EnergyPerLevel
	fromLevels := guild.Part{Label: fmt.Sprintf("from levels (%d × %d)", level, each), Value: level * each}
	return append(guild.Sum{fromLevels}, h.Score(r, Energy)...)
}

// SetHP records current hit points, which may be negative but not above the maximum.
func (h *Hero) SetHP(r *guild.Ruleset, hp int) { h.Wounds = max(h.maxHP(r).Total()-hp, 0) }

// SetEnergy records current Energy.
func (h *Hero) SetEnergy(r *guild.Ruleset, energy int) {
	h.EnergySpent = max(h.maxEnergy(r).Total()-max(energy, 0), 0)
}

// Sleep restores all HP and Energy, and temporary HP lapses. The dead do not wake.
func (h *Hero) Sleep() {
	if !h.Dead {
		h.Wounds, h.EnergySpent, h.TempHP = 0, 0, 0
		h.Sleeps++
	}
}

// Revive brings a dead Hero back, at no less than 1 HP.
func (h *Hero) Revive(r *guild.Ruleset) {
	h.Dead, h.Wounds = false, max(min(h.Wounds, h.maxHP(r).Total()-1), 0)
}

// StatBlock is the Hero as a fight needs them. Current HP and Energy are on the Sheet.
func (h *Hero) StatBlock(r *guild.Ruleset) guild.StatBlock {
	s := h.Sheet(r)
	b := guild.StatBlock{
		Name: h.Title(), Kind: guild.KindHero, Level: s.Level, Picture: h.Portrait, Face: h.Face(),
		Melee: s.Melee.Total(), Ranged: s.Ranged.Total(), Defense: s.Defense.Total(),
		MaxHP: max(s.MaxHP.Total(), 1), MaxEnergy: max(s.MaxEnergy.Total(), 0), MaxForce: s.MaxForce, Slots: s.Slots,
		Resilience: s.Resilience.Total(), Ego: s.Ego.Total(), Initiative: s.Initiative.Total(), Speed: r.Combat.Move,
	}
	for i, sum := range s.Stats {
		b.Stats[i] = sum.Total()
	}
	for i, sum := range s.Skills {
		b.Skills[i] = sum.Total()
	}
	for _, w := range s.Weapons {
		b.Attacks = append(b.Attacks, w.attack())
	}
	for _, t := range s.Talents {
		listed := slices.ContainsFunc(b.Talents, func(k guild.KnownTalent) bool { return k.Talent.ID == t.Talent.ID })
		if t.Known && !t.Talent.Everyone && !listed {
			b.Talents = append(b.Talents, guild.KnownTalent{Talent: t.Talent})
		}
	}
	return b
}
