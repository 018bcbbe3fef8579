package compendium

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// In a larger party than this, only the first Heroes get a row.
const maxHeroRows = 12

// partyCard sets out the exact figures between a creature and each Hero.
func partyCard(host *kit.Host, r *guild.Ruleset, c *creature.Creature, heroes []guild.StatBlock) fyne.CanvasObject {
	const heading = "Against the party"
	if len(heroes) == 0 {
		return kit.Card(heading,
			kit.Caption("With Heroes in the party, this shows who hits whom, how hard, and how soon each would drop."),
			kit.Row(kit.NewButton("New Hero", nil, func() { host.Do(kit.NewHero) })))
	}
	heroes = heroes[:min(len(heroes), maxHeroRows)]
	matchups, together := balance.Matchups(r, c.StatBlock(r), heroes)
	const center = fyne.TextAlignCenter
	row := func(cells ...fyne.CanvasObject) fyne.CanvasObject { return container.NewGridWithColumns(3, cells...) }
	figures := func(points float32, tone kit.Tone, texts ...string) fyne.CanvasObject {
		cells := container.NewGridWithColumns(len(texts))
		for _, text := range texts {
			cells.Objects = append(cells.Objects, kit.Line(text).Sized(points).Toned(tone).Aligned(center))
		}
		return cells
	}
	offense := func(b balance.Offense) fyne.CanvasObject {
		return figures(13, kit.Ink, wording.Percent(b.Hit), tenths(b.Damage), tenths(b.Rounds))
	}
	columns := func() fyne.CanvasObject { return figures(11, kit.Muted, "Hit", "Damage", "Rounds") }
	rows := kit.Spaced(2,
		row(kit.Line(""), kit.Label("It attacks").Aligned(center), kit.Label("The Hero attacks").Aligned(center)),
		row(kit.Line(""), columns(), columns()))
	for _, m := range matchups {
		rows.Objects = append(rows.Objects, row(kit.Line(m.Hero).Sized(13).Bold(), offense(m.Dealt), offense(m.Took)))
	}
	summary := fmt.Sprintf("Together, these %d drop it in %s rounds. ", len(heroes), tenths(together))
	if c.Class == guild.KindMinion {
		summary = fmt.Sprintf("It attacks as a group of %d, and the Heroes' rounds are for one minion. ",
			r.Combat.MinionGroup)
	} else if len(heroes) == 1 {
		summary = ""
	}
	summary += "Damage a round and rounds to drop are exact averages of plain attacks, with criticals."
	return kit.Card(heading, rows, kit.Caption(summary))
}

func tenths(figure float64) string {
	switch {
	case figure >= 10_000:
		return "9999+"
	case figure >= 100:
		return fmt.Sprintf("%.0f", figure)
	}
	return fmt.Sprintf("%.1f", figure)
}
