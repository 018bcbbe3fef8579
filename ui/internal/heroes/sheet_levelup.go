package heroes

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// LevelUp walks through what each level reached has granted, one level at a time.
func (s *sheetView) LevelUp() {
	if levels := s.Hero().DueLevels(s.Rules); len(levels) > 0 {
		s.showLevel(levels)
	}
}

func (s *sheetView) showLevel(levels []int) {
	level, v := levels[0], &form.View{}
	grant := s.Hero().Grant(s.Rules, level)
	content := kit.Spaced(kit.Margin, grantTiles(grant))
	if grant.Choice {
		content.Add(kit.RuleField("Level choice", topic.Levels, s.Choice(v, level)))
	}
	open := func() int { return s.Hero().OpenTalents(s.Rules, level) }
	content.Add(v.When(func() bool { return open() > 0 }, func(v *form.View) fyne.CanvasObject {
		return kit.Callout(kit.Accent, kit.Row(
			kit.Stretch(v.Text(kit.Body("").Bold(),
				func() string { return wording.Count(open(), "free Talent", "free Talents") + " to pick" })),
			kit.NewButton("Pick a Talent", theme.ContentAddIcon(), s.AddTalent)))
	}))
	content.Add(v.When(func() bool { return len(s.Sheet.Talents) > 0 }, func(v *form.View) fyne.CanvasObject {
		return kit.Field("Talents: any can be swapped now",
			v.Rows(kit.Grid(3, 170), func() int { return len(s.Sheet.Talents) }, nil,
				func(v *form.View, i int) fyne.CanvasObject {
					name := v.Text(kit.Line("").Sized(13), func() string { return s.Sheet.Talents[i].Talent.Name })
					return kit.NewChoice(kit.CardLook,
						kit.InsetXY(9, 6, kit.Row(kit.Stretch(name), kit.Word("Swap").Sized(12).Toned(kit.Accent))),
						func() { s.SwapTalent(i) })
				}))
	}))

	dialog := &kit.Dialog{Title: fmt.Sprintf("%s reaches level %d", s.Hero().Title(), level),
		Width: 660, Content: content, Dismiss: "Later", Confirm: "Done"}
	if len(levels) > 1 {
		dialog.Confirm = fmt.Sprintf("On to level %d", levels[1])
	}
	dialog.Extra = objects(kit.NewButton("Choose for me", kit.DiceIcon, func() {
		dialog.Close()
		s.Edit(func(h *hero.Hero) { s.Catalogue.Settle(s.Rules, h, s.Host.Seed()) })
		s.Turn(advancePage)
	}))
	dialog.OnConfirm = func() error {
		switch {
		case grant.Choice && s.Hero().Chosen(level) == "":
			return fmt.Errorf("make level %d's choice first, or leave it for later", level)
		case open() > 0:
			return fmt.Errorf("pick level %d's Talents first, or leave them for later", level)
		}
		s.Edit(func(h *hero.Hero) { h.Settled = max(h.Settled, level) })
		if len(levels) > 1 {
			s.showLevel(levels[1:])
		} else if s.Sheet.Unspent > 0 {
			s.Turn(advancePage)
		}
		return nil
	}
	s.Open(v, dialog)
}

func grantTiles(g hero.Grant) fyne.CanvasObject {
	tiles := objects(kit.NewTile("HP", guild.Signed(g.HP), "", nil),
		kit.NewTile("Energy", guild.Signed(g.Energy), "", nil))
	add := func(n int, label, value string) {
		if n > 0 {
			tiles = append(tiles, kit.NewTile(label, value, "", nil))
		}
	}
	add(g.Force, "Highest Force", "F"+strconv.Itoa(g.Force))
	add(g.Slots, "Sustained slots", strconv.Itoa(g.Slots))
	add(g.Talents, "Free Talents", guild.Signed(g.Talents))
	return kit.Grid(len(tiles), 90, tiles...)
}
