package campaign

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

// nights is the page of the campaign's story so far.
func (s *Screen) nights() fyne.CanvasObject {
	d := s.editor
	var rows []fyne.CanvasObject
	for i, n := range slices.Backward(d.Doc().Nights) {
		title := fmt.Sprintf("Night %d", i+1)
		if m := d.Doc().Mission(n.Mission); m != nil {
			title += ": " + m.Title()
		}
		var names []string
		for _, id := range n.Heroes {
			names = append(names, d.Name(id))
		}
		head := kit.Row(kit.Stretch(kit.Line(title).Bold()))
		if n.MissionOver {
			head.Add(kit.Chip("Mission over", kit.Accent))
		}
		if len(rows) == 0 {
			head.Add(kit.NewButton("Reopen", theme.ContentUndoIcon(), func() { d.reopenNight(i+1, n) }))
		}
		rows = append(rows, kit.Spaced(kit.Tight, head, kit.Body(n.Notes).Italic(),
			kit.Caption(strings.TrimPrefix(excerpt(strings.Join(names, ", "), 200)+". "+n.Awards(), ". "))))
	}
	if len(rows) == 0 {
		const hint = "Closing a game night awards XP and Credits in one step, and each is recorded here."
		rows = append(rows, kit.Body(hint).Toned(kit.Muted),
			kit.Row(kit.NewButton("Close the first night…", theme.ConfirmIcon(), s.closeNight)))
	}
	notes := d.fields.Words("Threads to pick up, promises made, enemies earned", 18,
		func(c *campaign.FullCampaign) *string { return &c.Notes })
	return s.nightsSheet.fill(kit.Grid(2, 400,
		kit.Card("The story so far", rows...), kit.Card("Campaign notes", notes)))
}

func (d *editor) reopenNight(number int, n campaign.Night) {
	d.attempt(fmt.Sprintf("Reopen game night %d", number), func(c *campaign.FullCampaign, allow bool) (string, error) {
		if err := c.CheckReopening(d.rules, d.heroes(n.Heroes), d.holder); err != nil && !allow {
			return "", err
		}
		return fmt.Sprintf("Game night %d is open again, and its XP and pay are taken back.", number), c.ReopenNight()
	})
}
