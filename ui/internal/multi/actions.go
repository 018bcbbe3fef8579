package multi

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// Actions implements kit.Screen.
func (s *Screen) Actions() []kit.Action {
	at := func(tab int, then func()) func() {
		return func() {
			if s.open(tab, ""); then != nil {
				then()
			}
		}
	}
	return slices.Concat([]kit.Action{
		{Title: "New character", Key: kit.Ctrl(fyne.KeyN), Run: at(charactersTab, s.characters.create)},
		{Title: "New scenario…", Key: kit.CtrlShift(fyne.KeyN), Run: func() { s.scenarios.create("") }},
		{Title: "Quick antagonists…", Run: at(charactersTab, s.characters.addAntagonists)},
		{Title: "New species", Run: at(speciesTab, s.species.create)},
		{Title: "House rules of The Multi", Run: at(houseTab, nil)},
		{Title: "Print this character, or the rules…", Key: kit.Ctrl(fyne.KeyP), Run: s.print},
		{Title: "Next tab", Key: kit.Letter(']'), Run: func() { s.open((s.tabs.Selected()+1)%len(s.pages), "") }},
		{Title: "Previous tab", Key: kit.Letter('['), Run: func() { s.open((s.tabs.Selected()+len(s.pages)-1)%len(s.pages), "") }},
		{Menu: kit.PrintMenu, Title: "The Multi's rules summary…", Run: func() { s.deps.PrintRules(s.rules()) }},
	}, s.characters.actions(), s.scenarios.actions())
}

func (s *Screen) print() {
	if s.on(charactersTab) && s.characters.editor.Doc() != nil {
		s.characters.print()
	} else {
		s.deps.PrintRules(s.rules())
	}
}

func (p *charactersPage) actions() []kit.Action {
	open := func() bool { return p.screen.on(charactersTab) && p.editor.Doc() != nil }
	made := func() bool { return open() && !p.editor.Doc().Draft }
	return []kit.Action{
		{Title: "Sleep", Key: kit.Letter('s'), Enabled: made, Run: p.sleep},
		{Title: "Spirit journey", Key: kit.Letter('j'), Enabled: made, Run: p.journey},
		{Title: "Everyone sleeps", Key: kit.Letter('S'), Enabled: func() bool { return p.screen.on(charactersTab) }, Run: p.sleepAll},
		{Title: "Duplicate this character", Key: kit.Ctrl(fyne.KeyD), Enabled: made, Run: p.duplicate},
		{Title: "Move this character to the trash", Key: kit.Bare(fyne.KeyDelete), Enabled: open, Run: p.discard},
	}
}

func (p *scenariosPage) actions() []kit.Action {
	staged := func() bool { return p.screen.on(scenariosTab) && p.staged }
	playing := func() bool { return staged() && !p.game.State().Ended }
	action := func(title string, key kit.Key, run func(*stage)) kit.Action {
		return kit.Action{Title: title, Key: key, Enabled: playing, Run: func() { run(p.stage) }}
	}
	return []kit.Action{
		action("Roll the action", kit.Bare(fyne.KeyReturn), func(st *stage) { st.composer.roll(false) }),
		action("Pass", kit.Letter('n'), (*stage).pass),
		action("Body die on or off", kit.Letter('1'), func(st *stage) { st.composer.toggleDie(multi.Body) }),
		action("Brains die on or off", kit.Letter('2'), func(st *stage) { st.composer.toggleDie(multi.Brains) }),
		action("Spirit die on or off", kit.Letter('3'), func(st *stage) { st.composer.toggleDie(multi.Spirit) }),
		action("One more boost", kit.Letter('+'), func(st *stage) { st.composer.nudge(1) }),
		action("One boost fewer", kit.Letter('-'), func(st *stage) { st.composer.nudge(-1) }),
		action("Type the dice", kit.Letter('d'), func(st *stage) { st.host.Focus(st.composer.efforts[multi.Acting].faces) }),
		action("Next opponent", kit.Letter('t'), func(st *stage) { st.composer.edit((*plan).nextTarget) }),
		action("Change what it is against", kit.Letter('a'), func(st *stage) { st.composer.edit((*plan).nextAgainst) }),
		action("Add participants…", kit.Letter('p'), (*stage).join),
		action("Override the selected participant…", kit.Letter('o'), func(st *stage) { st.roster.adjust() }),
		action("End the scenario…", kit.Letter('e'), (*stage).askToEnd),
		{Title: "Export the scenario's log…", Key: kit.Ctrl(fyne.KeyE), Enabled: staged, Run: func() { p.stage.exportLog() }},
	}
}

// TakeRune implements kit.KeyTaker.
func (*Screen) TakeRune(rune) bool { return false }

// TakeKey implements kit.KeyTaker: either Enter key goes on with the wizard, or rolls.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	if !kit.IsEnter(key) {
		return false
	}
	if c := s.characters.editor.Doc(); s.on(charactersTab) && c != nil && c.Draft {
		s.characters.wizard.next()
		return true
	}
	return kit.Actions(s.Actions()).Press(kit.Bare(fyne.KeyReturn))
}
