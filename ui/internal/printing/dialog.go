package printing

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/wording"
	"guildhall/storage/pdf"
	"guildhall/ui/internal/kit"
)

// dialog shows the choices, and counts the pages in the background as they change.
type dialog struct {
	*kit.Dialog
	host      *kit.Host
	choices   *choices
	overwrite kit.Overwrite

	parts        *fyne.Container
	counts       map[pdf.Part]*kit.Text
	total, where *kit.Text
	name         *kit.Entry
	font         *fyne.Container

	counting, countingLeftOut kit.Latest
}

// Notice makes something to read before printing, which may close the dialog. closed is called when that happens.
type Notice func(closeDialog func()) (shown fyne.CanvasObject, closed func())

// Open asks how to print a document, saves the PDF and shows it in the system's viewer.
func Open(host *kit.Host, doc pdf.Document, notices ...Notice) {
	o := newChoices(doc, fyne.CurrentApp().Preferences(), kit.LastFolder())
	d := &dialog{host: host, choices: o, parts: kit.Spaced(0), total: kit.Body("Counting pages…").Bold(),
		where: kit.Line(""), font: kit.Column()}
	d.name = kit.NewEntry("The file's name", func(name string) { o.name = name })
	content, onClosed := kit.Column(), []func(){d.counting.Cancel, d.countingLeftOut.Cancel}
	for _, notice := range notices {
		shown, closed := notice(func() { d.Close() })
		content.Add(shown)
		onClosed = append(onClosed, closed)
	}
	content.Add(kit.Grid(2, 280, d.contents(), d.looks()))
	content.Add(d.destination())
	d.Dialog = &kit.Dialog{Title: "Print: " + shortened(doc.Title()), Width: 700, Confirm: "Print",
		Focus: d.name, OnConfirm: d.confirm, Content: content,
		OnClosed: func() {
			for _, closed := range onClosed {
				closed()
			}
		}}
	d.showParts()
	d.showFont()
	d.showFile()
	host.Open(d.Dialog)
	d.count(true)
}

func shortened(title string) string {
	const most = 50
	if letters := []rune(title); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return title
}

// either is a choice between two named ways.
func either(off, on string, value bool, changed func(bool)) fyne.CanvasObject {
	return kit.NewSegments([]bool{false, true},
		func(v bool) string { return map[bool]string{false: off, true: on}[v] }, value, changed)
}

func (d *dialog) contents() fyne.CanvasObject {
	var rows []fyne.CanvasObject
	if o := d.choices; o.doc.HasPlayersCopy() {
		rows = append(rows, either("For the GM", "For the players", false, func(on bool) {
			o.setForPlayers(on)
			d.showParts()
			d.showFile()
			d.count(true)
		}))
	}
	return kit.Card("What to print", append(rows, d.parts, d.total)...)
}

func (d *dialog) showParts() {
	o := d.choices
	d.counts = map[pdf.Part]*kit.Text{}
	var rows []fyne.CanvasObject
	for _, part := range o.doc.Parts(o.ForPlayers) {
		d.counts[part] = kit.Line("").Toned(kit.Muted).Aligned(fyne.TextAlignTrailing)
		rows = append(rows, kit.Row(kit.NewCheck(string(part), o.includes(part), func(on bool) {
			o.include(part, on)
			d.count(false)
		}), kit.Stretch(d.counts[part])))
	}
	if o.ForPlayers {
		rows = append(rows,
			kit.Caption("Scenes, secrets, clues, handouts, treasure and foes are left out. "+
				"Player maps show nothing that is under fog."))
	}
	kit.Replace(d.parts, rows...)
}

