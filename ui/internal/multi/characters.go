package multi

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// charactersPage lists the characters. Beside the list is the wizard for a draft, and otherwise the sheet.
type charactersPage struct {
	screen *Screen
	host   *kit.Host
	*kit.Editor[multi.Character, *multi.Character]
	docs   *documentList[multi.Character, *multi.Character]
	wizard *wizard
	sheet  *sheet

	rules   multi.Rules
	species []multi.Species
	running []multi.OpenScenario
}

func newCharactersPage(s *Screen) *charactersPage {
	p := &charactersPage{screen: s, host: s.host}
	p.Editor = kit.NewEditor(s.host, s.deps.Characters, func() {
		p.docs.update(p.Doc())
		p.draw(false)
	})
	return p
}

func (p *charactersPage) show(id record.ID) fyne.CanvasObject {
	if p.docs == nil {
		p.docs = newDocumentList("Characters", characterItem, (*multi.Character).SearchText, p.open,
			p.newButton(), kit.NewButton("Quick antagonists…", nil, p.addAntagonists))
	}
	p.rules, p.species, p.running = p.screen.rules(), p.screen.allSpecies(), p.screen.running()
	p.reload(id)
	return p.docs.browser
}

func (p *charactersPage) newButton() *kit.Button {
	return kit.NewButton("New character", theme.ContentAddIcon(), p.create).Primary()
}

func (p *charactersPage) reload(id record.ID) { p.docs.load(p.screen.allCharacters(), id) }

func characterItem(c *multi.Character) kit.Item {
	item := kit.Item{Title: c.Title(), Detail: c.About()}
	switch {
	case c.Draft:
		item.Aside = "Draft"
	case c.Finished():
		item.Aside = "Finished"
	default:
		item.Aside = fmt.Sprintf("%d · %d · %d", c.Pool[0], c.Pool[1], c.Pool[2])
	}
	return item
}

func (p *charactersPage) open(c *multi.Character) {
	if c == nil {
		p.Close()
		p.docs.browser.SetDetail(kit.Empty(kit.TheMulti.Icon(), "Three dice, three pools",
			"In The Multi every action is paid for in Body, Brains or Spirit. "+
				"Roll up a character, then put it in a scenario.",
			p.newButton(), kit.NewButton("Read the rules", nil, func() { p.screen.open(houseTab, "") })))
		return
	}
	another := p.Doc() == nil || p.Doc().ID != c.ID
	if another && p.sheet != nil {
		p.sheet.commitTyping()
	}
	p.Open(*c)
	p.draw(another)
}

func (p *charactersPage) draw(another bool) {
	if p.Doc().Draft {
		if p.wizard == nil {
			p.wizard, another = newWizard(p), true
		}
		if another {
			p.wizard.start()
		}
		p.docs.browser.SetDetail(p.wizard.view)
		p.wizard.Update()
		return
	}
	if p.sheet == nil {
		p.sheet = newSheet(p)
	}
	p.docs.browser.SetDetail(p.sheet.view)
	p.sheet.refresh(another)
}

// add saves new characters and shows the first.
func (p *charactersPage) add(characters ...multi.Character) bool {
	if p.host.Fail(p.screen.deps.PutCharacters(characters)) {
		return false
	}
	p.reload(characters[0].ID)
	return true
}

func (p *charactersPage) create() {
	c := multi.Character{Draft: true}
	c.SetSpecies(p.species[0])
	if p.add(c) {
		p.host.Focus(p.wizard.first[speciesStep])
	}
}

func (p *charactersPage) addAntagonists() {
	p.screen.askForAntagonists(p.rules, names(p.docs.all), func(made []multi.Character) { p.add(made...) })
}

func (p *charactersPage) duplicate() {
	c := *p.Doc()
	c.Header, c.Name = record.Header{}, c.Title()+" (copy)"
	p.add(c)
}

func (p *charactersPage) discard() {
	if p.sheet != nil {
		p.sheet.commitTyping()
	}
	c := p.Doc()
	kit.Discard(p.host, p.screen.deps.Characters, c.Title(), []record.ID{c.ID}, func() { p.reload("") })
}

func (p *charactersPage) burn() {
	p.host.Open(&kit.Dialog{
		Title: "Burn the sheet?", Confirm: "Burn it", Dismiss: "Keep it",
		Content: kit.Body(p.Doc().Title() + " has no Body, Brains or Spirit left, and the rules ask for the record " +
			"to be destroyed. It goes to the trash, where you can still restore it or delete it for good."),
		OnConfirm: func() error {
			p.discard()
			return nil
		},
	})
}

func (p *charactersPage) print() {
	c := *p.Doc()
	c.SetSpecies(c.SpeciesAmong(p.species))
	c.Gear, c.Groups = slices.Clone(c.Gear), slices.Clone(c.Groups)
	p.screen.deps.PrintCharacters(p.rules, c)
}

func (p *charactersPage) printPlayers() {
	players := slices.DeleteFunc(p.screen.allCharacters(),
		func(c multi.Character) bool { return c.Draft || c.Antagonist })
	p.screen.deps.PrintCharacters(p.rules, players...)
}

func (p *charactersPage) sleep()   { p.rest("A night's sleep", (*multi.Character).Sleep) }
func (p *charactersPage) journey() { p.rest("The spirit journey", (*multi.Character).Journey) }

func (p *charactersPage) rest(how string, rest func(*multi.Character, multi.Rules) (multi.Points, error)) {
	var restored multi.Points
	err := p.Try("", func(c *multi.Character) (err error) {
		restored, err = rest(c, p.rules)
		return err
	})
	showResult(p.sheet.rested, fmt.Sprintf("%s restores %v.", how, restored), err)
}

func (p *charactersPage) sleepAll() {
	slept, undo, err := p.screen.deps.SleepAll(p.rules)
	if p.host.Fail(err) {
		return
	}
	p.reload("")
	p.host.ToastUndo(wording.Count(slept, "character", "characters")+" slept.", func() {
		p.host.Fail(undo())
		p.reload("")
	})
}
