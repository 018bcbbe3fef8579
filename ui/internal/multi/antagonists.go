package multi

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

const mostAntagonists = 50 // at one go

// askForAntagonists makes some from a strength and a ready way to share it, or from three typed numbers.
func (s *Screen) askForAntagonists(r multi.Rules, taken []string, made func([]multi.Character)) {
	all := s.allSpecies()
	species, rank, spread := all[0], multi.Ranks()[1], multi.Spreads()[0]
	var stats poolSteppers
	pools := perStat(0, func(stat multi.Stat) fyne.CanvasObject {
		stats[stat] = kit.NewStepper(1, 1, multi.MaxFigure, nil)
		return statCallout(stat, kit.Word(""), stats[stat])
	})
	share := func() {
		for stat, n := range spread.Share(r, species, rank.Points) {
			stats[stat].Set(n)
		}
	}
	share()
	name, count := kit.NewEntry("Antagonist", nil), kit.NewStepper(1, 1, mostAntagonists, nil)
	kinds := kit.NewSelect(all, speciesTitle, species, func(sp multi.Species) { species = sp; share() })
	ranks := kit.NewSegments(multi.Ranks(), func(r multi.Rank) string { return fmt.Sprintf("%s %d", r.Name, r.Points) },
		rank, func(r multi.Rank) { rank = r; share() })
	spreads := kit.NewSegments(multi.Spreads(), func(s multi.Spread) string { return s.Name },
		spread, func(s multi.Spread) { spread = s; share() })
	s.host.Open(&kit.Dialog{
		Title: "Quick antagonists", Confirm: "Make them", Width: 540, Focus: name,
		Content: kit.Column(
			kit.Row(kit.Stretch(kit.Field("Name", name)), kit.Field("How many", count), kit.Field("Species", kinds)),
			kit.Field("Strength, in points", ranks), kit.Field("Share them as", spreads), pools),
		OnConfirm: func() error {
			made(multi.Antagonists(name.Text, species, stats.points(), count.Value(), taken))
			return nil
		},
	})
}

func names(characters []multi.Character) (all []string) {
	for _, c := range characters {
		all = append(all, c.Name)
	}
	return all
}
