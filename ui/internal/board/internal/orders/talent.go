package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// PickTalent lists a creature's abilities, anyone's Talents, and those at work that can be ended.
func (g *Giver) PickTalent() {
	actor := g.Actor()
	var options []kit.Option
	for _, a := range g.Abilities(actor) {
		item := kit.Item{Title: a.Name, Detail: strings.TrimSpace(a.Summary() + " " + a.Text), Aside: "Ability"}
		if a.ReadyIn > 0 {
			item.Aside = fmt.Sprint("Ready in round ", a.ReadyIn)
		}
		options = append(options, kit.Option{Item: item, Pick: func() { g.useAbility(actor, a) }})
	}
	for _, t := range g.Talents(actor) {
		use := likelyUse(t)
		item := kit.Item{Title: t.Talent.Name, Detail: cmp.Or(wording.Capital(t.Talent.EffectText(use.Force)), t.Talent.Description), Aside: fmt.Sprint(use.Energy, " Energy")}
		if t.AtWork {
			item.Aside = "At work"
		} else if use.Refusal != nil {
			item.Detail = kit.Sentence(use.Refusal)
		}
		options = append(options, kit.Option{Item: item, Pick: func() { g.useTalent(actor, t) }})
	}
	for i, x := range g.Fighter(actor).Effects {
		if x.Condition == combat.NoCondition {
			chip := g.Seat(actor).Chips[i]
			end := g.plain("End "+chip.Label, combat.Command{Kind: combat.Lift, Target: actor, Index: i})
			end.Detail = chip.Text + " " + words.Lasting(chip)
			options = append(options, optionsOf([]Deed{end}, "Free")...)
		}
	}
	if len(options) == 0 {
		g.Say(g.Name(actor) + " has no Talents or abilities.")
		return
	}
	g.Host.Pick(g.Name(actor)+": Talents and abilities", "Type to find one", kit.Matching(options))
}

func likelyUse(t combat.TalentOption) combat.TalentUse {
	return t.Uses[max(slices.IndexFunc(t.Uses, func(u combat.TalentUse) bool { return u.Refusal == nil }), 0)]
}

func (g *Giver) useTalent(actor combat.ID, o combat.TalentOption) {
	t, first := o.Talent, likelyUse(o)
	f := form.New(g.Table, combat.Command{Kind: combat.UseTalent, Actor: actor, Talent: o.Ref, Force: first.Force, Mode: first.Mode})
	f.Add(kit.Body(t.Description), kit.Caption(strings.Join(append([]string{t.ActionText() + ".", wording.Capital(t.DurationText()) + "."},
		g.Fight().Rules.TalentNotes(t)...), " ")))
	f.Add(form.Choice(f, "Force", o.Uses, func(u combat.TalentUse) string {
		name := fmt.Sprint("F", u.Force)
		if t.Everyone {
			return words.Spoken(u.Mode)
		} else if t.Group == guild.CombatTalent {
			name += " " + u.Mode.String()
		}
		return fmt.Sprintf("%s · %d Energy", name, u.Energy)
	}, first, func(u combat.TalentUse) { f.Command.Force, f.Command.Mode = u.Force, u.Mode }))
	f.Add(f.Live(kit.Body("").Bold(), func() string { return wording.Capital(t.EffectText(f.Command.Force)) }))

	then := g.aimFields(f, o)
	if t.Price.Unnoticed > 0 {
		f.Add(f.Tick(fmt.Sprintf("Unnoticed (+%d Energy)", t.Price.Unnoticed), &f.Command.Unnoticed))
	}
	f.Add(g.prospects(f))
	f.Open(t.Name, verb(f, "Use"), then)
}

// prospects is the roll that a Talent or grenade takes, and its Energy with range and further targets.
func (g *Giver) prospects(f *form.Form) *kit.Text {
	return f.Live(kit.Body("").Sized(13), func() (text string) {
		p := g.PreviewArea(f.Command)
		if roll := p.Roll; roll.Chance > 0 {
			text = fmt.Sprintf("%s%s against %d: %s. ", words.WithD20(roll.Modifiers), words.MadeOf(roll.Modifiers), roll.TN, wording.Percent(roll.Chance))
		}
		if p.Energy > 0 {
			text += fmt.Sprintf("Costs %d of %d Energy.", p.Energy, g.Fighter(f.Command.Actor).Energy)
		}
		return text
	})
}

func verb(f *form.Form, usual string) string {
	if f.Aimed {
		return "Aim on the map"
	}
	return usual
}

func (g *Giver) useAbility(actor combat.ID, a combat.AbilityOption) {
	f, then := form.New(g.Table, combat.Command{Kind: combat.UseAbility, Actor: actor, Index: a.Index, Area: a.Area}), g.Try
	f.Add(kit.Body(a.Summary()).Bold(), kit.Body(a.Text))
	switch a.Aim {
	case combat.AtArea:
		then = g.areaFields(f, area{name: a.Name, deadly: !a.Damage.IsZero()})
	case combat.AtFoe:
		g.foeField(f)
	case combat.AtFriends:
		f.Command.Target = g.LikelyFriend(actor, g.Target)
		f.Add(f.Who("On", "", &f.Command.Target, anyone))
	default:
	}
	f.Open(a.Name, verb(f, "Use"), then)
}
