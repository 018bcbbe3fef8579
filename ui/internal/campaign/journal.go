package campaign

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// journalPage lists the game nights, the latest first, and shows what happened on one beside its recap.
type journalPage struct {
	*editor
	// night is 0 for the latest on which anything happened. sought is a line to point out.
	night  int
	sought campaign.LineKey

	list  *kit.List
	view  fyne.CanvasObject
	sheet scroller
}

// Select chooses the night that a line is of, or with none, the latest.
func (p *journalPage) Select(key campaign.LineKey) {
	if p.night, p.sought = 0, key; p.Doc().Line(key) != nil {
		p.night = p.Doc().Line(key).Night
	}
	p.sheet.rewind()
}

// Show builds the page.
func (p *journalPage) Show() fyne.CanvasObject {
	c := p.Doc()
	if p.night < 1 || p.night > c.Tonight() {
		if p.night = c.Tonight(); len(c.Lines(p.night)) == 0 {
			p.night = c.LastNight()
		}
	}
	detail := p.detail()
	if p.view == nil {
		p.list = kit.NewList(true, func() int { return p.Doc().Tonight() }, func(i int) kit.Item {
			return p.item(p.Doc().Tonight() - i)
		}, func(i int) {
			p.night, p.sought = p.Doc().Tonight()-i, 0
			p.sheet.rewind()
			p.redraw()
		})
		p.view = listBeside(addButton("Add a note (F4)", func() { p.note(p.night) }), p.list, detail)
	}
	p.list.Refresh()
	p.list.Set(c.Tonight() - p.night)
	return p.view
}

func (p *journalPage) item(night int) kit.Item {
	c := p.Doc()
	item := kit.Item{Title: fmt.Sprint("Night ", night), Aside: wording.Date(c.DateOf(night))}
	if night == c.Tonight() {
		item.Detail = map[bool]string{true: "Being played", false: "Not started"}[c.Started()]
	} else if m := c.Mission(c.Nights[night-1].Mission); m != nil {
		item.Detail = m.Title()
	}
	return item
}

func (p *journalPage) detail() fyne.CanvasObject {
	c, night := p.Doc(), p.night
	recap := c.Recap(night, p.linkNames())
	head, about := kit.Row(), ""
	if night < c.Tonight() {
		n := c.Nights[night-1]
		var names []string
		for _, id := range n.Heroes {
			names = append(names, p.Name(id))
		}
		if about = strings.TrimPrefix(excerpt(wording.And(names), 200)+". "+n.Awards(), ". "); !n.Journalled {
			about += " " + n.Notes
		}
		if n.MissionOver {
			head.Add(kit.Chip("Mission over", kit.Accent))
		}
		if night == len(c.Nights) {
			head.Add(kit.NewButton("Reopen", theme.ContentUndoIcon(), func() { p.reopenNight(night, n) }))
		}
	}
	if night < c.Tonight() || c.Started() {
		head.Add(kit.NewButton("Date…", theme.CalendarIcon(), p.askDate).Quiet())
	}
	var rows []fyne.CanvasObject
	var sought fyne.CanvasObject
	for _, l := range c.Lines(night) {
		row := p.lineRow(l)
		if l.Key == p.sought {
			row = kit.Panel(kit.Picked, row)
			sought = row
		}
		rows = append(rows, row)
	}
	if rows == nil {
		rows = append(rows, kit.Body("Scenes, checks, fights, clues, purchases and treasure are written here as you "+
			"play. F4 adds a note of your own, from any screen.").Toned(kit.Muted))
	}
	notes := p.fields.Words("Threads to pick up, promises made, enemies earned", 5,
		func(c *campaign.FullCampaign) *string { return &c.Notes }).Growing()
	side := kit.Column(
		kit.Card("", headRow("For the players", p.recapButtons(recap, func() {})...), recapText(recap, 14)),
		kit.Card("Campaign notes", notes))
	sheet := p.sheet.fill(kit.Row(kit.Stretch(kit.Title(recap.When()).Sized(22), kit.Caption(about)), head),
		kit.Beside(kit.Card("", kit.Spaced(2, rows...)), 440, side, 380))
	if p.sought = 0; sought != nil {
		p.host.Tasks.After(0, func() { p.sheet.reveal(sought) })
	}
	return sheet
}

func (p *journalPage) askDate() {
	night := p.night
	p.host.Ask(fmt.Sprintf("When was game night %d?", night), "Year, month and day, as in "+today()+".",
		p.Doc().DateOf(night), "Save", func(text string) error {
			day, err := time.Parse("2006-1-2", strings.TrimSpace(text))
			if err != nil {
				return errors.New("write the date as year-month-day, as in " + today())
			}
			p.Edit("", func(c *campaign.FullCampaign) { c.SetDate(night, day.Format(time.DateOnly)) })
			return nil
		})
}

func (d *editor) reopenNight(number int, n campaign.Night) {
	d.attempt(fmt.Sprintf("Reopen game night %d", number), func(c *campaign.FullCampaign, allow bool) (string, error) {
		if err := c.CheckReopening(d.rules, d.heroes(n.Heroes), d.holder); err != nil && !allow {
			return "", err
		}
		return fmt.Sprintf("Game night %d is open again, and its XP and pay are taken back.", number), c.ReopenNight()
	})
}
