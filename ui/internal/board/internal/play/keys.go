package play

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/kit"
)

// Actions are the board's keys. shown gives the board, or nil while it is not on show.
func Actions(shown func() *Board) []kit.Action {
	always := func(*Board) bool { return true }
	acting := func(b *Board) bool { return b.actor() != combat.Nobody && !b.pending() }
	targeted := func(b *Board) bool { return b.target != combat.Nobody }
	mapped := func(b *Board) bool { return b.MapView() != nil }
	var actions []kit.Action
	for _, a := range []struct {
		title string
		key   kit.Key
		when  func(*Board) bool
		run   func(*Board)
	}{
		{"Next turn, or decline what is offered", kit.Letter('n'), always, (*Board).advance},
		{"Accept what is offered", kit.Letter('y'), (*Board).pending, (*Board).accept},
		{"Attack the target…", kit.Letter('a'), func(b *Board) bool { return acting(b) || b.m.State().Pending.Question.OffersAttack() }, (*Board).attack},
		{"Move (or the arrows, then Enter)", kit.Letter('m'), acting, (*Board).move},
		{"Use a Talent or ability…", kit.Letter('t'), acting, (*Board).pickTalent},
		{"Patches, grenades and first aid…", kit.Letter('i'), acting, (*Board).pickItem},
		{"Roll a skill or stat…", kit.Letter('r'), acting, (*Board).roll},
		{"Hold the turn, or break in with a held one", kit.Letter('w'), acting, (*Board).holdOrInterrupt},
		{"Any other action…", kit.Letter('x'), always, (*Board).pickDeed},
		{"Target the next in the order", kit.Letter('j'), always, func(b *Board) { b.cycleTarget(1) }},
		{"Target the one before", kit.Letter('k'), always, func(b *Board) { b.cycleTarget(-1) }},
		{"Damage the target… (or type the number)", kit.Letter('d'), targeted, func(b *Board) { b.askAmount(combat.Damage) }},
		{"Heal the target…", kit.Letter('h'), targeted, func(b *Board) { b.askAmount(combat.Heal) }},
		{"Give the target a condition…", kit.Letter('c'), targeted, (*Board).impose},
		{"Change the target's numbers…", kit.Letter('e'), targeted, (*Board).adjust},
		{"Show the target's stat block", kit.Letter('v'), targeted, (*Board).showBlock},
		{"Act as the target, out of turn", kit.Letter('u'), targeted, (*Board).toggleStandIn},
		{"Paint walls and fog in mid-fight", kit.Letter('p'), mapped, func(b *Board) { b.field.togglePainting() }},
		{"Tactics and notes", kit.Letter('g'), always, (*Board).showBriefing},
		{"Forecast from here", kit.Letter('f'), func(b *Board) bool { return b.deps.Forecast != nil }, (*Board).forecast},
		{"Players' screen", kit.Bare(fyne.KeyF5), always, (*Board).togglePlayers},
		{"Finish the fight", kit.Letter('F'), always, (*Board).finish},
		{"Export the log…", kit.Ctrl(fyne.KeyE), always, (*Board).exportLog},
		{"Back to the list of encounters", kit.Ctrl(fyne.KeyL), always, func(b *Board) { b.deps.Leave() }},
	} {
		actions = append(actions, kit.Action{Title: a.title, Key: a.key,
			Enabled: func() bool { return shown() != nil && a.when(shown()) }, Run: func() { a.run(shown()) }})
	}
	return actions
}

// TakeRune starts on the target's damage when a number is typed.
func (b *Board) TakeRune(r rune) bool {
	if r < '1' || r > '9' || b.target == combat.Nobody {
		return false
	}
	b.askAmount(combat.Damage).TypedRune(r)
	return true
}

// TakeKey gives the arrows to the map, or without one to the choice of target.
func (b *Board) TakeKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape && b.remark.Text != "" {
		b.say("")
		return true
	}
	if b.MapView() != nil && b.field.takeKey(key) {
		return true
	}
	switch _, dy, _ := maptools.Arrow(key); {
	case dy != 0:
		b.cycleTarget(dy)
	case key.Name == fyne.KeyEscape && b.standIn != combat.Nobody:
		b.standIn = combat.Nobody
		b.refresh()
	case key.Name == fyne.KeyEscape && b.target != combat.Nobody && b.m.State().Phase != combat.Fighting:
		b.selectTarget(combat.Nobody)
	default:
		return false
	}
	return true
}

func (b *Board) toggleStandIn() {
	if b.standIn == b.target || b.target == b.m.State().Active {
		b.standIn = combat.Nobody
	} else {
		b.standIn = b.target
	}
	b.refresh()
}

// FindTarget picks the target by name.
func (b *Board) FindTarget() {
	var options []kit.Option
	for _, id := range b.listed() {
		s := b.seat(id)
		options = append(options, kit.Option{Item: kit.Item{Title: s.name, Detail: s.state, Aside: s.hp}, Pick: func() { b.selectTarget(id) }})
	}
	b.host.Pick("Target", "Name", kit.Matching(options))
}
