package printing

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/wording"
	"guildhall/storage/pdf"
	"guildhall/ui/internal/kit"
)

// lastPrinting offers to print only what has changed. It is hidden for a document that has not been printed.
func (d *dialog) lastPrinting() fyne.CanvasObject {
	d.lastTime, d.changes = kit.Label(""), kit.Body("").Sized(13)
	d.onlyChanged = kit.NewCheck("Only what has changed", false, func(on bool) {
		d.choices.onlyChanged = on
		if d.showPages(); on {
			d.preview.turnToFirstPrinted()
		}
	})
	d.sinceLast = kit.Callout(kit.Accent, d.lastTime, d.onlyChanged, d.changes)
	return d.sinceLast
}

// reflow follows a choice that puts other things on each page. The pages that were left out are then no longer there.
func (d *dialog) reflow() {
	d.choices.leftOut = nil
	d.layOut()
	doc, options := d.choices.doc, d.choices.Options
	kit.Start(d.host, &d.countingLeftOut,
		func(ctx context.Context) (map[pdf.Part]int, error) { return measureLeftOut(ctx, doc, options) },
		func(pages map[pdf.Part]int, _ error) { d.showCounts(pages) })
}

func (d *dialog) layOut() {
	doc, options, last := d.choices.doc, d.choices.Options, d.choices.last
	d.proof, d.differs = nil, nil
	d.comparing.Cancel()
	d.ClearProblem()
	d.total.SetToned("Laying out the pages…", kit.Muted)
	d.lastTime.Set(strings.ToUpper("Last printed " + last.When.Local().Format("2 Jan 2006, 15:04")))
	d.changes.Set("Looking for changes…")
	d.onlyChanged.Set(d.choices.onlyChanged)
	kit.ShowIf(d.sinceLast, last.Pages != nil)
	kit.Start(d.host, &d.layingOut, func(ctx context.Context) (*pdf.Proof, error) { return doc.Sketch(ctx, options) },
		func(proof *pdf.Proof, err error) {
			if err != nil {
				d.preview.show(pageStates{})
				d.preview.status.SetError(err)
				d.total.Set("")
				d.changes.Set("")
				return
			}
			d.proof = proof
			d.showCounts(proof.Parts)
			if d.showPages(); last.Pages != nil && !proof.LacksOdds {
				d.compare(proof, last.Pages)
			}
		})
}

// playOdds takes every core, so it begins once the pages in view are drawn. It carries on whatever is chosen meanwhile.
func (d *dialog) playOdds() {
	if d.oddsBegun || d.proof == nil || !d.proof.LacksOdds {
		return
	}
	d.oddsBegun = true
	kit.Start(d.host, &d.playingOdds, func(ctx context.Context) (struct{}, error) {
		d.choices.doc.PlayOdds(ctx)
		return struct{}{}, nil
	}, func(_ struct{}, err error) {
		if !d.host.Fail(err) && !d.preview.closed {
			d.layOut()
		}
	})
}

func (d *dialog) compare(proof *pdf.Proof, before pdf.Printed) {
	kit.Start(d.host, &d.comparing,
		func(ctx context.Context) (pdf.Changes, error) { return proof.Compare(ctx, before) },
		func(changes pdf.Changes, err error) {
			if err != nil {
				d.changes.SetError(err)
				return
			}
			d.differs = changes.Differs
			d.changes.Set(changesText(proof, changes.Differs))
			d.showPages()
		})
}

func (d *dialog) showCounts(pages map[pdf.Part]int) {
	for part, n := range pages {
		if text := d.counts[part]; text != nil {
			text.Set(wording.Count(n, "page", "pages"))
		}
	}
}

func (d *dialog) showPages() {
	if d.proof == nil {
		return
	}
	sides := d.choices.sides(d.proof, d.differs)
	d.ClearProblem()
	d.total.SetToned(summary(len(sides), d.proof.Pages, d.choices.BothSides), kit.Ink)
	kit.ShowIf(d.awaitingOdds, d.proof.LacksOdds)
	d.preview.show(pageStates{d.choices.selection, d.proof, d.differs, sides})
}
