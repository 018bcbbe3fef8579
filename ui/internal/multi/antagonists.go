package multi

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

const mostAntagonists = 50 // at one go

// askForAntagonists makes some from a strength and a leaning, or from three typed numbers.
func (s *Screen) askForAntagonists(r multi.Rules, taken []string, made func([]multi.Character)) {
	all := s.allSpecies()
	species, rank, leaning := all[0], multi.Ranks()[1], multi.Leanings()[0]
	var stats [3]*kit.Stepper
	pools := perStat(0, func(stat multi.Stat) fyne.CanvasObject {
		stats[stat] = kit.NewStepper(1, 1, multi.MaxFigure, nil)
		return kit.Callout(tones[stat], kit.Heading(stat.String()).Toned(tones[stat]), stats[stat])
	})
	share := func() {
		for stat, n := range leaning.Share(r, species, rank.Points) {
			stats[stat].Set(n)
		}
	}
	share()
	name, count := kit.NewEntry("Antagonist", nil), kit.NewStepper(1, 1, mostAntagonists, nil)
	kind := newSpeciesSelect(func(sp multi.Species) { species = sp; share() })
	kind.set(all, species)
	s.host.Open(&kit.Dialog{
		Title: "Quick antagonists", Confirm: "Make them", Width: 540, Focus: name,
		Content: kit.Column(
			kit.Row(kit.Stretch(kit.Field("Name", name)), kit.Field("How many", count), kit.Field("Species", kind.view)),
			kit.Field("Strength, in points", kit.NewSegments(multi.Ranks(), func(r multi.Rank) string { return fmt.Sprintf("%s %d", r.Name, r.Points) },
				rank, func(r multi.Rank) { rank = r; share() })),
			kit.Field("Leaning", kit.NewSegments(multi.Leanings(), func(l multi.Leaning) string { return l.Name },
				leaning, func(l multi.Leaning) { leaning = l; share() })),
			pools),
		OnConfirm: func() error {
			made(multi.Antagonists(name.Text, species, multi.Points{stats[0].Value(), stats[1].Value(), stats[2].Value()}, count.Value(), taken))
			return nil
		},
	})
}
