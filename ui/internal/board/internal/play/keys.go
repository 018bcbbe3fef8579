package play

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/maptools"
	"guildhall/ui/internal/board/internal/orders"
	"guildhall/ui/internal/kit"
)

// Actions are the board's keys. shown gives the board, or nil while it is not on show.
func Actions(shown func() *Board) []kit.Action {
	always := func(*Board) bool { return true }
	acting := func(b *Board) bool { return b.Actor() != combat.Nobody && !b.Pending() }
	targeted := func(b *Board) bool { return b.Target != combat.Nobody }
	order := func(give func(*orders.Giver)) func(*Board) { return func(b *Board) { give(b.Orders) } }
	var actions []kit.Action
	for _, a := range []struct {
		title string
		key   kit.Key
		when  func(*Board) bool
		run   func(*Board)
	}{
		{"Next turn, or decline what is offered", kit.Letter('n'), always, (*Board).advance},
		{"Accept what is offered", kit.Letter('y'), (*Board).Pending, order((*orders.Giver).Accept)},
		{"Attack the target…", kit.Letter('a'), func(b *Board) bool { return acting(b) || b.State().Pending.Question.OffersAttack() }, order((*orders.Giver).Attack)},
		{"Move (or the arrows, then Enter)", kit.Letter('m'), acting, order((*orders.Giver).Move)},
		{"Use a Talent or ability…", kit.Letter('t'), acting, order((*orders.Giver).PickTalent)},
		{"Patches, grenades and first aid…", kit.Letter('i'), acting, order((*orders.Giver).PickItem)},
		{"Roll a skill or stat…", kit.Letter('r'), acting, order((*orders.Giver).Roll)},
		{"Hold the turn, or break in with a held one", kit.Letter('w'), acting, order((*orders.Giver).HoldOrInterrupt)},
		{"Any other action…", kit.Letter('x'), always, (*Board).pickDeed},
		{"Target the next in the order", kit.Letter('j'), always, func(b *Board) { b.Cycle(1) }},
		{"Target the one before", kit.Letter('k'), always, func(b *Board) { b.Cycle(-1) }},
		{"Damage the target… (or type the number)", kit.Letter('d'), targeted, func(b *Board) { b.Orders.AskAmount(combat.Damage) }},
		{"Heal the target…", kit.Letter('h'), targeted, func(b *Board) { b.Orders.AskAmount(combat.Heal) }},
		{"Give the target a condition…", kit.Letter('c'), targeted, order((*orders.Giver).Impose)},
		{"Change the target's numbers…", kit.Letter('e'), targeted, order((*orders.Giver).Adjust)},
		{"Show the target's stat block", kit.Letter('v'), targeted, order((*orders.Giver).ShowBlock)},
		{"Act as the target, out of turn", kit.Letter('u'), targeted, (*Board).ToggleStandIn},
		{"Paint walls and fog in mid-fight", kit.Letter('p'), (*Board).Mapped, func(b *Board) { b.field.TogglePainting() }},
		{"Tactics and notes", kit.Letter('g'), always, order((*orders.Giver).ShowBriefing)},
		{"Forecast from here", kit.Letter('f'), (*Board).canForecast, (*Board).forecast},
		{"Players' screen", kit.Bare(fyne.KeyF5), always, (*Board).togglePlayers},
		{"Finish the fight", orders.FinishKey, (*Board).unfinished, order((*orders.Giver).Finish)},
		{"Export the log…", kit.Ctrl(fyne.KeyE), always, (*Board).exportLog},
		{"Back to the list of encounters", kit.Ctrl(fyne.KeyL), always, func(b *Board) { b.deps.Leave() }},
	} {
		actions = append(actions, kit.Action{Title: a.title, Key: a.key,
			Enabled: func() bool { return shown() != nil && a.when(shown()) }, Run: func() { a.run(shown()) }})
	}
	return actions
}

// TakeRune starts on the target's damage when a number is typed, unless the brushes are out.
func (b *Board) TakeRune(r rune) bool {
	if b.Mapped() && b.field.TakeRune(r) {
		return true
	}
	if r < '1' || r > '9' || b.Target == combat.Nobody {
		return false
	}
	b.Orders.AskAmount(combat.Damage).TypedRune(r)
	return true
}

// TakeKey gives the arrows to the map, or without one to the choice of target.
func (b *Board) TakeKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape && b.remark.Text != "" {
		b.say("")
		return true
	}
	if b.Mapped() && b.field.TakeKey(key) {
		return true
	}
	switch _, dy, _ := maptools.Arrow(key); {
	case dy != 0:
		b.Cycle(dy)
	case key.Name == fyne.KeyEscape && b.StandIn != combat.Nobody:
		b.StandIn = combat.Nobody
		b.Redisplay()
	case key.Name == fyne.KeyEscape && b.Target != combat.Nobody && b.State().Phase != combat.Fighting:
		b.Select(combat.Nobody)
	default:
		return false
	}
	return true
}
