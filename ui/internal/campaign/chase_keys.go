package campaign

import (
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/kit"
)

// TakeRune spends successes by number: so many to hit, and the rest on damage.
func (p *chaseView) TakeRune(r rune) bool {
	spends := p.state().Phase == chase.Spending && r >= '0' && r <= '9'
	if spends {
		p.do(chase.Command{Verb: chase.Spend, Amount: int(r - '0')})
	}
	return spends
}

// chaseActions are the keys of a chase. playing gives the one on show, or nil.
func chaseActions(playing func() *chaseView) (actions kit.Actions) {
	add := func(title string, key rune, when func(*chaseView) bool, run func(*chaseView)) {
		actions = append(actions, kit.Action{Group: "A chase", Title: "Chase: " + title, Key: kit.Letter(key),
			Enabled: func() bool { return playing() != nil && when(playing()) }, Run: func() { run(playing()) }})
	}
	live := (*chaseView).live
	add("roll initiative, next turn or finish", 'n', func(*chaseView) bool { return true }, (*chaseView).proceed)
	for _, m := range chase.Maneuvers() {
		title := m.Name(chase.Quarry)
		if m == chase.Race {
			title += " or pursue"
		}
		add(title, maneuverKeys[m], func(p *chaseView) bool { return p.state().Phase == chase.Steering },
			func(p *chaseView) { p.steer(m) })
	}
	add("the next gunner attacks, or take the reaction on offer", 'a', func(p *chaseView) bool {
		_, asked := p.scene.Question()
		return asked || p.scene.NextGunner() >= 0
	}, (*chaseView).attackOrAccept)
	add("an obstacle…", 'b', live, (*chaseView).obstacle)
	add("end it…", 'e', live, (*chaseView).end)
	return actions
}
