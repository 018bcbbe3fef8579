package printing

import (
	"slices"

	"guildhall/core/wording"
	"guildhall/storage/pdf"
)

// selection is which pages of the ticked parts are printed.
type selection struct {
	leftOut     []pdf.Place
	onlyChanged bool
}

// setLeftOut replaces the list, which a printing in the background may still be reading.
func (s *selection) setLeftOut(place pdf.Place, out bool) {
	s.leftOut = slices.DeleteFunc(slices.Clone(s.leftOut), func(p pdf.Place) bool { return p == place })
	if out {
		s.leftOut = append(s.leftOut, place)
	}
}

// sides takes every page to differ while differs is nil.
func (s selection) sides(proof *pdf.Proof, differs []bool) []int {
	return proof.Sides(func(i int) bool {
		return !slices.Contains(s.leftOut, proof.Places[i]) && (!s.onlyChanged || differs == nil || differs[i])
	})
}

func summary(sides, pages int, bothSides bool) string {
	text := wording.Count(pages, "page", "pages") + " in all"
	switch {
	case pages == 0:
		return "Nothing is ticked"
	case sides == 0:
		return "No page is left to print"
	case sides < pages:
		text = wording.Number(sides) + " of " + wording.Count(pages, "page", "pages")
	}
	if bothSides && sides > 1 {
		text += ", on " + wording.Count((sides+1)/2, "sheet", "sheets") + " of paper"
	}
	return text
}

// changesText names what is on the pages that differ.
func changesText(proof *pdf.Proof, differs []bool) string {
	const most = 4
	var names []string
	for _, item := range proof.Items {
		if slices.Contains(differs[item.First-1:item.Last], true) && !slices.Contains(names, item.Name) {
			names = append(names, item.Name)
		}
	}
	switch {
	case len(names) == 0:
		return "Nothing has changed."
	case !slices.Contains(differs, false):
		return "Every page differs."
	case len(names) > most:
		names = append(names[:most-1], wording.Number(len(names)-most+1)+" more")
	}
	return "New or changed: " + wording.And(names) + "."
}
