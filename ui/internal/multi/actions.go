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
	turn := func(by int) func() {
		return func() { s.open((s.tabs.Selected()+by+len(s.pages))%len(s.pages), "") }
	}
	return slices.Concat([]kit.Action{
		{Title: "New character", Key: kit.Ctrl(fyne.KeyN), Run: at(charactersTab, s.characters.create)},
		{Title: "New scenario…", Key: kit.CtrlShift(fyne.KeyN), Run: func() { s.scenarios.create("") }},
		{Title: "Quick antagonists…", Run: at(charactersTab, s.characters.addAntagonists)},
		{Title: "New species", Run: s.newSpecies},
		{Title: "House rules of The Multi", Run: at(houseTab, nil)},
		{Title: "Print this character, or the rules…", Key: kit.Ctrl(fyne.KeyP), Run: s.print},
		{Group: "Tabs", Title: "Next tab", Key: kit.Letter(']'), Run: turn(1)},
		{Title: "Previous tab", Key: kit.Letter('['), Run: turn(-1)},
		{Menu: kit.PrintMenu, Title: "The Multi's rules summary…", Run: func() { s.deps.PrintRules(s.rules()) }},
	}, s.characters.actions(), s.scenarios.actions())
}

func (s *Screen) print() {
	if s.on(charactersTab) && s.characters.Doc() != nil {
		s.characters.print()
	} else {
		s.deps.PrintRules(s.rules())
	}
}

func (p *charactersPage) actions() []kit.Action {
	here := func() bool { return p.screen.on(charactersTab) }
	open := func() bool { return here() && p.Doc() != nil }
	made := func() bool { return open() && !p.Doc().Draft }
	return []kit.Action{
		{Group: "The character", Title: "Sleep", Key: kit.Letter('s'), Enabled: made, Run: p.sleep},
		{Title: "Spirit journey", Key: kit.Letter('j'), Enabled: made, Run: p.journey},
		{Title: "Everyone sleeps", Key: kit.Letter('S'), Enabled: here, Run: p.sleepAll},
		{Title: "Duplicate this character", Key: kit.Ctrl(fyne.KeyD), Enabled: made, Run: p.duplicate},
		{Title: "Move this character to the trash", Key: kit.Bare(fyne.KeyDelete), Enabled: open, Run: p.discard},
	}
}

func (p *scenariosPage) actions() []kit.Action {
	open := func() bool { return p.screen.on(scenariosTab) && p.isOpen }
	playing := func() bool { return open() && p.scenario.playing() }
	action := func(title string, key kit.Key, run func(*scenarioView)) kit.Action {
		return kit.Action{Group: "The scenario", Title: title, Key: key, Enabled: playing,
			Run: func() { run(p.scenario) }}
	}
	toggleDie := func(key rune, s multi.Stat) kit.Action {
		return action(s.String()+" die on or off", kit.Letter(key), func(v *scenarioView) {
			v.action.editEffort(func(e *multi.Effort) { e.SetDie(s, !e.Dice.Has(s)) })
		})
	}
	addBoost := func(n int) func(*scenarioView) {
		return func(v *scenarioView) { v.action.editEffort(func(e *multi.Effort) { e.AddBoost(n) }) }
	}
	edit := func(change func(*multi.Plan)) func(*scenarioView) {
		return func(v *scenarioView) { v.action.Edit(change) }
	}
	typeDice := func(v *scenarioView) { v.host.Focus(v.action.realDice[multi.Acting]) }
	exportLog := func() { p.scenario.exportLog() }
	return []kit.Action{
		action("Roll the action", kit.Bare(fyne.KeyReturn), func(v *scenarioView) { v.action.roll(false) }),
		action("Pass", kit.Letter('n'), (*scenarioView).pass),
		toggleDie('1', multi.Body), toggleDie('2', multi.Brains), toggleDie('3', multi.Spirit),
		action("One more boost", kit.Letter('+'), addBoost(1)),
		action("One boost fewer", kit.Letter('-'), addBoost(-1)),
		action("Type the dice", kit.Letter('d'), typeDice),
		action("Next opponent", kit.Letter('t'), edit((*multi.Plan).NextTarget)),
		action("Change what it is against", kit.Letter('a'), edit((*multi.Plan).NextAgainst)),
		action("Add participants…", kit.Letter('p'), (*scenarioView).join),
		action("Override the selected participant…", kit.Letter('o'), func(v *scenarioView) { v.order.override() }),
		action("End the scenario…", kit.Letter('e'), (*scenarioView).askToEnd),
		{Title: "Export the scenario's log…", Key: kit.Ctrl(fyne.KeyE), Enabled: open, Run: exportLog},
	}
}

// TakeRune implements kit.KeyTaker.
func (*Screen) TakeRune(rune) bool { return false }

// TakeKey implements kit.KeyTaker: either Enter key goes on with the wizard, or rolls.
func (s *Screen) TakeKey(key *fyne.KeyEvent) bool {
	if !kit.IsEnter(key) {
		return false
	}
	if c := s.characters.Doc(); s.on(charactersTab) && c != nil && c.Draft {
		s.characters.wizard.next()
		return true
	}
	return kit.Actions(s.Actions()).Press(kit.Bare(fyne.KeyReturn))
}
