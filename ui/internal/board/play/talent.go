package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// pickTalent lists a creature's abilities, anyone's Talents, and those at work that can be ended.
func (b *Board) pickTalent() {
	actor := b.actor()
	actions := b.abilityActions(actor)
	for _, t := range b.Talents(actor) {
		likely := likelyUse(t)
		detail := cmp.Or(wording.Capital(t.Talent.EffectText(likely.Force)), t.Talent.Description)
		use := newAction(t.Talent.Name, detail, func() { b.useTalent(actor, t) })
		if use.tag = fmt.Sprint(likely.Energy, " Energy"); t.AtWork {
			use.tag = "At work"
		} else if likely.Refusal != nil {
			use.detail = kit.Sentence(likely.Refusal)
		}
		actions = append(actions, use)
	}
	for i, x := range b.Fighter(actor).Effects {
		if x.Condition == guild.NoCondition {
			chip := b.combatant(actor).effects[i]
			end := b.commandAction("End "+chip.Label, combat.Command{Kind: combat.EndEffect, Target: actor, Index: i})
			end.detail, end.tag = chip.Text+" "+lasting(chip), "Free"
			actions = append(actions, end)
		}
	}
	if len(actions) == 0 {
		b.say(b.Name(actor) + " has no Talents or abilities.")
		return
	}
	b.pick(b.Name(actor)+": Talents and abilities", "Type to find one", actions)
}

func likelyUse(t combat.TalentOption) combat.TalentUse {
	return t.Uses[max(slices.IndexFunc(t.Uses, func(u combat.TalentUse) bool { return u.Refusal == nil }), 0)]
}

func (b *Board) useTalent(actor combat.ID, o combat.TalentOption) {
	t, use := o.Talent, likelyUse(o)
	f := b.newForm(combat.Command{Kind: combat.UseTalent, Actor: actor, Talent: o.Ref})
	f.Watch(func() { f.command.Force, f.command.Mode = use.Force, use.Mode })
	notes := []string{t.ActionText() + ".", wording.Capital(t.DurationText()) + "."}
	notes = append(notes, b.Fight().Rules.TalentNotes(t)...)
	f.add(kit.Body(t.Description), kit.Caption(strings.Join(notes, " ")))
	f.add(choice(f, "Force", o.Uses, func(u combat.TalentUse) string {
		name := fmt.Sprint("F", u.Force)
		if t.Everyone {
			return spoken(u.Mode.String())
		} else if t.Group == guild.CombatTalent {
			name += " " + u.Mode.String()
		}
		return fmt.Sprintf("%s · %d Energy", name, u.Energy)
	}, &use))
	f.add(f.Text(kit.Body("").Bold(), func() string { return wording.Capital(t.EffectText(f.command.Force)) }))

	then := b.aimFields(f, o)
	if t.Price.Unnoticed > 0 {
		f.add(f.tick(fmt.Sprintf("Unnoticed (+%d Energy)", t.Price.Unnoticed), &f.command.Unnoticed))
	}
	f.add(b.rollAndCost(f))
	f.open(t.Name, verb(f, "Use"), then)
}

// rollAndCost is the roll that a Talent or grenade takes, and its Energy with range and further targets.
func (b *Board) rollAndCost(f *commandForm) *kit.Text {
	return f.Text(kit.Body("").Sized(13), func() (text string) {
		p := b.PreviewArea(f.command)
		if roll := p.Roll; roll.Chance > 0 {
			sum := withD20(roll.Modifiers) + madeOf(roll.Modifiers)
			text = fmt.Sprintf("%s against %d: %s. ", sum, roll.TN, wording.Percent(roll.Chance))
		}
		if p.Energy > 0 {
			text += fmt.Sprintf("Costs %d of %d Energy.", p.Energy, b.Fighter(f.command.Actor).Energy)
		}
		return text
	})
}

// verb labels the button that confirms a form.
func verb(f *commandForm, usual string) string {
	if f.needsAim {
		return "Aim on the map"
	}
	return usual
}
