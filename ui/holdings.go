package ui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

// describe writes "4 Heroes, 12 creatures" in the order of the rail.
func describe(held library.Counts) string {
	var parts []string
	for _, section := range sections() {
		for _, k := range section.kinds {
			if n := held[k.id]; n > 0 {
				parts = append(parts, wording.Count(n, k.one, k.many))
			}
		}
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return strings.Join(parts, ", ")
}

// byKind lists entries under a label for each kind, naming the first few.
func byKind(entries []record.Entry) (fields []fyne.CanvasObject) {
	const mostNamed = 14
	titles := map[record.Kind][]string{}
	for _, e := range entries {
		titles[e.Kind] = append(titles[e.Kind], e.Title)
	}
	for _, section := range sections() {
		for _, k := range section.kinds {
			all := titles[k.id]
			if len(all) == 0 {
				continue
			}
			names := strings.Join(all[:min(len(all), mostNamed)], ", ")
			if len(all) > mostNamed {
				names += fmt.Sprintf(" and %d more", len(all)-mostNamed)
			}
			fields = append(fields, kit.Field(wording.Count(len(all), k.one, k.many), kit.Body(names).Sized(13)))
		}
	}
	return fields
}
