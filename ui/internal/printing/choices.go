// Package printing is the one print dialog.
package printing

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/storage/pdf"
	"guildhall/storage/safefile"
)

const (
	paperKey     = "print-paper"
	saveInkKey   = "print-save-ink"
	largeKey     = "print-large"
	bothSidesKey = "print-both-sides"
	standeesKey  = "print-standees"
	fontKey      = "print-font"
)

// choices is what the dialog is set to.
type choices struct {
	doc pdf.Document
	pdf.Options
	selection
	// last is the last printing of the copy that is chosen.
	last         printing
	folder, name string
}

func newChoices(doc pdf.Document, prefs fyne.Preferences, folder string) *choices {
	o := &choices{doc: doc, Options: doc.Usual(), folder: folder}
	o.Paper = cmp.Or(pdf.Paper(prefs.String(paperKey)), o.Paper)
	o.SaveInk, o.LargePrint, o.Font = prefs.Bool(saveInkKey), prefs.Bool(largeKey), prefs.String(fontKey)
	o.BothSides, o.Standees = prefs.Bool(bothSidesKey), prefs.Bool(standeesKey)
	o.name, o.last = o.freshName(), lastPrinting(prefs, doc, false)
	return o
}

// remember keeps the choices that belong to the user and their printer, and not those of this document.
func (o *choices) remember(prefs fyne.Preferences) {
	prefs.SetString(paperKey, string(o.Paper))
	prefs.SetBool(saveInkKey, o.SaveInk)
	prefs.SetBool(largeKey, o.LargePrint)
	prefs.SetBool(bothSidesKey, o.BothSides)
	prefs.SetBool(standeesKey, o.Standees)
	prefs.SetString(fontKey, o.Font)
}

// freshName is a name that no file in the folder has, so that Enter alone never replaces one.
func (o *choices) freshName() string {
	stem := safefile.Name(o.doc.Title(), "")
	if o.ForPlayers {
		stem += " (players)"
	}
	name := stem + ".pdf"
	for n := 2; exists(filepath.Join(o.folder, name)); n++ {
		name = fmt.Sprintf("%s %d.pdf", stem, n)
	}
	return name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// setForPlayers renames the file too, unless the user has named it.
func (o *choices) setForPlayers(on bool, prefs fyne.Preferences) {
	o.last, o.onlyChanged = lastPrinting(prefs, o.doc, on), false
	suggested := o.name == o.freshName()
	if o.ForPlayers = on; suggested {
		o.name = o.freshName()
	}
}

func (o *choices) includes(p pdf.Part) bool { return !slices.Contains(o.Omit, p) }

// include replaces the list, which a count in the background may still be reading.
func (o *choices) include(p pdf.Part, on bool) {
	o.Omit = slices.DeleteFunc(slices.Clone(o.Omit), func(omitted pdf.Part) bool { return omitted == p })
	if !on {
		o.Omit = append(o.Omit, p)
	}
}

// target is the file to write, if the choices can be printed.
func (o *choices) target() (string, error) {
	name := strings.TrimSpace(o.name)
	switch {
	case !slices.ContainsFunc(o.doc.Parts(o.ForPlayers), o.includes):
		return "", errors.New("tick at least one part")
	case name == "":
		return "", errors.New("the file needs a name")
	case !strings.EqualFold(filepath.Ext(name), ".pdf"):
		name += ".pdf"
	}
	path := name
	if !filepath.IsAbs(name) {
		path = filepath.Join(o.folder, name)
	}
	if folder := filepath.Dir(path); !exists(folder) {
		return "", fmt.Errorf("there is no folder %s", folder)
	}
	return path, nil
}

// measureLeftOut counts the pages of each part that is not ticked. One too long to print gets no count.
func measureLeftOut(ctx context.Context, doc pdf.Document, o pdf.Options) (map[pdf.Part]int, error) {
	pages := map[pdf.Part]int{}
	for _, part := range o.Omit {
		alone := o
		alone.Omit = doc.AllBut(part)
		if proof, err := doc.Sketch(ctx, alone); err == nil {
			pages[part] = proof.Parts[part]
		}
	}
	return pages, ctx.Err()
}
