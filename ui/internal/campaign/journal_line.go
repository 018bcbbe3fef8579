package campaign

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/prose"
	"guildhall/ui/internal/kit"
)

// lineNames is the names, if a line could need them.
func (d *editor) lineNames(l campaign.Line) *prose.Names {
	if l.Who != "" {
		return d.linkNames()
	}
	return d.links().For(l.Text)
}

// Note asks for a line for tonight's journal, over whichever screen is on show.
func (s *Screen) Note() {
	s.editor.load()
	s.editor.mentionable = nil
	s.editor.note(s.editor.Doc().Tonight())
}

func (d *editor) note(night int) {
	text, private := "", true
	d.openLineForm(fmt.Sprintf("A note for game night %d", night), &text, &private, func() error {
		if strings.TrimSpace(text) == "" {
			return errors.New("write the note first")
		}
		d.Edit("Noted in the journal.", func(c *campaign.FullCampaign) {
			c.Note(night, text, private, d.links().For(text))
		})
		return nil
	})
}

func (d *editor) editLine(l campaign.Line) {
	names := d.linkNames()
	was := names.Renamed(l.Markdown(names))
	text, private := was, l.Private
	d.openLineForm("A line of the journal", &text, &private, func() error {
		d.Edit("", func(c *campaign.FullCampaign) {
			if c.Line(l.Key).Private = private; text != was {
				c.Reword(l.Key, text, names)
			}
		})
		return nil
	})
}

func (d *editor) openLineForm(title string, text *string, private *bool, save func() error) {
	f := &draft{}
	field := f.text("What happened. Type @ to link.", 3, text)
	d.host.OfferLinks(field, d.links())
	dialog := &kit.Dialog{Title: title, Width: 560, Confirm: "Save", Focus: field, OnConfirm: save,
		Content: kit.Column(field, f.Check("The players know this: put it in their recap",
			func() bool { return !*private }, func(known bool) { write(f, private)(!known) }))}
	// A line is one line, so Enter ends it.
	field.OnKey = func(key *fyne.KeyEvent) bool {
		if kit.IsEnter(key) {
			dialog.Submit()
		}
		return kit.IsEnter(key)
	}
	d.host.Open(dialog)
}

// lineRow is a line of the journal, with all that can be done to it.
func (d *editor) lineRow(l campaign.Line) fyne.CanvasObject {
	edit := func(news string, change func(*campaign.FullCampaign)) func() { return func() { d.Edit(news, change) } }
	icon, audience, tone := theme.VisibilityIcon(), "Players", kit.Accent
	if l.Private {
		icon, audience, tone = theme.VisibilityOffIcon(), "GM only", kit.Muted
	}
	who := kit.NewChoice(kit.FlatLook, kit.AtLeast(84, 0, kit.InsetXY(4, 2,
		kit.Row(kit.NewIcon(icon, tone), kit.Word(audience).Sized(12).Bold().Toned(tone)))),
		edit("", func(c *campaign.FullCampaign) { c.Line(l.Key).Private = !l.Private }))
	names, reword := d.lineNames(l), func() { d.editLine(l) }
	words := kit.Spaced(0, d.host.Prose(prose.Parse(l.Markdown(names), names),
		kit.ProseStyle{Points: 14, Follow: d.follow, Tapped: reword}))
	if l.Detail != "" {
		words.Add(kit.Caption(l.Detail))
	}
	return kit.Row(who, kit.Stretch(words), moreButton(fyne.NewMenuItem("Edit…", reword),
		fyne.NewMenuItem("Move up", edit("", func(c *campaign.FullCampaign) { c.MoveLine(l.Key, -1) })),
		fyne.NewMenuItem("Move down", edit("", func(c *campaign.FullCampaign) { c.MoveLine(l.Key, 1) })),
		fyne.NewMenuItem("Remove", edit("Took the line out of the journal.",
			func(c *campaign.FullCampaign) { c.Strike(l.Key) }))))
}

// recapText is what the players are told.
func recapText(r campaign.Recap, points float32) fyne.CanvasObject {
	column := kit.Spaced(10)
	for _, text := range r.Texts() {
		column.Add(kit.Body(text).Sized(points))
	}
	if len(column.Objects) == 0 {
		column.Add(kit.Body(campaign.NothingToTell).Toned(kit.Muted))
	}
	return column
}

// recapButtons take a recap to the players. first is called before any of them acts.
func (d *editor) recapButtons(r campaign.Recap, first func()) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		kit.NewButton("Copy", theme.ContentCopyIcon(), func() {
			first()
			fyne.CurrentApp().Clipboard().SetContent(r.String())
			d.host.Toast("Copied the recap, to paste into a message.")
		}),
		kit.NewButton("Print…", theme.DocumentPrintIcon(), func() {
			first()
			d.PrintRecap(r)
		})}
}

// previously shows the last night's recap, to read out.
func (d *editor) previously() {
	r := d.Doc().Recap(d.Doc().LastNight(), d.linkNames())
	dialog := &kit.Dialog{Title: r.Title(), Width: 760, Content: kit.Column(kit.Caption(r.When()), recapText(r, 16))}
	dialog.Extra = d.recapButtons(r, dialog.Close)
	if dialog.OnClosed = d.host.Players.Offer(r.ForPlayers()); dialog.OnClosed == nil {
		d.host.OfferToShow(dialog, r.ForPlayers())
	}
	d.host.Open(dialog)
}

// dealings lists the latest of some lines under their nights, each of which leads to the journal.
func (d *editor) dealings(lines []campaign.Line, most int) fyne.CanvasObject {
	rows, night := kit.Spaced(2), 0
	if earlier := len(lines) - most; earlier > 0 {
		rows.Add(kit.Caption(fmt.Sprintf("The journal has %d before these.", earlier)))
		lines = lines[earlier:]
	}
	for _, l := range lines {
		if l.Night != night {
			night = l.Night
			rows.Add(kit.Label(campaign.Recap{Night: night, Date: d.Doc().DateOf(night)}.When()))
		}
		words := kit.Body(l.Words(d.lineNames(l))).Sized(13)
		if l.Event == campaign.SceneBegan && l.Detail != "" {
			words.Text += " " + l.Detail + "."
		}
		rows.Add(kit.NewChoice(kit.FlatLook, kit.InsetXY(4, 1, words), func() {
			d.host.Close()
			d.Go(campaign.LinePath(l.Key))
		}))
	}
	return rows
}
