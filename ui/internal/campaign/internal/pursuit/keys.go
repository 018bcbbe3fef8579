package pursuit

import (
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/kit"
)

// TakeRune spends successes by number: so many to hit, and the rest on damage.
func (p *Play) TakeRune(r rune) bool {
	spends := p.state().Phase == chase.Spending && r >= '0' && r <= '9'
	if spends {
		p.play(chase.Command{Verb: chase.Spend, Amount: int(r - '0')})
	}
	return spends
}

// Actions are the keys of a chase. playing gives the one on show, or nil.
func Actions(playing func() *Play) (actions kit.Actions) {
	add := func(title string, key rune, when func(*Play) bool, run func(*Play)) {
		actions = append(actions, kit.Action{Title: "Chase: " + title, Key: kit.Letter(key),
			Enabled: func() bool { return playing() != nil && when(playing()) }, Run: func() { run(playing()) }})
	}
	live := func(p *Play) bool { return p.state().Phase != chase.Over }
	add("roll initiative, next turn or finish", 'n', func(*Play) bool { return true }, (*Play).proceed)
	for _, m := range chase.Maneuvers() {
		title := m.Name(chase.Quarry)
		if m == chase.Race {
			title += " or pursue"
		}
		add(title, maneuverKeys[m], func(p *Play) bool { return p.state().Phase == chase.Steering }, func(p *Play) { p.steer(m) })
	}
	add("the next gunner attacks, or take the reaction on offer", 'a', func(p *Play) bool {
		_, asked := p.scene.Question()
		return asked || p.scene.NextGunner() >= 0
	}, (*Play).attackOrAccept)
	add("an obstacle…", 'b', live, (*Play).obstacle)
	add("end it…", 'e', live, (*Play).end)
	add("type dice from the table", 't', live, func(p *Play) { p.host.Focus(p.faces) })
	return actions
}
