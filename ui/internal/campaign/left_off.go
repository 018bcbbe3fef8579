package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/prose"
	"guildhall/ui/internal/kit"
)

// leftOff says where the story stands: how the last night ended, and what is still open. It hides itself until there
// is a story.
func (d *editor) leftOff() fyne.CanvasObject {
	c := d.Doc()
	night, m, s := c.LeftOff()
	if night == 0 {
		return &fyne.Container{Hidden: true}
	}
	recap := c.Recap(night, d.linkNames())
	where := recap.When()
	if s != nil {
		where += fmt.Sprintf("  ·  %s, scene %d: %s", m.Title(), m.SceneIndex(s.Key)+1, s.Name())
	} else if m != nil && c.Completed(m.ID) {
		where += "  ·  " + m.Title() + " is over"
	}
	lines := recap.Lines()
	ending := cmp.Or(strings.Join(lines[max(len(lines)-4, 0):], " "), campaign.NothingToTell)
	last := kit.Spaced(kit.Tight, kit.Label("Last of all"), kit.Body(excerpt(ending, 330)).Sized(13))
	if night <= len(c.Nights) && c.Nights[night-1].Notes != "" {
		last.Add(kit.Body(excerpt(c.Nights[night-1].Notes, 160)).Sized(13).Italic())
	}
	var threads, clues []string
	for _, t := range c.OpenThreads() {
		threads = append(threads, t.Text)
	}
	if m != nil {
		for _, clue := range c.Unfound(m) {
			clues = append(clues, clue.Text)
		}
	}
	head := introRow("Where we left off", where, kit.NewButton("Previously…", nil, d.previously),
		kit.NewButton("Journal", nil, func() { d.Go(campaign.JournalPage) }))
	columns := kit.Grid(3, 240)
	all := []fyne.CanvasObject{last, d.firstFew("Loose ends", threads), d.firstFew("Clues not found", clues)}
	for _, column := range all {
		columns.Add(kit.Border(nil, nil, nil, kit.AtLeast(12, 0, kit.Row()), column))
	}
	return kit.Card("", head, columns)
}

// firstFew lists the first of some texts, and offers the rest.
func (d *editor) firstFew(title string, texts []string) fyne.CanvasObject {
	const most = 2
	column := kit.Spaced(kit.Tight, kit.Label(title))
	for _, text := range texts[:min(len(texts), most)] {
		column.Add(kit.Body("• " + excerpt(prose.Plain(text, d.links().For(text)), 110)).Sized(13))
	}
	if len(texts) == 0 {
		column.Add(kit.Caption("None."))
	} else if len(texts) > most {
		column.Add(kit.Row(kit.Link(fmt.Sprintf("All %d", len(texts)), func() {
			all := kit.Column()
			for _, text := range texts {
				all.Add(kit.Body("• " + prose.Plain(text, d.links().For(text))))
			}
			d.host.Open(&kit.Dialog{Title: title, Width: 620, Content: all})
		})))
	}
	return column
}
