package pdf

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"sync"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

// Benchmarks is the benchmark table, how many foes make a fight and, for each tier, the chance to hit by attack and
// Defense.
func (g Guild) Benchmarks() Document {
	// The counts are forecast, which is too slow to repeat whenever the pages are counted.
	counts := sync.OnceValue(g.foeCounts)
	section := func() layout.Section { return g.benchmarkSection(counts(), nil) }
	return Document{title: "Benchmarks", chapters: []chapter{page("Benchmarks", section)}}
}

func (g Guild) foeCounts() layout.Block {
	counts, err := reference.FoeCounts(g.Rules)
	if err != nil {
		return layout.Italic.Of(fmt.Sprintf("There is no count of how many foes make a fight: %v.", err))
	}
	return layout.Keep(headed(counts.Title, referenceBody(counts, 9)))
}

func (g Guild) benchmarkSection(foeCounts layout.Block, creatures []creature.Creature) layout.Section {
	byTier := make([][]*creature.Creature, len(g.Rules.Tiers))
	for i := range creatures {
		tier := creatures[i].Tier(g.Rules) - 1
		byTier[tier] = append(byTier[tier], &creatures[i])
	}
	benchmarks := reference.Benchmarks(g.Rules)
	body := layout.Stack{
		layout.TitleBlock(gameName, "Benchmarks",
			"What a fair foe looks like at each tier, and how often the blows land", nil),
		referenceBody(benchmarks, 10), layout.When(benchmarks.HasHouseRule(), layout.Small.Of(houseLegend)),
		foeCounts,
	}
	for i, tier := range g.Rules.Tiers {
		body = append(body, layout.Gap(10), layout.Keep(headed(
			fmt.Sprintf("Tier %s: levels %d to %d", guild.Numeral(i+1), tier.Levels.Low, tier.Levels.High),
			hitChances(tier))),
			layout.Gap(6), g.placed(tier, i == len(byTier)-1, byTier[i]))
	}
	body = append(body, layout.Gap(6), layout.Small.Of(
		"Each figure is the exact chance that d20 + attack meets the Defense. "+
			"A natural 1 always misses and a natural 20 always hits. "+
			"Shaded figures lie within the tier's own benchmarks."+
			only(len(creatures) > 0, " An arrow marks a creature's number that lies above or below them.")))
	return layout.Section{Foot: dotted("Benchmarks", g.edition()), Marks: marks("Benchmarks"),
		Body: body, ShrinkToFit: true}
}

// spread lists a band's values and some to either side, skipping evenly if house rules make it very wide.
func spread(band guild.Band, beyond int) []int {
	const most = 11
	low, high := min(band.Low, band.High)-beyond, max(band.Low, band.High)+beyond
	var values []int
	for v := low; v <= high; v += (high-low)/most + 1 {
		values = append(values, v)
	}
	return values
}

func within(band guild.Band, value int) bool { return value >= band.Low && value <= band.High }

func hitChances(tier guild.Tier) layout.Block {
	defenses := spread(tier.Defense, 3)
	heads := []string{"Attack \\ Defense"}
	for _, defense := range defenses {
		heads = append(heads, strconv.Itoa(defense))
	}
	t := table(heads...)
	for _, attack := range spread(tier.Attack, 2) {
		row := layout.Cells(guild.Signed(attack))
		for _, defense := range defenses {
			chance := wording.Percent(guild.Chance(defense, attack))
			if within(tier.Attack, attack) && within(tier.Defense, defense) {
				row = append(row, layout.Shaded(layout.Bold.Of(chance)))
			} else {
				row = append(row, layout.Body.Of(chance))
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// placed lists a tier's creatures, with an arrow on each number that lies outside the tier.
func (g Guild) placed(tier guild.Tier, top bool, creatures []*creature.Creature) layout.Block {
	t := table("Creature", "Attack", "Defense", "HP", "Damage")
	t.Columns[0].Grow = 3
	for i := range t.Columns[1:] {
		t.Columns[i+1].Grow = 1
	}
	against := func(text string, value int, band guild.Band) string {
		return text + only(value > band.High, "\u00a0↑") + only(value < band.Low, "\u00a0↓")
	}
	if top {
		tier.Attack.High, tier.HP.High = math.MaxInt, math.MaxInt
	}
	slices.SortStableFunc(creatures, func(a, b *creature.Creature) int { return a.HP - b.HP })
	for _, c := range creatures {
		n := c.Numbers(g.Rules)
		t.Rows = append(t.Rows, layout.Cells(c.Title(), against(guild.Signed(n.Attack), n.Attack, tier.Attack),
			against(strconv.Itoa(n.Defense), n.Defense, tier.Defense), against(strconv.Itoa(n.HP), n.HP, tier.HP),
			n.Damage.String()))
	}
	return t
}
