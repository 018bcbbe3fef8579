package compendium

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/ui/internal/kit"
)

// Actions implements kit.Screen.
func (s *Screen) Actions() []kit.Action {
	return slices.Concat([]kit.Action{
		{ID: kit.NewCreature, Title: "New creature…", Key: kit.Ctrl(fyne.KeyN), Run: s.askNew},
		{Title: "Generate a creature…", Key: kit.Ctrl(fyne.KeyG), Run: s.askGenerate},
		{Title: "Duplicate creature", Key: kit.Ctrl(fyne.KeyD), Enabled: s.isOpen, Run: s.duplicate},
		{Group: "Change this creature",
			Title: "Make a minion version", Key: kit.Letter('m'), Enabled: s.isOpen, Run: s.makeMinion},
		{Title: "Make it stronger", Key: kit.Letter('+'), Enabled: s.isOpen, Run: s.strengthen},
		{Title: "Make it weaker", Key: kit.Letter('-'), Enabled: s.isOpen, Run: s.weaken},
	}, s.rescaleActions(), []kit.Action{
		{Title: "Restore the bestiary's original", Enabled: s.isEdited, Run: s.restoreOriginal},
		{Group: "Ticked creatures",
			Title: "Tick or untick this creature", Key: kit.Bare(fyne.KeySpace), Enabled: s.isOpen, Run: s.tickOpen},
		{Title: "Send to an encounter…", Key: kit.Letter('s'), Enabled: s.isOpen, Run: s.askSend},
		{Title: "Tag creatures…", Key: kit.Letter('t'), Enabled: s.isOpen, Run: s.askTag},
		{Title: "Print creatures…", Key: kit.Ctrl(fyne.KeyP), Enabled: s.isOpen, Run: s.print},
		{Title: "Delete creatures", Key: kit.Bare(fyne.KeyDelete), Enabled: s.isOpen, Run: s.discard},
	}, s.libraryActions())
}

// libraryActions are those that concern the whole list.
func (s *Screen) libraryActions() []kit.Action {
	return slices.Concat([]kit.Action{
		{Group: "The whole list",
			Title: "Tick all shown", Key: kit.Letter('a'), Enabled: s.anyListed, Run: s.tickAll},
		{Title: "Import creatures from a spreadsheet or a pack…", Key: kit.Ctrl(fyne.KeyI), Run: s.deps.Import},
	}, s.exportActions(), []kit.Action{
		{Title: "Print all shown…", Enabled: s.anyListed, Run: func() { s.readThen(s.shownIDs(), s.deps.Print) }},
		{Title: "Build an NPC in the Hero wizard", Run: func() { s.host.Do(kit.NewNPC) }},
		{Title: "Bring back deleted bestiary creatures", Run: s.restoreBestiary},
	})
}

func (s *Screen) exportActions() []kit.Action {
	return []kit.Action{
		{Title: "Export creatures to a spreadsheet…", Key: kit.Ctrl(fyne.KeyE), Enabled: s.anyListed, Run: s.askExport},
		{Title: "Export creatures as a pack, with pictures…", Enabled: s.anyListed, Run: s.exportPack},
	}
}

func (s *Screen) anyListed() bool { return len(s.listing.found) > 0 || len(s.listing.ticked) > 0 }

func (s *Screen) rescaleActions() (actions []kit.Action) {
	for tier := 1; tier <= 3; tier++ {
		rescale := func(r *guild.Ruleset, c *creature.Creature) { balance.Rescale(r, c, tier) }
		actions = append(actions, kit.Action{Title: "Rescale to tier " + guild.Numeral(tier),
			Enabled: func() bool { return s.isOpen() && s.editor.Doc().Tier(s.host.Rules()) != tier },
			Run:     func() { s.adjust(rescale) }})
	}
	return actions
}

func menuButton(label string, icon fyne.Resource, actions func() []kit.Action) fyne.CanvasObject {
	return kit.MenuButton(label, icon, func() (items []*fyne.MenuItem) {
		for _, a := range actions() {
			items = append(items, &fyne.MenuItem{Label: a.Title, Action: a.Run, Disabled: !a.Available()})
		}
		return items
	})
}

// isOpen is false while the search's offer hides the open creature, so that no key acts on what is out of sight.
func (s *Screen) isOpen() bool { return s.editor.Doc() != nil && !s.listPane.offering }

func (s *Screen) isEdited() bool {
	return s.isOpen() && bestiary.OriginOf(s.editor.Doc()) == bestiary.Edited
}

func (s *Screen) adjust(change func(*guild.Ruleset, *creature.Creature)) {
	s.editor.Edit("", func(c *creature.Creature) { change(s.host.Rules(), c) })
}

func (s *Screen) strengthen() { s.adjust(balance.Strengthen) }

func (s *Screen) weaken() { s.adjust(balance.Weaken) }

func (s *Screen) rename() {
	if s.isOpen() {
		s.detailPane.form.FocusName()
	}
}

func (s *Screen) restoreOriginal() {
	if original, ok := bestiary.Original(s.openID()); ok {
		said := "Restored the original " + original.Name + ". Your version is in the trash."
		for _, change := range s.editor.Doc().Changes(s.host.Rules(), &original) {
			said += fmt.Sprintf(" • %.120s", strings.Join(strings.Fields(change.String()), " "))
		}
		s.editor.Replace(func(c *creature.Creature) { *c = original })
		s.host.ToastUndo(said, s.editor.UndoThis())
	}
}

func (s *Screen) restoreBestiary() {
	if s.listing.index == nil {
		return
	}
	missing := s.listing.index.DeletedOriginals()
	if len(missing) == 0 {
		s.host.Toast("None of the bestiary's creatures has been deleted.")
		return
	}
	s.create(missing...)
}
