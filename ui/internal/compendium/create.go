package compendium

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/compendium/internal/card"
	"guildhall/ui/internal/kit"
)

// described reads shorthand, or takes a bare name for the plainest creature of tier I.
func described(r *guild.Ruleset, text string) (creature.Creature, error) {
	if creature.IsShorthand(text) || strings.Count(text, "/") > 1 {
		return creature.Parse(r, text)
	}
	c, err := creature.Parse(r, fmt.Sprintf("%+d", r.Tiers[0].Attack.Low))
	c.Name = strings.TrimSpace(text)
	return c, errors.Join(err, creature.CheckName(c.Name))
}

// save stores new creatures and opens the first.
func (s *Screen) save(all []creature.Creature) error {
	docs := make([]*creature.Creature, len(all))
	for i := range all {
		docs[i] = &all[i]
	}
	if err := s.model.Put(docs...); err != nil {
		return err
	}
	ids := idsOf(all)
	if s.model.place(ids[0]) < 0 || s.side.isShorthand() {
		s.side.clearFilters()
	}
	s.open(ids[0])
	s.host.ToastUndo("Added "+naming(all)+".", func() {
		if !s.host.Fail(s.model.Delete(ids...)) {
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

func naming(all []creature.Creature) string {
	if len(all) == 1 {
		return all[0].Title()
	}
	return wording.Count(len(all), "creature", "creatures")
}

// unused numbers a name that another creature has, since the command line and imports go by name.
func (s *Screen) unused(name string) string {
	if runes := []rune(name); len(runes) > creature.MaxName-5 {
		name = string(runes[:creature.MaxName-5])
	}
	try := name
	for n := 2; s.model.index != nil && s.model.index.HasName(try); n++ {
		try = fmt.Sprintf("%s %d", name, n)
	}
	return try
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
	read := func(text string) ([]creature.Creature, error) {
		switch text = strings.TrimSpace(text); {
		case text == "":
			return nil, errors.New("type a name, with its numbers if you have them")
		case strings.ContainsAny(text, "\r\n"):
			return creature.ParseLines(r, text)
		}
		c, err := described(r, text)
		return []creature.Creature{c}, err
	}
	hint := kit.Caption("The numbers are attack, Defense and HP. " +
		"Dice after them set the damage: Ogre +6/12/30 2d6+3. " +
		"With the attack alone, the rest comes from its tier: Wolf +4. " +
		"To make several, add lines with Shift+Enter, or paste lines or a spreadsheet's cells.")
	lines := kit.NewNotes("Giant +6/12/12", 3, func(text string) {
		switch all, err := read(text); {
		case strings.TrimSpace(text) == "":
			kit.Replace(preview)
		case creature.IsCells(r, text):
			kit.Replace(preview, kit.Scrolling(kit.Body("This is a table. Press Enter to see what it would add.")))
		case err != nil:
			kit.Replace(preview, kit.Scrolling(kit.Body(kit.Sentence(err)).Toned(kit.Warn)))
		case len(all) == 1:
			kit.Replace(preview, container.NewVScroll(kit.Column(card.New(s.host, r, &all[0]))))
		default:
			kit.Replace(preview, kit.NewList(false, func() int { return len(all) }, func(i int) kit.Item {
				n := all[i].Numbers(r)
				return kit.Item{Title: all[i].Title(), Aside: fmt.Sprintf("%v  %v  ·  %s", n, n.Damage, tierLabel(n.Tier))}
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
			all, err := read(lines.Text)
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
		if !kit.IsEnter(key) || held(fyne.KeyModifierShift) {
			return false
		}
		d.Submit()
		return true
	}
	s.host.Open(d)
}

func (s *Screen) askGenerate() {
	r, tier, role, seed := s.host.Rules(), s.partyTier(), balance.Brute, s.host.Seed()
	var made creature.Creature
	preview := kit.Column()
	show := func() {
		made = balance.Generate(r, tier, role, seed)
		made.Name, made.Setting = s.unused(made.Name), s.model.query.Setting
		kit.Replace(preview, card.New(s.host, r, &made))
	}
	show()
	s.host.Open(&kit.Dialog{Title: "Generate a creature", Width: 560, Height: 640, Confirm: "Keep it",
		Content: kit.Border(kit.InsetXY(0, kit.Tight, kit.Column(
			kit.NewSegments([]int{1, 2, 3}, tierLabel, tier, func(t int) { tier = t; show() }),
			kit.NewSegments(balance.Roles(), func(r balance.Role) string { return string(r) }, role, func(picked balance.Role) { role = picked; show() }))),
			nil, nil, nil, container.NewVScroll(preview)),
		Extra:     []fyne.CanvasObject{kit.NewButton("Another", kit.DiceIcon, func() { seed = s.host.Seed(); show() })},
		OnConfirm: func() error { return s.save([]creature.Creature{made}) }})
}

// partyTier is the tier of the party's highest level.
func (s *Screen) partyTier() int {
	level := 0
	for _, h := range s.heroes() {
		level = max(level, h.Level)
	}
	return s.host.Rules().Row(level, func(t guild.Tier) guild.Band { return t.Levels })
}
