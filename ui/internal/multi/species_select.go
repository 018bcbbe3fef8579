package multi

import (
	"slices"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// speciesSelect picks a species. It also lists the character's own when that has been deleted.
type speciesSelect struct {
	view   *kit.Select[int]
	listed []multi.Species
}

func newSpeciesSelect(changed func(multi.Species)) *speciesSelect {
	s := &speciesSelect{}
	s.view = kit.NewSelect(nil, func(i int) string { return s.listed[i].Title() }, 0, func(i int) { changed(s.listed[i]) })
	return s
}

func (s *speciesSelect) set(all []multi.Species, chosen multi.Species) {
	s.listed = all
	at := slices.IndexFunc(all, func(sp multi.Species) bool { return sp.ID == chosen.ID })
	if at < 0 {
		s.listed, at = append(slices.Clone(all), chosen), len(all)
	}
	s.view.SetValues(upTo(len(s.listed)), at)
}

func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}