func (d *dialog) looks() fyne.CanvasObject {
	o := d.choices
	figures := either("Flat tokens", "Fold-up standees", o.Standees, func(on bool) {
		o.Standees = on
		d.count(true)
	})
	kit.ShowIf(figures, o.doc.HasTokens())
	return kit.Card("How it looks",
		either("Letter", "A4", o.Paper == pdf.A4, func(a4 bool) {
			o.Paper = map[bool]pdf.Paper{false: pdf.Letter, true: pdf.A4}[a4]
			d.count(true)
		}),
		either("Colour", "Ink-saving", o.SaveInk, func(on bool) { o.SaveInk = on }),
		figures,
		kit.Spaced(0,
			kit.NewCheck("Large print", o.LargePrint, func(on bool) {
				o.LargePrint = on
				d.count(true)
			}),
			kit.NewCheck("Both sides of the paper", o.BothSides, func(on bool) {
				o.BothSides = on
				d.count(false)
			}),
			kit.Caption("A fight of two pages then lies open, and what is cut up has a blank back.")),
		kit.Field("Font for other scripts", d.font))
}

func (d *dialog) showFont() {
	use := func(path string) {
		d.choices.Font = path
		d.showFont()
		d.count(true)
	}
	if path := d.choices.Font; path != "" {
		kit.Replace(d.font,
			kit.Row(kit.Stretch(kit.Line(filepath.Base(path))), kit.NewButton("Remove", nil, func() { use("") })))
		return
	}
	kit.Replace(d.font,
		kit.Row(kit.Stretch(kit.Line("Any that this computer has")), kit.NewButton("Choose…", nil, func() {
			d.host.PickFile("A TrueType font", []string{".ttf", ".ttc", ".otf"}, func(path string) error {
				err := pdf.CheckFont(path)
				if err == nil {
					use(path)
				}
				return err
			})
		})))
}

func (d *dialog) destination() fyne.CanvasObject {
	o := d.choices
	elsewhere := kit.NewButton("Elsewhere…", theme.FolderOpenIcon(), func() {
		d.host.PickPath("Save the PDF as", "Choose", o.freshName(), func(path string) error {
			o.folder, o.name = filepath.Dir(path), filepath.Base(path)
			d.showFile()
			return nil
		})
	})
	return kit.Field("Save as", kit.Row(kit.Stretch(d.name), elsewhere), d.where)
}

func (d *dialog) showFile() {
	d.name.Set(d.choices.name)
	d.where.SetToned("In "+d.choices.folder+". It then opens in your PDF viewer, to print from there.", kit.Muted)
}

// count fills in the pages. The parts that are left out need counting again only when the layout has changed.
func (d *dialog) count(relaid bool) {
	doc, options := d.choices.doc, d.choices.Options
	show := func(pages map[pdf.Part]int) {
		for part, n := range pages {
			if text := d.counts[part]; text != nil {
				text.Set(wording.Count(n, "page", "pages"))
			}
		}
	}
	kit.Start(d.host, &d.counting, func(ctx context.Context) (pdf.Length, error) { return doc.Measure(ctx, options) },
		func(length pdf.Length, err error) {
			if show(length.Parts); err != nil {
				d.total.SetToned(kit.Sentence(err), kit.Bad)
			} else {
				d.total.SetToned(summary(length, options.BothSides), kit.Ink)
			}
		})
	if relaid {
		kit.Start(d.host, &d.countingLeftOut,
			func(ctx context.Context) (map[pdf.Part]int, error) { return measureLeftOut(ctx, doc, options) },
			func(pages map[pdf.Part]int, _ error) { show(pages) })
	}
}

func summary(length pdf.Length, bothSides bool) string {
	if length.Pages == 0 {
		return "Nothing is ticked"
	}
	text := wording.Count(length.Pages, "page", "pages") + " in all"
	if bothSides && length.Pages > 1 {
		text += ", on " + wording.Count((length.Pages+1)/2, "sheet", "sheets") + " of paper"
	}
	return text
}

func (d *dialog) confirm() error {
	path, err := d.choices.target()
	if err == nil {
		err = d.overwrite.Prepare(d.host, path, "Print")
	}
	if err != nil {
		return err
	}
	d.choices.remember(fyne.CurrentApp().Preferences())
	save(d.host, d.choices.doc, d.choices.Options, path)
	return nil
}
