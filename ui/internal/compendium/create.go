package compendium

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// save stores new creatures and opens the first.
func (s *Screen) save(all []creature.Creature) error {
	docs := make([]*creature.Creature, len(all))
	for i := range all {
		docs[i] = &all[i]
	}
	if err := s.listing.Put(docs...); err != nil {
		return err
	}
	ids := idsOf(all)
	if s.listing.place(ids[0]) < 0 || s.listPane.isShorthand() {
		s.listPane.clearFilters()
	}
	s.open(ids[0])
	s.host.ToastUndo("Added "+nameOrCount(all)+".", func() {
		if !s.host.Fail(s.listing.Delete(ids...)) {
			s.reopen()
		}
	})
	return nil
}

func (s *Screen) create(all ...creature.Creature) { s.host.Fail(s.save(all)) }

func idsOf(all []creature.Creature) []record.ID {
	ids := make([]record.ID, len(all))
	for i := range all {
		ids[i] = all[i].ID
	}
	return ids
}

func nameOrCount(all []creature.Creature) string {
	if len(all) == 1 {
		return all[0].Title()
	}
	return countCreatures(len(all))
}

func countCreatures(n int) string { return wording.Count(n, "creature", "creatures") }

func (s *Screen) unused(name string) string {
	if s.listing.index == nil {
		return name
	}
	return s.listing.index.UnusedName(name)
}

func (s *Screen) duplicate() {
	c := s.editor.Doc()
	s.create(c.Copy(s.unused(c.Title() + " (copy)")))
	s.rename()
}

func (s *Screen) makeMinion() {
	if c := s.editor.Doc(); c.Class == guild.KindMinion {
		s.host.Toast(c.Title() + " is already a minion base.")
		return
	}
	minion := s.editor.Doc().Minion()
	minion.Name = s.unused(minion.Name)
	s.create(minion)
}

func (s *Screen) askNew() {
	r := s.host.Rules()
	preview := container.NewStack()
	hint := kit.Caption("The numbers are attack, Defense and HP. " +
		"Dice after them set the damage: Ogre +6/12/30 2d6+3. " +
		"With the attack alone, the rest comes from its tier: Wolf +4. " +
		"To make several, add lines with Shift+Enter, or paste lines or a spreadsheet's cells.")
	lines := kit.NewNotes("Giant +6/12/12", 3, func(text string) {
		switch all, err := creature.ParseTyped(r, text); {
		case strings.TrimSpace(text) == "":
			kit.Replace(preview)
		case creature.IsCells(r, text):
			kit.Replace(preview, kit.Scrolling(kit.Body("This is a table. Press Enter to see what it would add.")))
		case err != nil:
			kit.Replace(preview, kit.Scrolling(kit.Body(kit.Sentence(err)).Toned(kit.Warn)))
		case len(all) == 1:
			kit.Replace(preview, container.NewVScroll(kit.Column(Card(s.host, r, &all[0]))))
		default:
			kit.Replace(preview, kit.NewList(false, func() int { return len(all) }, func(i int) kit.Item {
				n := all[i].Numbers(r)
				numbers := fmt.Sprintf("%v  %v  ·  %s", n, n.Damage, tierLabel(n.Tier))
				return kit.Item{Title: all[i].Title(), Aside: numbers}
			}, nil))
		}
	})
	var d *kit.Dialog
	// Cells go to the same preview as a file.
	importCells := func(text string) bool {
		if !creature.IsCells(r, text) {
			return false
		}
		d.Close()
		s.deps.ImportText(text)
		return true
	}
	d = &kit.Dialog{Title: "New creature", Width: 520, Height: 560, Confirm: "Add", Focus: lines,
		Content: kit.Border(kit.InsetXY(0, kit.Tight, kit.Column(lines, hint)), nil, nil, nil, preview),
		OnConfirm: func() error {
			if importCells(lines.Text) {
				return nil
			}
			all, err := creature.ParseTyped(r, lines.Text)
			if err != nil {
				kit.Replace(preview) // the dialog now shows the same words
				return err
			}
			return s.save(all)
		}}
	d.Extra = []fyne.CanvasObject{kit.NewButton("Use the Hero wizard", nil, func() {
		d.Close()
		s.host.Do(kit.NewNPC)
	}).Quiet()}
	lines.OnPaste = func(text string) bool {
		return importCells(strings.Replace(lines.Text, lines.SelectedText(), "", 1) + text)
	}
	lines.OnKey = func(key *fyne.KeyEvent) bool {
		if !kit.IsEnter(key) || kit.Held(fyne.KeyModifierShift) {
			return false
		}
		d.Submit()
		return true
	}
	s.host.Open(d)
}

func (s *Screen) askGenerate() {
	r, role, seed := s.host.Rules(), guild.Brute, s.host.Seed()
	tier := balance.PartyTier(r, s.heroes())
	var made creature.Creature
	preview := kit.Column()
	show := func() {
		made = balance.Generate(r, tier, role, seed)
		made.Name, made.Setting = s.unused(made.Name), s.listing.query.Setting
		kit.Replace(preview, Card(s.host, r, &made))
	}
	show()
	tiers := kit.NewSegments([]int{1, 2, 3}, tierLabel, tier, func(t int) { tier = t; show() })
	roles := kit.NewSegments(guild.AllRoles(), guild.Role.Label, role,
		func(picked guild.Role) { role = picked; show() })
	choices := kit.InsetXY(0, kit.Tight, kit.Column(tiers, roles))
	s.host.Open(&kit.Dialog{Title: "Generate a creature", Width: 560, Height: 640, Confirm: "Keep it",
		Content:   kit.Border(choices, nil, nil, nil, container.NewVScroll(preview)),
		Extra:     []fyne.CanvasObject{kit.NewButton("Another", kit.DiceIcon, func() { seed = s.host.Seed(); show() })},
		OnConfirm: func() error { return s.save([]creature.Creature{made}) }})
}
