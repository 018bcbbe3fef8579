package table

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"guildhall/core/guild/creature"
	"guildhall/core/record"
)

// tally follows the attack, Defense and HP of some creatures, to tell a row that sums them up.
type tally struct {
	count          int
	sum, low, high [required]int
}

func (t *tally) add(n creature.Numbers) {
	for col, value := range [required]int{attack: n.Attack, defense: n.Defense, hp: n.HP} {
		if t.count == 0 {
			t.low[col], t.high[col] = value, value
		}
		t.sum[col], t.low[col], t.high[col] = t.sum[col]+value, min(t.low[col], value), max(t.high[col], value)
	}
	t.count++
}

// gives reports whether each number of the row is the total, average, least or most of its column.
func (t *tally) gives(cells *row) bool {
	for col := attack; col < required && t.count > 1; col++ {
		whole, _, _ := strings.Cut(strings.Replace(cells[col], ",", ".", 1), ".")
		n, err := wholeNumber(whole, false, math.MinInt32, math.MaxInt32)
		if err == nil && n != t.sum[col] && n != t.low[col] && n != t.high[col] &&
			math.Abs(float64(n)-float64(t.sum[col])/float64(t.count)) >= 1 {
			return false
		}
	}
	return t.count > 1
}

var (
	summaryWords = strings.Fields("average averages avg mean median total totals subtotal subtotals sum count " +
		"minimum maximum highest lowest stdev")
	// Words that can stand beside those, as in "Grand total" and "Tier 2 average HP".
	summaryFiller = strings.Fields("grand sub all overall of per the tier level i ii iii hp stats " +
		"monster monsters creature creatures npc npcs minion minions boss bosses")
)

// isSummary knows a row of totals or averages by its name. Where that is also a possible name, like Max or
// Average Joe, or there is none, the numbers must bear it out.
func (t *tableReader) isSummary(cells *row) bool {
	if kind, _ := readKind(cells[kind]); kind != "" || diceSum.MatchString(cells[damage]) {
		return false
	}
	suggests, plain := cells[name] == "", cells[name] != ""
	for _, word := range record.Words(cells[name]) {
		sure := slices.Contains(summaryWords, word)
		suggests = suggests || sure || word == "max" || word == "min"
		filler := slices.Contains(summaryFiller, word) || !strings.ContainsFunc(word, unicode.IsLetter)
		plain = plain && (sure || filler)
	}
	return suggests && (plain || t.all.gives(cells) || t.section.gives(cells))
}
