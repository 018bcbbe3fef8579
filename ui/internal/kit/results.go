package kit

import (
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/session"
)

// Played is a fight, chase or scenario whose results can be saved.
type Played interface {
	Results() ([]session.Result, error)
	Overrule(sheet session.Key, on bool)
	Saved() bool
}

// Results lists each field that saving the results changes. A sheet that has changed since has a tick to overrule that.
func Results(p Played) fyne.CanvasObject {
	heading := "What saving changes"
	if p.Saved() {
		heading = "What was saved"
	}
	results, err := p.Results()
	if err != nil {
		return Callout(Bad, Body(Sentence(err)))
	}
	rows := Spaced(6)
	for _, r := range results {
		rows.Objects = append(rows.Objects, resultRow(p, r))
	}
	if len(results) == 0 {
		rows.Add(Body("Nothing: every sheet stays as it is."))
	}
	return Card(heading, rows)
}

func resultRow(p Played, r session.Result) fyne.CanvasObject {
	var fields []string
	for _, c := range r.Changes {
		fields = append(fields, c.String())
	}
	text := strings.Join(fields, ",  ")
	changes := Body(text)
	show := func(made bool) {
		if changes.SetToned(text, Ink); !made {
			changes.SetToned("Left alone, instead of "+text, Muted)
		}
	}
	show(!r.LeftAlone)
	about := Spaced(2, changes)
	if len(r.Since) > 0 {
		about.Add(Caption("Changed in the meantime: " + strings.Join(r.Since, ",  ")).Toned(Warn))
		about.Add(NewCheck("Save anyway; the trash keeps the old version", !r.LeftAlone, func(on bool) {
			p.Overrule(r.Key, on)
			show(on)
		}))
	}
	return Shares([]float32{0.25, 0.75}, Spaced(0, Line(r.Name).Bold()), about)
}

// LeftAlone words the sheets that an undo or redo did not touch. It is empty if there are none.
func LeftAlone(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "Changed since, and so left alone: " + strings.Join(names, ", ") + "."
}
