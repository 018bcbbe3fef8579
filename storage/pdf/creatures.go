package pdf

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// CreatureSheets is stat cards to cut out. A full page for each, a bestiary with contents, and the benchmark
// table with the creatures placed in it are extras.
func (g Guild) CreatureSheets(creatures ...creature.Creature) Document {
	d := Document{title: "Creatures"}
	if len(creatures) == 1 {
		d.title = creatures[0].Title()
	}
	d.chapters = []chapter{
		page("Stat cards", func() layout.Section {
			faces := make([]layout.Block, len(creatures))
			for i := range creatures {
				faces[i] = g.lazily(&creatures[i], g.statBlock)
			}
			return layout.Section{Foot: "Stat cards · cut along the dashed lines",
				Marks: marks("Stat cards"), OneSide: true,
				Body: cardsToFill(statBlockWidth, 225, faces)}
		}),
		sections("Boss pages", creatures, func(c *creature.Creature) layout.Section {
			return layout.Section{Foot: c.Title(), Marks: marks(c.Title()), Body: g.lazily(c, g.bossPage),
				ShrinkToFit: true}
		}).onRequest(),
		g.bestiary(creatures).onRequest(),
		page("Benchmark table", func() layout.Section { return g.benchmarkSection(nil, creatures) }).onRequest(),
	}
	return d
}

// Bestiary is CreatureSheets with the bestiary as its main part.
func (g Guild) Bestiary(creatures ...creature.Creature) Document {
	d := g.CreatureSheets(creatures...)
	d.title = string(bestiaryPart)
	for i := range d.chapters {
		d.chapters[i].extra = d.chapters[i].part != bestiaryPart
	}
	return d
}

const bestiaryPart Part = "Bestiary"

// lazily puts off the work until the page is reached, so that long printing can be cancelled.
func (g Guild) lazily(c *creature.Creature, set func(creaturePrint) layout.Block) layout.Block {
	block := sync.OnceValue(func() layout.Block { return set(g.creaturePrint(c)) })
	return layout.Sized(func(_, _ float64) layout.Block { return block() })
}

func (g Guild) bestiary(creatures []creature.Creature) chapter {
	return chapter{part: bestiaryPart, sections: func(printRun) []layout.Section {
		type shelved struct {
			setting, name string
			*creature.Creature
		}
		sorted := make([]shelved, len(creatures))
		for i := range creatures {
			c := &creatures[i]
			sorted[i] = shelved{record.Fold(cmp.Or(c.Setting, anySetting)), record.Fold(c.Title()), c}
		}
		slices.SortStableFunc(sorted,
			func(a, b shelved) int { return cmp.Or(cmp.Compare(a.setting, b.setting), cmp.Compare(a.name, b.name)) })
		var (
			contents []*layout.Mark
			entries  layout.Stack
		)
		for i, c := range sorted {
			if i == 0 || c.setting != sorted[i-1].setting {
				setting := &layout.Mark{
					Title: cases.Title(language.Und, cases.NoLower).String(cmp.Or(c.Setting, anySetting))}
				contents = append(contents, setting)
				entries = append(entries, layout.Gap(12),
					layout.Lead(setting.At(layout.Display.Size(18).Of(setting.Title))), layout.Gap(3))
			}
			mark := &layout.Mark{Title: c.Title(), Level: 1}
			contents = append(contents, mark)
			entries = append(entries, mark.At(g.lazily(c.Creature, g.framed)), layout.Gap(8))
		}
		return []layout.Section{
			{Foot: "Bestiary", Marks: marks("Contents"), Body: layout.Stack{
				layout.TitleBlock(gameName, "Bestiary", wording.Count(len(creatures), "creature", "creatures"), nil),
				layout.Flow{MinWidth: 160, Body: layout.Contents(contents...)}}},
			// In narrower columns, a boss would be taller than the page.
			{Foot: "Bestiary", Body: layout.Flow{MinWidth: 1.15 * statBlockWidth, Body: entries}},
		}
	}}
}

