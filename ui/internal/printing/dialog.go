package printing

import (
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/storage/pdf"
	"guildhall/ui/internal/kit"
)

// dialog shows the choices beside the pages, which it lays out in the background as they change.
type dialog struct {
	*kit.Dialog
	host      *kit.Host
	choices   *choices
	overwrite kit.Overwrite

	preview      *preview
	parts        *fyne.Container
	counts       map[pdf.Part]*kit.Text
	total, where *kit.Text
	name         *kit.Entry
	font         *fyne.Container

	sinceLast         fyne.CanvasObject
	lastTime, changes *kit.Text
	onlyChanged       *kit.Check

	// proof is nil while the pages are laid out, and differs until they are compared with the last printing.
	proof   *pdf.Proof
	differs []bool

	oddsBegun    bool
	awaitingOdds *kit.Text

	layingOut, playingOdds, comparing, countingLeftOut kit.Latest
}

// Notice makes something to read before printing, which may close the dialog. closed is called when that happens.
type Notice func(closeDialog func()) (shown fyne.CanvasObject, closed func())

// Open asks how to print a document, saves the PDF and shows it in the system's viewer.
func Open(host *kit.Host, doc pdf.Document, notices ...Notice) { open(host, doc, notices) }

func open(host *kit.Host, doc pdf.Document, notices []Notice) *dialog {
	o := newChoices(doc, fyne.CurrentApp().Preferences(), kit.PrintFolder())
	d := &dialog{host: host, choices: o, parts: kit.Spaced(0), total: kit.Word("Counting pages…").Bold(),
		where: kit.Caption(""), font: kit.Column(), awaitingOdds: kit.Word("Working out the odds…").Toned(kit.Muted)}
	d.awaitingOdds.Hide()
	d.preview = newPreview(host, func(place pdf.Place, out bool) {
		o.setLeftOut(place, out)
		d.showPages()
	}, d.playOdds)
	d.name = kit.NewEntry("The file's name", func(name string) { o.name = name })
	d.name.OnKey = d.preview.takeKey
	right := kit.Column()
	onClosed := []func(){d.layingOut.Cancel, d.playingOdds.Cancel, d.comparing.Cancel, d.countingLeftOut.Cancel,
		d.preview.close}
	for _, notice := range notices {
		shown, closed := notice(func() { d.Close() })
		right.Add(shown)
		onClosed = append(onClosed, closed)
	}
	right.Objects = append(right.Objects, d.lastPrinting(), d.looks(), d.where)
	d.Dialog = &kit.Dialog{Title: "Print: " + shortened(doc.Title()), Width: 1700, Height: 1300, Confirm: "Print",
		Focus: d.name, OnConfirm: d.confirm, OnKey: d.preview.takeKey,
		Extra: []fyne.CanvasObject{kit.AtLeast(268, 0, d.total), d.destination(), d.awaitingOdds},
		Content: kit.Shares([]float32{0.21, 0.57, 0.22}, container.NewVScroll(kit.Column(d.contents())),
			kit.InsetXY(kit.Gap, 0, d.preview), container.NewVScroll(right)),
		OnClosed: func() {
			for _, closed := range onClosed {
				closed()
			}
			d.proof = nil
		}}
	d.showParts()
	d.showFont()
	d.showFile()
	host.Open(d.Dialog)
	d.reflow()
	return d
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
			o.setForPlayers(on, fyne.CurrentApp().Preferences())
			d.showParts()
			d.showFile()
			d.reflow()
		}))
	}
	return kit.Card("What to print", append(rows, d.parts)...)
}

func (d *dialog) showParts() {
	o := d.choices
	d.counts = map[pdf.Part]*kit.Text{}
	var rows []fyne.CanvasObject
	for _, part := range o.doc.Parts(o.ForPlayers) {
		d.counts[part] = kit.Line("").Toned(kit.Muted).Aligned(fyne.TextAlignTrailing)
		rows = append(rows, kit.Row(kit.NewCheck(string(part), o.includes(part), func(on bool) {
			o.include(part, on)
			d.layOut()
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
		d.reflow()
	})
	kit.ShowIf(figures, o.doc.HasTokens())
	return kit.Card("How it looks",
		either("Letter", "A4", o.Paper == pdf.A4, func(a4 bool) {
			o.Paper = map[bool]pdf.Paper{false: pdf.Letter, true: pdf.A4}[a4]
			d.reflow()
		}),
		either("Colour", "Ink-saving", o.SaveInk, func(on bool) {
			o.SaveInk = on
			d.layOut()
		}),
		figures,
		kit.Spaced(0,
			kit.NewCheck("Large print", o.LargePrint, func(on bool) {
				o.LargePrint = on
				d.reflow()
			}),
			kit.NewCheck("Both sides of the paper", o.BothSides, func(on bool) {
				o.BothSides = on
				d.layOut()
			}),
			kit.Caption("A fight of two pages then lies open, and what is cut up has a blank back.")),
		kit.Field("Font for other scripts", d.font))
}

func (d *dialog) showFont() {
	use := func(path string) {
		d.choices.Font = path
		d.showFont()
		d.reflow()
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
	elsewhere := kit.NewButton("Elsewhere…", nil, func() {
		d.host.PickPath("Save the PDF as", "Choose", o.freshName(), func(path string) error {
			o.folder, o.name = filepath.Dir(path), filepath.Base(path)
			d.showFile()
			return nil
		})
	})
	return kit.Row(kit.Label("Save as").Fitted(kit.Whole), kit.AtLeast(300, 0, d.name), elsewhere)
}

func (d *dialog) showFile() {
	d.name.Set(d.choices.name)
	d.where.Set("The PDF is saved in " + d.choices.folder + ". It then opens in your PDF viewer, to print from there.")
}

func (d *dialog) confirm() error {
	path, err := d.choices.target()
	if err == nil && d.proof != nil && len(d.choices.sides(d.proof, d.differs)) == 0 {
		err = errors.New("no page is left to print")
	}
	if err == nil {
		err = d.overwrite.Prepare(d.host, path, "Print")
	}
	if err != nil {
		return err
	}
	d.choices.remember(fyne.CurrentApp().Preferences())
	// The trials so far are not thrown away with the dialog, since the PDF needs them.
	odds := d.playingOdds
	d.playingOdds = kit.Latest{}
	save(d.host, *d.choices, path, odds.Cancel)
	return nil
}
