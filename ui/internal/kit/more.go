package kit

import (
	"fmt"

	"fyne.io/fyne/v2"
)

// ShowMore ends a run of cards that was cut short to keep the page quick. It offers up to three times as many.
func ShowMore(shown, all int, many string, show func(upTo int)) fyne.CanvasObject {
	if shown >= all {
		return Column()
	}
	upTo := min(3*shown, all)
	return Row(Word(fmt.Sprintf("%d of %d %s.", shown, all, many)).Toned(Muted),
		Link(fmt.Sprintf("Show %d more", upTo-shown), func() { show(upTo) }))
}
