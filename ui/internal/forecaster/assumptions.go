package forecaster

import (
	"fmt"
	"strings"

	"guildhall/core/guild/forecast"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

func unusedText(r *forecast.Result) string {
	if len(r.Unused) == 0 {
		return "What it assumes"
	}
	return fmt.Sprintf("What it assumes, and %s it did not use", wording.Count(len(r.Unused), "thing", "things"))
}

// showAssumptions lists all that a forecast took for granted or left out.
func (f *Forecaster) showAssumptions(r *forecast.Result) {
	assumed := kit.Spaced(kit.Tight)
	for _, line := range r.Assumptions {
		assumed.Add(kit.Body("•  " + line).Sized(13))
	}
	unused := kit.Column()
	for i := 0; i < len(r.Unused); {
		who := r.Unused[i].Who
		var lines []string
		for ; i < len(r.Unused) && r.Unused[i].Who == who; i++ {
			lines = append(lines, r.Unused[i].What+": "+r.Unused[i].Why)
		}
		unused.Add(kit.Spaced(0, kit.Line(who).Bold().Sized(13), kit.Body(strings.Join(lines, "\n")).Sized(13)))
	}
	if len(r.Unused) == 0 {
		unused.Add(kit.Caption("Every Talent and ability came into play."))
	}
	f.host.Open(&kit.Dialog{Title: "Behind the forecast", Width: 860,
		Content: kit.Grid(2, 320, kit.Card("It assumes", assumed), kit.Card("It did not use", unused))})
}