const anySetting = "Anywhere"

// bossPage gives one creature a page, with room to track it through a long fight.
func (g Guild) bossPage(f creaturePrint) layout.Block {
	b, card := &f.block, g.card(&f.block, f.minion)
	tiles := func(lines ...guild.CardLine) layout.Block {
		var row []layout.Tile
		for _, line := range lines {
			row = append(row, layout.Tile{Label: line.Label, Value: line.Text})
		}
		return layout.Tiles(60, row...)
	}
	hp := pool("Hit points", card.HP, "", pointBoxes(b.MaxHP, 0))
	if f.minion {
		hp = pool("Minions", "", "a hit kills one", layout.Boxes{Count: 20, Round: true})
	}
	about := layout.Stack{
		headed("Attacks", actions(card), g.baseCreature(f)),
		headed("Abilities and Talents", powers(card), g.summoned(b)),
		headed("Tactics", prose(layout.Body, card.Mind), prose(layout.Body, f.Tactics)),
		headed("Notes", prose(layout.Body, f.Notes), prose(layout.Small, joined(", ", f.Tags...))),
	}
	aside := layout.Stack{g.picture(f.Picture).Within(220), layout.Gap(8),
		headed("Recharge, uses and Energy", trackers(b, f.minion)...), g.oddsToHit(f, card.Defense)}
	toHit := []guild.CardLine{{Label: "Melee", Text: card.Melee}, {Label: "Ranged", Text: card.Ranged}}
	return layout.Stack{
		faceTitle(g.classification(f, card), b.Name, f.Flavour, nil, card.Face),
		tiles(append(card.Defenses(), toHit...)...), layout.Gap(5), tiles(card.Stats...), layout.Gap(6),
		figures(layout.Bold, card.Skills), layout.Gap(6), hp, layout.Gap(8),
		layout.Row{Blocks: []layout.Block{about, aside}, Shares: []float64{2, 1}, Gap: layout.Gutter},
		layout.IfRoom(layout.Heading("In play"), layout.Lines{Min: 2, Max: layout.ToFoot}),
	}
}

func (g Guild) oddsToHit(f creaturePrint, defense int) layout.Block {
	t := table("Hero's bonus", "Hits it")
	band := g.Rules.Tiers[f.Tier(g.Rules)-1].Attack
	for _, bonus := range spread(band, 1) {
		t.Rows = append(t.Rows, layout.Cells(guild.Signed(bonus), wording.Percent(guild.Chance(defense, bonus))))
	}
	return layout.Keep(headed("Odds", t))
}

// trackers are tick boxes for what runs out or comes back.
func trackers(b *guild.StatBlock, minion bool) []layout.Block {
	const mostBoxes = 20
	var blocks []layout.Block
	track := func(label string, boxes layout.Boxes) {
		boxes.Count, boxes.Side = min(boxes.Count, mostBoxes), 8
		width := 9.2*float64(boxes.Count) + 2
		if boxes.Count >= 5 {
			width = 50
		}
		blocks = append(blocks,
			layout.Row{Blocks: []layout.Block{boxes, layout.Small.Of(label)}, Shares: []float64{-width}, Gap: 2})
	}
	for _, a := range b.Abilities {
		if a.Every > 1 {
			track(fmt.Sprintf("%s, every %d turns", a.Name, a.Every), layout.Boxes{Count: a.Every, Round: true})
		}
		if a.Uses > 0 {
			track(a.Name+", "+wording.Count(a.Uses, "use", "uses"), layout.Boxes{Count: a.Uses})
		}
	}
	if b.MaxEnergy > 0 && !minion {
		blocks = append(blocks,
			layout.Stack{layout.Small.Of(fmt.Sprint("Energy ", b.MaxEnergy)), pointBoxes(b.MaxEnergy, 0)})
	}
	return blocks
}
