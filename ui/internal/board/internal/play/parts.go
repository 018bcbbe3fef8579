package play

import (
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/seat"
	"guildhall/ui/internal/kit"
)

// keyButton teaches its key.
func keyButton(label, key string, tapped func()) *kit.Choice {
	row := kit.Row(kit.Word(label).Bold())
	if key != "" {
		row.Objects = append(row.Objects, kit.Word(key).Sized(11).Bold().Toned(kit.Brass))
	}
	return kit.NewChoice(kit.CardLook, kit.InsetXY(9, 6, row), tapped)
}

// strip is a flow of small things that is rebuilt only when what they say changes.
type strip struct {
	flow *fyne.Container
	says *string
}

func newStrip() strip { return strip{kit.Flow(), new(string)} }

func (s strip) show(says []string, build func(i int) fyne.CanvasObject) {
	if all := strings.Join(says, "\n"); all != *s.says {
		*s.says = all
		objects := make([]fyne.CanvasObject, len(says))
		for i := range objects {
			objects[i] = build(i)
		}
		kit.Replace(s.flow, objects...)
	}
}

func (b *Board) showPools(id combat.ID, hp, energy *kit.Bar) {
	s, most := b.Seat(id), b.Block(id).MaxEnergy
	hp.SetShare(float64(s.Look.Health), s.Health(), seat.HealthTone(s.Look.Health))
	now := b.Fighter(id).Energy
	energy.Set(now, most)
	kit.ShowIf(energy, max(now, most) > 0 && !b.Block(id).Minions)
}
