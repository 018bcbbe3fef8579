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
	editor *kit.Editor[multi.Character, *multi.Character]
	index  *index[multi.Character, *multi.Character]
	wizard *wizard
	sheet  *sheet

	rules   multi.Rules
	species []multi.Species
	running []running
}

func newCharactersPage(s *Screen) *charactersPage {
	p := &charactersPage{screen: s, host: s.host}
	p.editor = kit.NewEditor(s.host, s.deps.Characters, func() {
		p.index.update(p.editor.Doc())
		p.draw(false)
	})
	return p
}

func (p *charactersPage) Undo() { p.editor.Undo() }
func (p *charactersPage) Redo() { p.editor.Redo() }

func (p *charactersPage) show(id record.ID) fyne.CanvasObject {
	if p.index == nil {
		p.index = newIndex("Characters", characterItem, (*multi.Character).SearchText, p.open,
			kit.NewButton("New character", theme.ContentAddIcon(), p.create).Primary(),
			kit.NewButton("Quick antagonists…", nil, p.addAntagonists))
	}
	p.rules, p.species, p.running = p.screen.rules(), p.screen.allSpecies(), p.screen.running()
	p.reload(id)
	return p.index.browser
}

func (p *charactersPage) reload(id record.ID) { p.index.load(p.screen.allCharacters(), id) }

func characterItem(c *multi.Character) kit.Item {
	item := kit.Item{Title: c.Title(), Detail: c.About(), Aside: fmt.Sprintf("%d · %d · %d", c.Pool[0], c.Pool[1], c.Pool[2])}
	switch {
	case c.Draft:
		item.Aside = "Draft"
	case c.Finished():
		item.Aside = "Finished"
	}
	return item
}

func (p *charactersPage) open(c *multi.Character) {
	if c == nil {
		p.editor.Close()
		p.index.browser.SetDetail(kit.Empty(kit.TheMulti.Icon(), "Three dice, three pools",
			"In The Multi every action is paid for in Body, Brains or Spirit. Roll up a character, then put it in a scenario.",
			kit.NewButton("New character", theme.ContentAddIcon(), p.create).Primary(),
			kit.NewButton("Read the rules", nil, func() { p.screen.open(houseTab, "") })))
		return
	}
	another := p.editor.Doc() == nil || p.editor.Doc().ID != c.ID
	if another && p.sheet != nil {
		p.sheet.commitTyping()
	}
	p.editor.Open(*c)
	p.draw(another)
}

func (p *charactersPage) draw(another bool) {
	c := p.editor.Doc()
	if c.Draft {
		if p.wizard == nil {
			p.wizard, another = newWizard(p), true
		}
		p.index.browser.SetDetail(p.wizard.view)
		p.wizard.refresh(c, another)
		return
	}
	if p.sheet == nil {
		p.sheet = newSheet(p)
	}
	p.index.browser.SetDetail(p.sheet.view)
	p.sheet.refresh(another)
}

// add saves new characters and shows the first.
func (p *charactersPage) add(characters ...multi.Character) bool {
	if p.host.Fail(p.screen.deps.Characters.Put(pointers(characters)...)) {
		return false
	}
	p.reload(characters[0].ID)
	return true
}

func pointers[T any](values []T) []*T {
	all := make([]*T, len(values))
	for i := range values {
		all[i] = &values[i]
	}
	return all
}

func (p *charactersPage) create() {
	c := multi.Character{Draft: true}
	c.SetSpecies(p.species[0])
	if p.add(c) {
		p.host.Focus(p.wizard.name)
	}
}

func (p *charactersPage) addAntagonists() {
	var taken []string
	for _, c := range p.index.all {
		taken = append(taken, c.Name)
	}
	p.screen.askForAntagonists(p.rules, taken, func(made []multi.Character) { p.add(made...) })
}

func (p *charactersPage) duplicate() {
	c := *p.editor.Doc()
	c.Header, c.Name = record.Header{}, c.Title()+" (copy)"
	p.add(c)
}

func (p *charactersPage) discard() {
	if p.sheet != nil {
		p.sheet.commitTyping()
	}
	c := p.editor.Doc()
	kit.Discard(p.host, p.screen.deps.Characters, c.Title(), []record.ID{c.ID}, func() { p.reload("") })
}

func (p *charactersPage) burn() {
	p.host.Open(&kit.Dialog{
		Title: "Burn the sheet?", Confirm: "Burn it", Dismiss: "Keep it",
		Content: kit.Body(p.editor.Doc().Title() + " has no Body, Brains or Spirit left, and the rules ask for the record to be destroyed. " +
			"It goes to the trash, where you can still restore it or delete it for good."),
		OnConfirm: func() error {
			p.discard()
			return nil
		},
	})
}

func (p *charactersPage) print() {
	c := *p.editor.Doc()
	c.SetSpecies(c.SpeciesAmong(p.species))
	c.Gear, c.Groups = slices.Clone(c.Gear), slices.Clone(c.Groups)
	p.screen.deps.PrintCharacters(p.rules, c)
}

func (p *charactersPage) printPlayers() {
	p.screen.deps.PrintCharacters(p.rules, slices.DeleteFunc(p.screen.allCharacters(), func(c multi.Character) bool { return c.Draft || c.Antagonist })...)
}

func (p *charactersPage) sleep()   { p.recover("A night's sleep", (*multi.Character).Sleep) }
func (p *charactersPage) journey() { p.recover("The spirit journey", (*multi.Character).Journey) }

func (p *charactersPage) recover(how string, rest func(*multi.Character, multi.Rules) (multi.Points, error)) {
	var restored multi.Points
	err := p.editor.Try("", func(c *multi.Character) (err error) {
		restored, err = rest(c, p.rules)
		return err
	})
	p.sheet.restNews.tell(fmt.Sprintf("%s restores %v.", how, restored), err)
}

func (p *charactersPage) sleepAll() {
	var before, after []multi.Character
	for _, c := range p.screen.allCharacters() {
		rested := c
		if _, err := rested.Sleep(p.rules); err == nil {
			before, after = append(before, c), append(after, rested)
		}
	}
	shelf := p.screen.deps.Characters
	if p.host.Fail(shelf.Put(pointers(after)...)) {
		return
	}
	p.reload("")
	p.host.ToastUndo(wording.Count(len(after), "character", "characters")+" slept.", func() {
		for i := range before {
			before[i].Header = after[i].Header
		}
		p.host.Fail(shelf.Put(pointers(before)...))
		p.reload("")
	})
}
