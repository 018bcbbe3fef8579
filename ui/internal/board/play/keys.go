package play

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// Actions are the board's keys. shown gives the board, or nil while it is not on show.
func Actions(shown func() *Board) []kit.Action {
	always := func(*Board) bool { return true }
	acting := func(b *Board) bool { return b.actor() != combat.Nobody && !b.Pending() }
	targeted := func(b *Board) bool { return b.target != combat.Nobody }
	canAttack := func(b *Board) bool { return acting(b) || b.canChooseHow() }
	type key struct {
		title string
		key   kit.Key
		when  func(*Board) bool
		run   func(*Board)
	}
	var actions []kit.Action
	group := func(name string, keys []key) {
		for _, a := range keys {
			actions = append(actions, kit.Action{Group: name, Title: a.title, Key: a.key,
				Enabled: func() bool { return shown() != nil && a.when(shown()) }, Run: func() { a.run(shown()) }})
		}
	}
	group("The turn", []key{
		{"Next turn, or decline what is offered", kit.Letter('n'), always, (*Board).advance},
		{"Accept what is offered", kit.Letter('y'), (*Board).Pending, (*Board).accept},
		{"Move and attack the target", strikeKey, (*Board).mayStrikeTarget, (*Board).strike},
		{"Attack with modifiers, or aim what is offered…", kit.Letter('a'), canAttack, (*Board).attackOrChooseHow},
		{"Move (or the arrows, then Enter)", kit.Letter('m'), acting, (*Board).move},
		{"Use a Talent or ability…", kit.Letter('t'), acting, (*Board).pickTalent},
		{"Patches, grenades and first aid…", kit.Letter('i'), acting, (*Board).pickItem},
		{"Roll a skill or stat…", kit.Letter('r'), acting, (*Board).roll},
		{"Hold the turn, or break in with a held one", kit.Letter('w'), acting, (*Board).holdOrInterrupt},
		{"Any other action…", kit.Letter('x'), always, (*Board).pickAction},
	})
	group("Foes that play themselves", []key{
		{"Show what the acting foe would do (Enter does it)", planKey, (*Board).canAutoplay, (*Board).togglePlans},
		{"Let all foes act, up to the next Hero", allFoesKey, (*Board).canAutoplay, (*Board).playAllFoes},
		{"Take only the move of the foe's plan", onlyMoveKey, (*Board).planHasMove, (*Board).playOnlyMove},
		{"Play the foe's plan with real dice", realDiceKey, (*Board).planShown, (*Board).playWithRealDice},
	})
	group("The target", []key{
		{"Target the next in the order", kit.Letter('j'), always, func(b *Board) { b.cycle(1) }},
		{"Target the one before", kit.Letter('k'), always, func(b *Board) { b.cycle(-1) }},
		{"Select the next on the same side too", kit.Letter('J'), targeted, (*Board).selectNextToo},
		{"Damage the target…", kit.Letter('d'), targeted, (*Board).damage},
		{"Heal the target…", kit.Letter('h'), targeted, (*Board).heal},
		{"Give the target a condition…", kit.Letter('c'), targeted, (*Board).impose},
		{"Roll saves for those selected…", savesKey, targeted, (*Board).rollSaves},
		{"Change the target's numbers…", kit.Letter('e'), targeted, (*Board).adjust},
		{"Rename the target…", kit.Letter('E'), (*Board).canRename, (*Board).rename},
		{"Show the target's stat block", kit.Letter('v'), targeted, (*Board).showBlock},
		{"Act as the target, out of turn", kit.Letter('u'), targeted, (*Board).toggleOutOfTurn},
	})
	group("The fight", []key{
		{"Look up a rule from the board…", kit.Letter('l'), always, (*Board).lookUpRule},
		{"Paint walls and fog in mid-fight", kit.Letter('p'), (*Board).hasMap, (*Board).togglePainting},
		{"Tactics and notes", kit.Letter('g'), always, (*Board).showBriefing},
		{"Forecast from here", kit.Letter('f'), (*Board).canForecast, (*Board).forecast},
		{"Finish the fight", finishKey, (*Board).unfinished, (*Board).finish},
		{"The rest flee", kit.Key{}, (*Board).foesCanGiveUp, (*Board).restFlee},
		{"The rest surrender", kit.Key{}, (*Board).foesCanGiveUp, (*Board).restSurrender},
		{"Export the log…", kit.Ctrl(fyne.KeyE), always, (*Board).exportLog},
		{"Back to the list of encounters", kit.Ctrl(fyne.KeyL), always, func(b *Board) { b.deps.Leave() }},
	})
	return actions
}

// TakeRune takes the digits.
func (b *Board) TakeRune(r rune) bool {
	if b.hasMap() && b.battleMap.takeRune(r) {
		return true
	}
	if r < '0' || r > '9' {
		return false
	}
	b.takeDigit(r)
	return true
}

// TakeKey gives the arrows to the map, or without one to the choice of target.
func (b *Board) TakeKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape && b.remark.Text != "" || kit.IsEnter(key) && b.remark.Text == noRollWaits {
		b.say("")
		return true
	}
	if b.hasMap() && b.battleMap.takeKey(key) {
		return true
	}
	switch _, dy, _ := mapview.Arrow(key); {
	case dy != 0:
		b.cycle(dy)
	case kit.IsEnter(key) && b.planShown():
		b.playTurn()
	case key.Name == fyne.KeyEscape && len(b.group) > 0:
		b.selectTarget(b.target)
	case key.Name == fyne.KeyEscape && b.planShown():
		b.togglePlans()
	case key.Name == fyne.KeyEscape && b.outOfTurn != combat.Nobody:
		b.outOfTurn = combat.Nobody
		b.Redisplay()
	case key.Name == fyne.KeyEscape && b.target != combat.Nobody && b.State().Phase != combat.Fighting:
		b.selectTarget(combat.Nobody)
	default:
		return false
	}
	return true
}
