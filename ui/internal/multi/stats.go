package multi

import (
	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

// tones gives each stat its colour, in bars and on dice.
var tones = [...]kit.Tone{multi.Body: kit.Bad, multi.Brains: kit.Info, multi.Spirit: kit.Brass}

// poolBars is a bar for each of the three pools.
type poolBars [3]*kit.Bar

func newPoolBars() (bars poolBars) {
	for _, s := range multi.Stats() {
		bars[s] = kit.NewBar(s.String(), tones[s])
	}
	return bars
}

func (bars poolBars) set(p multi.Pools) {
	for s, bar := range bars {
		bar.Set(p.Pool[s], p.Max[s])
	}
}

func (bars poolBars) column() *fyne.Container { return kit.Spaced(2, bars[0], bars[1], bars[2]) }

// perStat sets what build returns for each stat side by side.
func perStat(minWidth float32, build func(multi.Stat) fyne.CanvasObject) *fyne.Container {
	return kit.Grid(3, minWidth, build(multi.Body), build(multi.Brains), build(multi.Spirit))
}

// statCallout is a box in a stat's colour, headed by its name and a note.
func statCallout(s multi.Stat, note *kit.Text, objects ...fyne.CanvasObject) fyne.CanvasObject {
	head := kit.Row(kit.Stretch(kit.Heading(s.String()).Toned(tones[s])), note)
	return kit.Callout(tones[s], append([]fyne.CanvasObject{head}, objects...)...)
}

// statHeading heads a stat's card with its name and a large figure.
func statHeading(s multi.Stat, figure *kit.Text) fyne.CanvasObject {
	return kit.Row(kit.Stretch(kit.Heading(s.String()).Sized(22).Toned(tones[s])), figure)
}

// poolSteppers is a number to type for each of the three pools.
type poolSteppers [3]*kit.Stepper

func (p poolSteppers) points() multi.Points {
	return multi.Points{p[0].Value(), p[1].Value(), p[2].Value()}
}
