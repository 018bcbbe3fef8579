package play

import (
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// abilityActions lists a creature's abilities: those that it can use now, and then those that wait for their moment.
func (b *Board) abilityActions(actor combat.ID) []action {
	var now, later []action
	for _, a := range b.Abilities(actor) {
		use := newAction(a.Name, strings.TrimSpace(a.Summary()+" "+a.Text), func() { b.useAbility(actor, a, nil) })
		if use.tag = abilityTag(a); a.When == guild.AsAction {
			now = append(now, use)
		} else {
			later = append(later, use)
		}
	}
	return append(now, later...)
}

// abilityTag says whether an ability is ready, and how it comes to be used.
func abilityTag(a combat.AbilityOption) string {
	how := "Automatic"
	switch a.When {
	case guild.AsAction:
		how = "Ability"
	case guild.AsReaction, guild.AfterHeroTurn:
		how = "Offered when due"
	default:
	}
	switch {
	case a.UsesLeft == 0:
		return "Used up"
	case a.ReadyIn > 0:
		return fmt.Sprint("Ready in round ", a.ReadyIn)
	case a.UsesLeft > 0:
		return how + " · " + wording.Count(a.UsesLeft, "use", "uses") + " left"
	}
	return how
}

// canChooseHow reports whether the pending question offers something that the GM can aim.
func (b *Board) canChooseHow() bool {
	q := b.State().Pending.Question
	return q.OffersAttack() || q == combat.AskAbility
}

// attackOrChooseHow opens the attack's dialog, or that of an ability which is being offered.
func (b *Board) attackOrChooseHow() {
	var actions []action
	for _, use := range b.OfferedAbilities() {
		a := b.Abilities(use.Actor)[use.Index]
		actions = append(actions, newAction(a.Name, a.Summary(), func() { b.useAbility(use.Actor, a, use.Targets) }))
	}
	switch len(actions) {
	case 0:
		b.attack()
	case 1:
		actions[0].run()
	default:
		b.pick("Which ability?", "Type to find one", actions)
	}
}

// useAbility asks whom an ability is for, starting from those suggested, and then where its user teleports to.
func (b *Board) useAbility(actor combat.ID, a combat.AbilityOption, suggested []combat.ID) {
	f := b.newForm(combat.Command{Kind: combat.UseAbility, Actor: actor, Index: a.Index, Area: a.Area})
	f.add(kit.Body(a.Summary()).Bold(), kit.Body(a.Text))
	if a.UsesLeft > 0 {
		f.add(kit.Caption(wording.Count(a.UsesLeft, "use", "uses") + " left in this fight."))
	}
	then, confirm := b.try, "Use"
	if a.Teleport > 0 && b.hasMap() {
		then, confirm = b.battleMap.aimJump, "Choose where it lands"
	}
	single := func(usual combat.ID) *combat.ID {
		if f.command.Target = usual; len(suggested) > 0 {
			f.command.Target = suggested[0]
		}
		return &f.command.Target
	}
	switch a.Aim {
	case combat.AtArea:
		if !b.hasMap() {
			f.command.Targets = suggested
		}
		helps := a.Helps() && !a.Harms()
		then = b.areaFields(f, area{name: a.Name, deadly: !a.Damage.IsZero(), helps: helps, then: then})
	case combat.AtFoe:
		f.add(f.who("Target", "", single(b.LikelyFoe(actor, b.target)), other(actor)))
	case combat.AtFriends:
		f.add(f.who("On", "", single(b.LikelyFriend(actor, b.target)), anyone))
	default:
	}
	f.open(a.Name, verb(f, confirm), then)
}
